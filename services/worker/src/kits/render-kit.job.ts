import { join } from 'node:path';
import { kitContent, Versions, type StoredVersion } from '@brandwright/brands';
import type { KitProgress } from '@brandwright/contracts';
import { Database, KitRow } from '@brandwright/database';
import { Jobs, RENDER_KIT } from '@brandwright/jobs';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { KitAlerts } from './kit-alerts';
import { KitPacker, type Rendered } from './kit-packer';
import { KitRenderer } from './kit-renderer';
import { KitSources } from './kit-sources';
import { KitStore } from './kit-store';
import { progressWriter } from './progress-writer';
import { RenderError } from './render-errors';
import { removeScratchFolders, withScratchFolder } from './scratch-folders';

type Outcome =
  ({ state: 'ready' } & Pick<KitRow, 'rendered' | 'missing' | 'files' | 'manifestHash'>) | { state: 'failed' };

/** The share of the progress bar that rendering takes. Packing has the rest. */
const RENDER_SHARE = 0.9;

/** Takes a kit from `generating` to `ready` or `failed`. */
@Injectable()
export class RenderKitJob implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    private readonly versions: Versions,
    private readonly sources: KitSources,
    private readonly renderer: KitRenderer,
    private readonly store: KitStore,
    private readonly packer: KitPacker,
    private readonly alerts: KitAlerts,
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
    const version = await this.versions.get(kit.versionId);
    const { rendered: inherited, missing } = await this.database
      .repository(KitRow)
      .findOneOrFail({ select: { id: true, rendered: true, missing: true }, where: { id: kit.id } });
    const report = progressWriter(this.database, kit.id);
    try {
      return await withScratchFolder(kit.id, async (folder) => {
        const made = inherited ? { rendered: inherited, missing } : await this.render(kit.id, version, folder, report);
        report({ percent: RENDER_SHARE * 100, step: 'Packing the bundle' });
        return { state: 'ready', ...made, ...(await this.packer.pack(kit, version, made, folder)) };
      });
    } catch (error) {
      if (!(error instanceof RenderError)) throw error;
      this.logger.error({ err: error, kitId: kit.id }, 'A kit could not be rendered');
      return { state: 'failed' };
    }
  }

  private async render(
    kitId: string,
    version: StoredVersion,
    folder: string,
    report: (progress: KitProgress) => void,
  ): Promise<Rendered> {
    const { brandId } = version;
    report({ percent: 0, step: 'Gathering the artwork' });
    const input = {
      ...kitContent(version),
      sources: await this.sources.copyInto(folder, version),
    };
    const { files, missing, faults } = await this.renderer.render(input, join(folder, 'kit'), ({ percent, step }) =>
      report({ percent: Math.round(percent * RENDER_SHARE), step }),
    );
    if (faults.length > 0) this.logger.error({ kitId, brandId, faults }, 'Parts of a kit could not be made');
    return { rendered: await this.store.keep(brandId, files), missing };
  }

  /** The first outcome stands. */
  private settle(kitId: string, outcome: Outcome): Promise<void> {
    return this.database.transaction(async () => {
      const kits = this.database.repository(KitRow);
      const { affected } = await kits.update({ id: kitId, state: 'generating' }, { ...outcome, progress: null });
      if (affected && (outcome.state === 'failed' || outcome.missing.length > 0)) await this.alerts.tell(kitId);
    });
  }
}
