import { BrandWriter, Kits, OwnFiles, Versions } from '@brandwright/brands';
import { uploadUrl, type Asset, type AssetList, type HeldFiles } from '@brandwright/contracts';
import type { KitEntry, KitRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { notFound } from '../http/api-error';
import { RateLimits, type RateLimit } from '../http/rate-limits';

export const KITS_PER_BRAND: RateLimit = { name: 'render', count: 120, minutes: 60, what: 'kits' };

@Injectable()
export class KitsService {
  constructor(
    private readonly kits: Kits,
    private readonly writer: BrandWriter,
    private readonly versions: Versions,
    private readonly ownFiles: OwnFiles,
    private readonly limits: RateLimits,
  ) {}

  async list(brandId: string): Promise<AssetList> {
    const newest = await this.kits.newest({ brandId });
    if (!newest) throw notFound('This brand has no files until it is submitted.');
    const ready = newest.state === 'ready' ? newest : await this.kits.lastReady({ brandId });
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
      if ((await this.kits.newest({ brandId }))?.state !== 'generating') change.askForKit();
    });
  }

  /** One whose file the brand no longer has, such as a departed colleague's card, needs no answer. */
  private async heldFiles({ brandId, versionId }: KitRow, ready: KitRow): Promise<HeldFiles | null> {
    const { held } = await this.ownFiles.sort(brandId, versionId);
    const files = held.flatMap(({ assetId: id, filename, uploadId, causes }) => {
      const listed = [...ready.files, ...ready.missing].find((file) => file.id === id);
      const in_kit = ready.files.some((file) => file.id === id && file.origin === 'replaced');
      const download = uploadUrl(uploadId, 'original');
      return listed && causes.length > 0 ? [{ id, label: listed.label, filename, causes, download, in_kit }] : [];
    });
    if (files.length === 0) return null;
    const { number, styleguide } = await this.versions.get(versionId);
    return { version: number, disclosure: styleguide.disclosure, files };
  }
}

function toAsset(kitId: string, file: KitEntry): Asset {
  return {
    ...file,
    thumbnail: file.thumbnailKey && `/v1/kits/${kitId}/thumbnails/${file.id}`,
    download: `/v1/kits/${kitId}/files/${file.id}`,
  };
}
