import { Database, KitRow } from '@brandwright/database';
import { Jobs, RENDER_KIT } from '@brandwright/jobs';
import { Injectable } from '@nestjs/common';

/** How the writer has a version's kit rendered. */
@Injectable()
export class KitOrders {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {}

  /** A priority below zero waits behind the kits that someone is waiting for. */
  async order(brandId: string, versionId: string, priority: number): Promise<void> {
    const kit = await this.database.repository(KitRow).save({ brandId, versionId });
    await this.jobs.enqueue(RENDER_KIT, { kitId: kit.id }, priority);
  }
}
