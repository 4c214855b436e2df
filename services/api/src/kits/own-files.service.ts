import { createHash } from 'node:crypto';
import { BrandWriter, notSubmitted, OwnFiles } from '@brandwright/brands';
import { OWN_FILE_LIMITS, parseUploadUrl, type OwnFile } from '@brandwright/contracts';
import { Database, UploadRow, type OwnFileRow } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { conflict, invalid, megabytes, notFound } from '../http/api-error';
import { RateLimits } from '../http/rate-limits';
import { KitsService, KITS_PER_BRAND } from './kits.service';

type Content = Pick<OwnFileRow, 'uploadId' | 'filename' | 'size' | 'sha256'>;
type Entry = Content & Pick<OwnFileRow, 'brandId' | 'assetId' | 'origin'>;

/** The firm's own files in its kit. Each change makes a new kit, and the earlier ones stay as they were. */
@Injectable()
export class OwnFilesService {
  constructor(
    private readonly database: Database,
    private readonly writer: BrandWriter,
    private readonly storage: Storage,
    private readonly ownFiles: OwnFiles,
    private readonly kits: KitsService,
    private readonly limits: RateLimits,
    private readonly audit: AuditLog,
  ) {}

  async override(caller: Caller, brandId: string, assetId: string, file: OwnFile): Promise<void> {
    const content = await this.read(brandId, file);
    const asset = (await this.kits.list(brandId)).common.find(({ id }) => id === assetId);
    if (!asset) throw invalid('asset_id', 'is not a file of this kit');
    if (!asset.replaceable) throw invalid('asset_id', 'is written from the rest of the kit, and cannot be replaced');
    const origin = asset.origin === 'added' ? 'added' : 'replaced';
    await this.change(caller, brandId, ({ versionId }) =>
      this.put([{ ...content, brandId, assetId, origin }], versionId),
    );
  }

  async add(caller: Caller, brandId: string, files: OwnFile[]): Promise<void> {
    const entries: Entry[] = [];
    for (const file of new Map(files.map((each) => [each.url, each])).values()) {
      const content = await this.read(brandId, file);
      entries.push({ ...content, brandId, assetId: `added-${content.uploadId}`, origin: 'added' });
    }
    await this.change(caller, brandId, ({ versionId }) => this.put(entries, versionId));
  }

  /** `version` is the one whose changes the caller was shown. Confirming twice is no error. */
  confirm(caller: Caller, brandId: string, assetId: string, version: number): Promise<void> {
    return this.change(caller, brandId, async ({ orgId, versionId }) => {
      if (!(await this.ownFiles.has({ brandId, assetId }))) throw notFound('You have not replaced this file.');
      const { held } = await this.kits.list(brandId);
      const file = held?.files.find(({ id }) => id === assetId);
      if (!held || !file) return false;
      if (held.version !== version) {
        throw conflict('stale_version', 'The brand has changed again. Check your file against it, and then confirm.');
      }
      await this.ownFiles.confirm({ brandId, assetId }, versionId);
      const summary = `Confirmed that ${file.filename} (${file.label}) is right for version ${version}, with its changed ${file.causes.join(', ')}`;
      await this.audit.record(caller, 'asset.confirm', orgId, summary);
      return true;
    });
  }

  revert(caller: Caller, brandId: string, assetId: string): Promise<void> {
    return this.change(caller, brandId, async () => {
      const { common, held } = await this.kits.list(brandId);
      const wasThere = await this.ownFiles.remove({ brandId, assetId });
      if (!wasThere && !common.some(({ id }) => id === assetId)) throw notFound('This kit has no such file.');
      // Discarding a file that is not in the kit leaves the kit, and so its approval, as it is.
      return wasThere && !held?.files.some(({ id, in_kit }) => id === assetId && !in_kit);
    });
  }

  /** Only an upload of the same brand counts, and the URL is never fetched. */
  private async read(brandId: string, { url, filename }: OwnFile): Promise<Content> {
    const id = parseUploadUrl(url)?.uploadId;
    const upload = id ? await this.database.repository(UploadRow).findOneBy({ id, brandId }) : null;
    if (!upload?.content) throw invalid('url', 'must be the url of a finished upload of this brand');
    const hash = createHash('sha256');
    let size = 0;
    for await (const chunk of await this.storage.open(upload.content.original.key)) {
      hash.update(chunk);
      size += chunk.length;
    }
    return { uploadId: upload.id, filename: filename || upload.filename, size, sha256: hash.digest('hex') };
  }

  private async put(entries: Entry[], versionId: string): Promise<boolean> {
    let changed = false;
    for (const entry of entries) if (await this.ownFiles.put({ ...entry, versionId })) changed = true;
    return changed;
  }

  /** `edit` gives whether the kit has changed. */
  private async change(
    caller: Caller,
    brandId: string,
    edit: (brand: { orgId: string; versionId: string }) => Promise<boolean>,
  ): Promise<void> {
    await this.limits.spend(KITS_PER_BRAND, brandId);
    await this.writer.write(brandId, { act: 'changeFiles', by: caller }, async (change) => {
      const { orgId, versionId } = change.brand;
      if (!versionId) throw notSubmitted();
      if (!(await edit({ orgId, versionId }))) return;
      await this.refuseExcess(brandId);
      change.askForKit();
    });
  }

  private async refuseExcess(brandId: string): Promise<void> {
    const rows = await this.ownFiles.list(brandId);
    const { files, bytes } = OWN_FILE_LIMITS;
    if (rows.length <= files && rows.reduce((sum, { size }) => sum + size, 0) <= bytes) return;
    throw conflict('kit_full', `A kit holds at most ${files} of your own files, and ${megabytes(bytes)} of them.`);
  }
}
