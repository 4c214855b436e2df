import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { sourceUrls, type KitInput } from '@brandwright/brand-kit';
import type { StoredVersion } from '@brandwright/brands';
import { drawingBase, parseUploadUrl } from '@brandwright/contracts';
import { Database, DrawingRow, UploadRow } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import { RenderError } from './render-errors';

/** Gathers what a kit is made from. Only the brand's own drawings and uploads become local files; no URL is fetched. */
@Injectable()
export class KitSources {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
  ) {}

  async copyInto(folder: string, { brandId, styleguide }: StoredVersion): Promise<KitInput['sources']> {
    const sources: KitInput['sources'] = {};
    for (const [index, url] of sourceUrls(styleguide).entries()) {
      const content = (await this.readDrawing(brandId, url)) ?? (await this.openUpload(brandId, url));
      if (!content) throw new RenderError(`The brand links to ${url}, which is not one of its drawings or uploads.`);
      const path = join(folder, `source-${index}`);
      await writeFile(path, content);
      sources[url] = path;
    }
    return sources;
  }

  private async readDrawing(brandId: string, url: string): Promise<string | undefined> {
    const base = drawingBase(brandId);
    if (!url.startsWith(base)) return undefined;
    return (await this.database.repository(DrawingRow).findOneBy({ brandId, name: url.slice(base.length) }))?.svg;
  }

  private async openUpload(brandId: string, url: string): Promise<Readable | undefined> {
    const link = parseUploadUrl(url);
    if (!link) return undefined;
    const upload = await this.database.repository(UploadRow).findOneBy({ id: link.uploadId, brandId });
    if (!upload?.content) return undefined;
    return this.storage.open(upload.content[link.form === 'file' ? 'shown' : 'original'].key);
  }
}
