import { notSubmitted, type StoredBrand } from '@brandwright/brands';
import { Database, KitRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import { conflict } from '../http/api-error';

const NEWEST_FIRST = { createdAt: 'DESC' } as const;

/** The kit that a brand stands at. */
@Injectable()
export class CurrentBrand {
  constructor(private readonly database: Database) {}

  /** The newest kit of the current version that has not failed. It may still be rendering. */
  async kit({ id: brandId, versionId }: StoredBrand): Promise<KitRow | null> {
    if (!versionId) return null;
    const where = { brandId, versionId, state: Not('failed' as const) };
    return this.database.repository(KitRow).findOne({ where, order: NEWEST_FIRST });
  }

  /** Refuses while the files at hand are older than the brand. */
  async readyKit(brand: StoredBrand): Promise<KitRow> {
    if (!brand.versionId) throw notSubmitted();
    const kit = await this.kit(brand);
    if (!kit) throw conflict('kit_failed', "This brand's assets could not be generated. Regenerate them first.");
    if (kit.state === 'ready') return kit;
    throw conflict('kit_generating', "This brand's assets are still being generated! Please check again later.");
  }

  /** The files that can be downloaded now, which during a render are the previous kit's. */
  lastFinishedKit(where: { brandId: string; versionId?: string }): Promise<KitRow | null> {
    return this.database.repository(KitRow).findOne({ where: { ...where, state: 'ready' }, order: NEWEST_FIRST });
  }
}
