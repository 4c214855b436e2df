import { Briefs, messagingOf, Versions } from '@brandwright/brands';
import { PLANS } from '@brandwright/contracts';
import { withWebsite } from '@brandwright/copywriter';
import { BoardRow, BrandRow, BrandVersionRow, Database, OrgRow } from '@brandwright/database';
import { ADD_WEBSITE_COPY, Jobs } from '@brandwright/jobs';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { In, Not } from 'typeorm';
import { Copywriter } from './copywriter';

/** For a firm that upgraded after submitting. A brand that is still being answered gets the pages with its next boards. */
@Injectable()
export class AddWebsiteCopyJob implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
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
    const brands = await this.database
      .repository(BrandRow)
      .find({ select: { id: true }, where: { orgId, status: Not('incomplete') } });
    for (const { id } of brands) await this.addTo(id);
  }

  private async addTo(brandId: string): Promise<void> {
    const brand = await this.database.repository(BrandRow).findOneByOrFail({ id: brandId });
    if (!brand.versionId) return;
    const current = await this.database.repository(BrandVersionRow).findOneByOrFail({ id: brand.versionId });
    if (messagingOf(current).copy.website.length > 0) return;
    const { id, number, createdAt, origin, ...version } = current;
    const { about, people, style } = version.styleguide;
    const composed = await this.copywriter.run('compose', {
      brief: { ...(await this.briefs.read(brand)), about, people },
      style,
    });

    const isAdded = await this.database.transaction(async () => {
      const locked = await this.versions.lockBrand(brandId);
      if (locked.versionId !== id) return false;
      await this.versions.add({ ...version, passages: withWebsite(version.passages, composed) }, locked.status);
      // The experts' draft gets them too, or their next publication would take the pages away again.
      const boards = this.database.repository(BoardRow);
      for (const board of await boards.findBy({ id: In(locked.boardIds) })) {
        if (board.styleguide.style === style)
          await boards.update(board.id, { passages: withWebsite(board.passages, composed) });
      }
      return true;
    });
    // A version that was published while the pages were being composed needs pages of its own.
    if (!isAdded) await this.addTo(brandId);
  }
}
