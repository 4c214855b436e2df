import { extname, parse } from 'node:path';
import { idSchema, LIMITS, uploadUrl, type ParsedOf, type Upload, type UploadPurpose } from '@brandwright/contracts';
import { Database, UploadRow, type LogoFindings, type StoredFile, type UploadContent } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan } from 'typeorm';
import type { Caller } from '../access/caller';
import { Scopes } from '../access/scopes';
import { ApiError, conflict, invalid, megabytes, notFound, tooLarge } from '../http/api-error';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { hashToken, newToken } from '../http/tokens';
import type { Conversion } from './convert-picture';
import { FileInspector } from './file-inspector';
import type { FileForm } from './formats/source';
import type { Inspection } from './inspect-file';

const UPLOADS_PER_FIRM: RateLimit = { name: 'upload', count: 500, minutes: 60, what: 'uploads' };
const LINK_MINUTES = 60;
const FOLDERS: Record<UploadPurpose, string> = {
  logo: 'logo',
  avatar: 'people/avatars',
  asset: 'assets',
  source: 'sources',
};

export function storageKey({ id, brandId, purpose, createdAt }: UploadRow, form: string): string {
  return `brands/${brandId}/${FOLDERS[purpose]}/${createdAt.getTime()}-${id}/${form}`;
}

/** The row goes last, so that the sweep finishes a removal that was cut short. */
export async function removeUpload(database: Database, storage: Storage, upload: UploadRow): Promise<void> {
  for (const form of ['received', 'original', 'shown']) await storage.remove(storageKey(upload, form));
  await database.repository(UploadRow).delete(upload.id);
}

function toUpload(id: string, { shown, picture }: UploadContent): Upload {
  return { id, url: uploadUrl(id, 'file'), file: shown.file, ground: picture?.ground ?? 'light' };
}

function requireSize(field: string, size: number, purpose: UploadPurpose): void {
  const limit = purpose === 'asset' ? LIMITS.assetBytes : LIMITS.imageBytes;
  if (size > limit) throw tooLarge(field, megabytes(limit));
}

