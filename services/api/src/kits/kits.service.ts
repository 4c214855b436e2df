import { BrandWriter, OwnFiles, Versions } from '@brandwright/brands';
import { uploadUrl, type Asset, type AssetList, type HeldFiles } from '@brandwright/contracts';
import { Database, KitRow, type StoredKitFile } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { notFound } from '../http/api-error';
import { RateLimits, type RateLimit } from '../http/rate-limits';

export const KITS_PER_BRAND: RateLimit = { name: 'render', count: 120, minutes: 60, what: 'kits' };
const NEWEST_FIRST = { createdAt: 'DESC' } as const;

@Injectable()
export class KitsService {
  constructor(
    private readonly database: Database,
    private readonly writer: BrandWriter,
    private readonly versions: Versions,
    private readonly ownFiles: OwnFiles,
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
      held: ready && (await this.heldFiles(newest, ready)),
    };
  }

  async regenerate(caller: Caller, brandId: string): Promise<void> {
    await this.limits.spend(KITS_PER_BRAND, brandId);
    await this.writer.write(brandId, { act: 'changeFiles', by: caller }, async (change) => {
      if ((await this.newestKit(brandId))?.state !== 'generating') change.askForKit();
    });
  }

  async file(kitId: string, assetId: string): Promise<StoredKitFile> {
    const { files } = await this.database.repository(KitRow).findOneByOrFail({ id: kitId });
    const file = files.find(({ id }) => id === assetId);
    if (!file) throw notFound();
    return file;
  }

  /** One whose file the brand no longer has, such as a departed colleague's card, needs no answer. */
  private async heldFiles({ brandId, versionId }: KitRow, ready: KitRow): Promise<HeldFiles | null> {
    const { held } = await this.ownFiles.sort(brandId, versionId);
    const files = held.flatMap(({ assetId: id, filename, uploadId }) => {
      const listed = [...ready.files, ...ready.missing].find((file) => file.id === id);
      const in_kit = ready.files.some((file) => file.id === id && file.origin === 'replaced');
      return listed ? [{ id, label: listed.label, filename, download: uploadUrl(uploadId, 'original'), in_kit }] : [];
    });
    if (files.length === 0) return null;
    const { number, styleguide } = await this.versions.get(versionId);
    return { version: number, disclosure: styleguide.disclosure, files };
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
