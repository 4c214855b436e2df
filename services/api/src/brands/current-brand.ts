import { Kits, notSubmitted, type StoredBrand } from '@brandwright/brands';
import type { KitRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { conflict } from '../http/api-error';

/** The kit that a brand stands at. */
@Injectable()
export class CurrentBrand {
  constructor(private readonly kits: Kits) {}

  /** The newest kit of the current version that has not failed. It may still be rendering. */
  async kit({ id: brandId, versionId }: StoredBrand): Promise<KitRow | null> {
    return versionId ? this.kits.newestUnfailed({ brandId, versionId }) : null;
  }

  /** Refuses while the files at hand are older than the brand. */
  async readyKit(brand: StoredBrand): Promise<KitRow> {
    if (!brand.versionId) throw notSubmitted();
    const kit = await this.kit(brand);
    if (!kit) throw conflict('kit_failed', "This brand's assets could not be generated. Regenerate them first.");
    if (kit.state === 'ready') return kit;
    throw conflict('kit_generating', "This brand's assets are still being generated! Please check again later.");
  }
}
