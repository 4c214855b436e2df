import { Versions } from '@brandwright/brands';
import type { Asset, AssetList } from '@brandwright/contracts';
import { Database, KitRow, type StoredKitFile } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { conflict, notFound } from '../http/api-error';
import { RateLimits, type RateLimit } from '../http/rate-limits';

export const KITS_PER_BRAND: RateLimit = { name: 'render', count: 120, minutes: 60, what: 'kits' };
const NEWEST_FIRST = { createdAt: 'DESC' } as const;

@Injectable()
export class AssetsService {
  constructor(
    private readonly database: Database,
    private readonly versions: Versions,
    private readonly limits: RateLimits,
  ) {}

  async list(brandId: string): Promise<AssetList> {
    const newest = await this.newestKit(brandId);
    if (!newest) throw notFound('This brand has no files until it is submitted.');
    const ready =
      newest.state === 'ready'
        ? newest
        : await this.database.repository(KitRow).findOne({ where: { brandId, state: 'ready' }, order: NEWEST_FIRST });
    return {
      state: newest.state,
      progress: newest.progress,
      kit: ready?.manifestHash
        ? { id: ready.id, manifest_hash: ready.manifestHash, created_at: ready.createdAt.toISOString() }
        : null,
      common: ready?.files.map((file) => toAsset(ready.id, file)) ?? [],
      missing: ready?.missing.filter(({ id }) => ready.files.every((file) => file.id !== id)) ?? [],
    };
  }

  async regenerate(brandId: string): Promise<void> {
    await this.limits.spend(KITS_PER_BRAND, brandId);
    await this.database.transaction(async () => {
      const { versionId } = await this.versions.lockBrand(brandId);
      if (!versionId) throw conflict('not_submitted', 'This brand has no kit until it is submitted.');
      const newest = await this.newestKit(brandId);
      if (newest?.state !== 'generating') await this.versions.renderKit(brandId, versionId);
    });
  }

  async file(kitId: string, assetId: string): Promise<StoredKitFile> {
    const { files } = await this.database.repository(KitRow).findOneByOrFail({ id: kitId });
    const file = files.find(({ id }) => id === assetId);
    if (!file) throw notFound();
    return file;
  }

  private newestKit(brandId: string): Promise<KitRow | null> {
    return this.database.repository(KitRow).findOne({ where: { brandId }, order: NEWEST_FIRST });
  }
}

function toAsset(kitId: string, file: StoredKitFile): Asset {
  return {
    ...file,
    thumbnail: file.thumbnailKey && `/v1/kits/${kitId}/thumbnails/${file.id}`,
    download: `/v1/kits/${kitId}/files/${file.id}`,
  };
}
