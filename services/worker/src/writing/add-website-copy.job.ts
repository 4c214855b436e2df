import {
  allows,
  Boards,
  Brands,
  BrandWriter,
  Briefs,
  messagingOf,
  successorOf,
  Versions,
  type StoredBrand,
} from '@brandwright/brands';
import { PLANS } from '@brandwright/contracts';
import { withWebsite } from '@brandwright/copywriter';
import { Database, OrgRow } from '@brandwright/database';
import { ADD_WEBSITE_COPY, Jobs } from '@brandwright/jobs';
import { isRefusal, LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Copywriter } from './copywriter';

/** For a firm that upgraded after submitting. A brand that is still being answered gets the pages with its next boards. */
@Injectable()
export class AddWebsiteCopyJob implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    private readonly writer: BrandWriter,
    private readonly brands: Brands,
    private readonly boards: Boards,
    private readonly briefs: Briefs,
    private readonly versions: Versions,
    private readonly copywriter: Copywriter,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.jobs.handle(ADD_WEBSITE_COPY, {
      run: ({ orgId }) => this.run(orgId),
      giveUp: async ({ orgId }) => this.logger.error({ orgId }, 'Gave up on adding website copy'),
    });
  }

  private async run(orgId: string): Promise<void> {
    const org = await this.database.repository(OrgRow).findOneBy({ id: orgId });
    if (!org || PLANS[org.tier].websiteCopyPages === 0) return;
    for (const brand of await this.brands.ofFirm(orgId)) if (allows(brand, 'update')) await this.addTo(brand);
  }

  private async addTo(brand: StoredBrand): Promise<void> {
    const version = await this.versions.current(brand);
    if (messagingOf(version).copy.website.length > 0) return;
    const brief = await this.briefs.withRules(brand.id, version.facts);
    const composed = await this.copywriter.run('compose', { brief, style: version.styleguide.style });

    try {
      await this.writer.write(
        brand.id,
        { act: 'update', by: 'system', base: { versionId: version.id } },
        async (change) => {
          // The experts' draft gets them too, or their next publication would take the pages away again.
          const { id, createdAt, ...draft } = await this.boards.draft(change.brand, version);
          const [board] = await change.addBoards({ ...draft, passages: withWebsite(draft.passages, composed) });
          await change.replaceBoard(id, board.id);
          const boardId = version.boardId === id ? board.id : version.boardId;
          await change.addVersion(successorOf(version, { boardId, passages: withWebsite(version.passages, composed) }));
        },
      );
    } catch (error) {
      if (!isRefusal(error, 'stale_version')) throw error;
      // A version that was published while the pages were being composed needs pages of its own.
      await this.addTo(await this.brands.get(brand.id));
    }
  }
}
