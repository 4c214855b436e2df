import type { Readable } from 'node:stream';
import { Brands, Kits, messagingOf, type BrandContent, type StoredBrand } from '@brandwright/brands';
import { Database, DrawingRow, UploadRow } from '@brandwright/database';
import { streamZip, type ZipEntry } from '@brandwright/zip';
import { Injectable } from '@nestjs/common';
import { KitDownloads } from '../kits/kit-downloads';
import { BRAND_RECORDS, FIRM_RECORDS } from './exported-records';

const safeName = (name: string): string => name.replaceAll(/[^\p{L}\p{N}.]+/gu, '-').slice(-100);

/** A board's or a version's copy is exported as the API gives it, which includes its passages. */
function toRecord(row: Partial<BrandContent>): object {
  const { passages, ...rest } = row;
  return passages && row.styleguide
    ? { ...rest, messaging: messagingOf({ styleguide: row.styleguide, passages }) }
    : row;
}

/** A firm's records as JSON and its files as they are. A parent's export holds nothing of its clients. */
@Injectable()
export class FirmExport {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly kits: Kits,
    private readonly downloads: KitDownloads,
  ) {}

  open(orgId: string): Readable {
    return streamZip(this.firm(orgId));
  }

  private async *firm(orgId: string): AsyncIterable<ZipEntry> {
    yield* this.records('', FIRM_RECORDS, orgId);
    const brands = await this.brands.ofFirm(orgId);
    for (const [index, brand] of brands.entries()) yield* this.brand(`brand-${index + 1}/`, brand);
  }

  private async *brand(folder: string, { id: brandId, answers }: StoredBrand): AsyncIterable<ZipEntry> {
    const { database, downloads } = this;
    yield { path: `${folder}answers.json`, content: answers };
    yield* this.records(folder, BRAND_RECORDS, brandId);
    for (const { name, svg } of await database.repository(DrawingRow).findBy({ brandId })) {
      yield { path: `${folder}drawings/${name}`, content: svg };
    }
    for (const { id, content } of await database.repository(UploadRow).findBy({ brandId, state: 'complete' })) {
      if (!content) continue;
      const { key, file } = content.original;
      yield downloads.toEntry({ path: `${folder}uploads/${id}/${safeName(file)}`, key });
    }
    for (const kit of await this.kits.allReady(brandId)) {
      const bundle = kit.files.find(({ type }) => type === 'bundle');
      const day = `${kit.createdAt.toISOString().slice(0, 10)}-UTC`;
      if (bundle) yield { path: `${folder}kits/${day}-${kit.id}.zip`, open: () => downloads.open(kit, bundle) };
    }
  }

  private async *records(folder: string, queries: Record<string, string>, id: string): AsyncIterable<ZipEntry> {
    for (const [name, query] of Object.entries(queries)) {
      const { rows } = await this.database.query(query, [id]);
      yield { path: `${folder}${name}.json`, content: JSON.stringify(rows.map(toRecord), null, 2) };
    }
  }
}
