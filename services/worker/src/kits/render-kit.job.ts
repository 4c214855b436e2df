import { assembleKit, type Kit } from '@brandwright/brand-kit/plan';
import { kitContent, Kits, OwnFiles, Versions, type KitEnd } from '@brandwright/brands';
import { BUNDLE_ID } from '@brandwright/contracts';
import { Database, type KitBundle, type KitRow } from '@brandwright/database';
import { Jobs, RENDER_KIT } from '@brandwright/jobs';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { KitAlerts } from './kit-alerts';
import { KitRenderer } from './kit-renderer';
import { KitSources } from './kit-sources';
import { KitWorkshop } from './kit-workshop';
import { progressWriter } from './progress-writer';
import { RenderError } from './render-errors';
import { removeScratchFolders, withScratchFolder } from './scratch-folders';

const BUNDLE: Omit<KitBundle, 'path' | 'size'> = {
  id: BUNDLE_ID,
  label: 'Brand kit',
  type: 'bundle',
  contentType: 'application/zip',
  origin: 'generated',
  replaceable: false,
  supporting: false,
  thumbnailKey: null,
};

/** Takes a kit from `generating` to `ready` or `failed`. */
@Injectable()
export class RenderKitJob implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    private readonly kits: Kits,
    private readonly versions: Versions,
    private readonly ownFiles: OwnFiles,
    private readonly sources: KitSources,
    private readonly renderer: KitRenderer,
    private readonly workshop: KitWorkshop,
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
    const kit = await this.kits.unfinished(kitId);
    if (kit) await this.settle(kitId, await this.make(kit));
    await removeScratchFolders(kitId);
  }

  private async giveUp(kitId: string): Promise<void> {
    this.logger.error({ kitId }, 'Gave up on a kit after its last try');
    await this.settle(kitId, { state: 'failed' });
    await removeScratchFolders(kitId);
  }

  /** Rejects, and so has the queue try again, when the database, the storage or the machine is at fault. */
  private async make(kit: KitRow): Promise<KitEnd> {
    const { id: kitId, brandId } = kit;
    try {
      const { files, bundle, manifestHash, missing, faults } = await this.assemble(kit);
      if (faults.length > 0) this.logger.error({ kitId, brandId, faults }, 'Parts of a kit could not be made');
      return { state: 'ready', files: [...files, { ...BUNDLE, ...bundle }], manifestHash, missing };
    } catch (error) {
      if (!(error instanceof RenderError)) throw error;
      this.logger.error({ err: error, kitId }, 'A kit could not be rendered');
      return { state: 'failed' };
    }
  }

  private async assemble({ id: kitId, brandId, versionId, createdAt }: KitRow): Promise<Kit> {
    const report = progressWriter(this.kits, kitId);
    report({ percent: 0, step: 'Gathering the artwork' });
    const version = await this.versions.get(versionId);
    const ownFiles = await this.sources.describe((await this.ownFiles.sort(brandId, versionId)).shipped);
    const order = { kitId, createdAt, version: version.number, content: kitContent(version), ownFiles };
    return withScratchFolder(kitId, (folder) => assembleKit(order, this.workshop.open(brandId, folder), report));
  }

  private settle(kitId: string, end: KitEnd): Promise<void> {
    return this.database.transaction(async () => {
      const isFirst = await this.kits.finish(kitId, end);
      if (isFirst && (end.state === 'failed' || end.missing.length > 0)) await this.alerts.tell(kitId);
    });
  }
}
