import { join } from 'node:path';
import { Briefs, publicContent } from '@brandwright/brands';
import type { KitProgress } from '@brandwright/contracts';
import { BrandRow, BrandVersionRow, Database, KitRow, type StoredKitFile } from '@brandwright/database';
import { Jobs, RENDER_KIT } from '@brandwright/jobs';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { KitPacker } from './kit-packer';
import { KitRenderer } from './kit-renderer';
import { KitSources } from './kit-sources';
import { KitStore } from './kit-store';
import { progressWriter } from './progress-writer';
import { RenderError } from './render-errors';
import { removeScratchFolders, withScratchFolder } from './scratch-folders';

type Outcome = ({ state: 'ready' } & Pick<KitRow, 'rendered' | 'files' | 'manifestHash'>) | { state: 'failed' };

/** The share of the progress bar that rendering takes. Packing has the rest. */
const RENDER_SHARE = 0.9;

/** Takes a kit from `generating` to `ready` or `failed`. */
@Injectable()
export class RenderKitJob implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    private readonly briefs: Briefs,
    private readonly sources: KitSources,
    private readonly renderer: KitRenderer,
    private readonly store: KitStore,
    private readonly packer: KitPacker,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.jobs.handle(RENDER_KIT, {
      run: ({ kitId }) => this.run(kitId),
      giveUp: ({ kitId }) => this.giveUp(kitId),
      concurrency: this.renderer.processes,
    });
  }

  private async run(kitId: string): Promise<void> {
    const kit = await this.database.repository(KitRow).findOneBy({ id: kitId, state: 'generating' });
    if (kit) await this.settle(kitId, await this.make(kit));
    await removeScratchFolders(kitId);
  }

  private async giveUp(kitId: string): Promise<void> {
    this.logger.error({ kitId }, 'Gave up on a kit after its last try');
    await this.settle(kitId, { state: 'failed' });
    await removeScratchFolders(kitId);
  }

  /** Rejects, and so has the queue try again, when the database, the storage or the machine is at fault. */
  private async make(kit: KitRow): Promise<Outcome> {
    const version = await this.database.repository(BrandVersionRow).findOneByOrFail({ id: kit.versionId });
    const { rendered: inherited } = await this.database
      .repository(KitRow)
      .findOneOrFail({ select: { id: true, rendered: true }, where: { id: kit.id } });
    const report = progressWriter(this.database, kit.id);
    try {
      return await withScratchFolder(kit.id, async (folder) => {
        const rendered = inherited ?? (await this.render(version, folder, report));
        report({ percent: RENDER_SHARE * 100, step: 'Packing the bundle' });
        return { state: 'ready', rendered, ...(await this.packer.pack(kit, version, rendered, folder)) };
      });
    } catch (error) {
      if (!(error instanceof RenderError)) throw error;
      this.logger.error({ err: error, kitId: kit.id }, 'A kit could not be rendered');
      return { state: 'failed' };
    }
  }

  private async render(
    version: BrandVersionRow,
    folder: string,
    report: (progress: KitProgress) => void,
  ): Promise<StoredKitFile[]> {
    const { brandId, overrides: reasons } = version;
    report({ percent: 0, step: 'Gathering the artwork' });
    const brand = await this.database.repository(BrandRow).findOneByOrFail({ id: brandId });
    const { operatingModel, avoidedTerms, services } = await this.briefs.read(brand);
    const sources = await this.sources.copyInto(folder, version);
    const input = { ...publicContent(version), reasons, sources, practice: { operatingModel, avoidedTerms, services } };
    const files = await this.renderer.render(input, join(folder, 'kit'), ({ percent, step }) =>
      report({ percent: Math.round(percent * RENDER_SHARE), step }),
    );
    return this.store.keep(brandId, files);
  }

  /** The first outcome stands. */
  private async settle(kitId: string, outcome: Outcome): Promise<void> {
    await this.database.repository(KitRow).update({ id: kitId, state: 'generating' }, { ...outcome, progress: null });
  }
}
