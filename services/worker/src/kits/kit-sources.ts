import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { OwnFile } from '@brandwright/brand-kit/plan';
import { drawingBase, parseUploadUrl, uploadUrl } from '@brandwright/contracts';
import { Database, DrawingRow, UploadRow, type OwnFileRow } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { RenderError } from './render-errors';

/** Gathers what a kit is made from. Only the brand's own drawings and uploads become local files; no URL is fetched. */
@Injectable()
export class KitSources {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
  ) {}

  /** Gives the local file of each URL. */
  async copyInto(folder: string, brandId: string, urls: string[]): Promise<Record<string, string>> {
    const drawings = await this.readDrawings(brandId, urls);
    const sources: Record<string, string> = {};
    for (const [index, url] of urls.entries()) {
      const content = drawings.get(url) ?? (await this.openUpload(brandId, url));
      if (!content) throw new RenderError(`The brand links to ${url}, which is not one of its drawings or uploads.`);
      const path = join(folder, `source-${index}`);
      await writeFile(path, content);
      sources[url] = path;
    }
    return sources;
  }

  async describe(rows: OwnFileRow[]): Promise<OwnFile[]> {
    if (rows.length === 0) return [];
    const uploads = await this.database.repository(UploadRow).findBy({ id: In(rows.map(({ uploadId }) => uploadId)) });
    return rows.map(({ assetId: id, uploadId, origin, filename, size, sha256 }) => {
      const content = uploads.find((upload) => upload.id === uploadId)?.content;
      if (!content) throw new Error(`The upload ${uploadId} is not finished.`);
      const { key, file, contentType } = content.original;
      const picture = content.picture && { url: uploadUrl(uploadId, 'file'), ground: content.picture.ground };
      const extension = file.slice(file.lastIndexOf('.') + 1);
      return { id, origin, filename, extension, contentType, size, sha256, key, picture };
    });
  }

  private async readDrawings(brandId: string, urls: string[]): Promise<Map<string, string>> {
    const base = drawingBase(brandId);
    const names = urls.filter((url) => url.startsWith(base)).map((url) => url.slice(base.length));
    const rows = await this.database.repository(DrawingRow).findBy({ brandId, name: In(names) });
    return new Map(rows.map(({ name, svg }) => [base + name, svg]));
  }

  private async openUpload(brandId: string, url: string): Promise<Readable | undefined> {
    const link = parseUploadUrl(url);
    if (!link) return undefined;
    const upload = await this.database.repository(UploadRow).findOneBy({ id: link.uploadId, brandId });
    if (!upload?.content) return undefined;
    return this.storage.open(upload.content[link.form === 'file' ? 'shown' : 'original'].key);
  }
}