@Injectable()
export class UploadsService {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly scopes: Scopes,
    private readonly limits: RateLimits,
    private readonly inspector: FileInspector,
  ) {}

  async begin(caller: Caller, body: ParsedOf<'POST /v1/uploads', 'body'>): Promise<{ id: string; put_url: string }> {
    const { brand_id: brandId, purpose, filename } = body;
    const { orgId } = await this.scopes.resolve(caller, 'brandId', brandId);
    requireSize('size', body.size, purpose);
    await this.limits.spend(UPLOADS_PER_FIRM, orgId);
    const token = newToken();
    const { id } = await this.database
      .repository(UploadRow)
      .save({ brandId, purpose, filename, tokenHash: hashToken(token) });
    return { id, put_url: `/v1/uploads/${id}/content?token=${token}` };
  }

  async receive(id: string, token: string, readBytes: () => Promise<Buffer>): Promise<void> {
    const uploads = this.database.repository(UploadRow);
    const unfinished = { id, content: IsNull() };
    const createdAt = MoreThan(new Date(Date.now() - LINK_MINUTES * 60_000));
    const upload =
      idSchema.safeParse(id).success &&
      (await uploads.findOneBy({ ...unfinished, tokenHash: hashToken(token), createdAt }));
    if (!upload) throw notFound('This upload link has expired or was already used.');

    const bytes = await readBytes();
    if (bytes.length === 0) throw invalid('file', 'is empty');
    requireSize('file', bytes.length, upload.purpose);
    await this.storage.write(storageKey(upload, 'received'), bytes);
    await uploads.update(unfinished, { state: 'received' });
  }

  async complete(id: string): Promise<Upload> {
    const upload = await this.database.repository(UploadRow).findOneByOrFail({ id });
    if (upload.state === 'waiting') throw conflict('not_received', 'The file has not been sent to put_url yet.');
    return toUpload(id, upload.content ?? (await this.checkUnlessOvertaken(upload)));
  }

  /** A new upload of the same brand and name as another, which is complete at once. */
  async derive(caller: Caller, id: string, found: Inspection, findings: LogoFindings): Promise<Upload> {
    const uploads = this.database.repository(UploadRow);
    const { brandId, purpose, filename } = await uploads.findOneByOrFail({ id });
    const { orgId } = await this.scopes.resolve(caller, 'brandId', brandId);
    await this.limits.spend(UPLOADS_PER_FIRM, orgId);
    const upload = await uploads.save({ brandId, purpose, filename, tokenHash: hashToken(newToken()) });
    return toUpload(upload.id, await this.keep(upload, found, findings));
  }

  async load({ key, file, contentType }: StoredFile): Promise<FileForm> {
    return { bytes: await this.storage.read(key), extension: extname(file).slice(1), contentType };
  }

  async content(id: string): Promise<UploadContent> {
    const { content } = await this.database.repository(UploadRow).findOneByOrFail({ id });
    if (!content) throw notFound();
    return content;
  }

  /** A document that this brand's answers are to be read from. It is given once, and is then gone. */
  async takeSource(brandId: string, id: string): Promise<{ bytes: Buffer; contentType: string }> {
    const upload = await this.database.repository(UploadRow).findOneBy({ id, brandId, purpose: 'source' });
    if (!upload) throw notFound('This brand has no upload with that id and the purpose source. Each is read once.');
    if (!upload.content) throw conflict('not_complete', 'The upload has not been completed yet.');
    const { key, contentType } = upload.content.original;
    const bytes = await this.storage.read(key);
    await removeUpload(this.database, this.storage, upload);
    return { bytes, contentType };
  }

  async pictureAs(id: string, format: Conversion['format']): Promise<Buffer> {
    const { shown, picture } = await this.content(id);
    if (!picture) throw notFound('This upload is not a picture.');
    const bytes = await this.storage.read(shown.key);
    const isReady = shown.contentType === `image/${format}`;
    return Buffer.from(
      isReady ? bytes : await this.inspector.run('convertPicture', { bytes, format, ground: picture.ground }),
    );
  }

  /** A second request may have finished the upload, and removed what was received, in the meantime. */
  private async checkUnlessOvertaken(upload: UploadRow): Promise<UploadContent> {
    try {
      return await this.check(upload);
    } catch (error) {
      const { content } = await this.database.repository(UploadRow).findOneByOrFail({ id: upload.id });
      if (content) return content;
      if (error instanceof ApiError && error.httpStatus === 400) await this.discard(upload);
      throw error;
    }
  }

  /** A refused file is not kept, since it has not been stripped of its metadata. Another can be sent in its place. */
  private async discard(upload: UploadRow): Promise<void> {
    await this.database.repository(UploadRow).update({ id: upload.id, content: IsNull() }, { state: 'waiting' });
    await this.storage.remove(storageKey(upload, 'received'));
  }

  private async check(upload: UploadRow): Promise<UploadContent> {
    const received = storageKey(upload, 'received');
    const found = await this.inspector.inspect(await this.storage.read(received), upload.purpose);
    const content = await this.keep(upload, found);
    await this.storage.remove(received);
    return content;
  }

  private async keep(upload: UploadRow, found: Inspection, findings?: LogoFindings): Promise<UploadContent> {
    const original = await this.store(upload, 'original', found.original);
    const shown = found.shown ? await this.store(upload, 'shown', found.shown) : original;
    const content = { original, shown, picture: found.picture, findings };
    await this.database.repository(UploadRow).update(upload.id, { state: 'complete', content });
    return content;
  }

  /** The stored name takes its extension from the content, whatever the user's said. */
  private async store(
    upload: UploadRow,
    form: string,
    { bytes, extension, contentType }: FileForm,
  ): Promise<StoredFile> {
    const key = storageKey(upload, form);
    await this.storage.write(key, bytes);
    return { key, contentType, file: `${parse(upload.filename.replaceAll('\\', '/')).name || 'upload'}.${extension}` };
  }
}
