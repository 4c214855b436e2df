import type { Readable } from 'node:stream';
import { Brands, messagingOf, type BrandContent, type StoredBrand } from '@brandwright/brands';
import { portablePath } from '@brandwright/contracts';
import { Database, DrawingRow, KitRow, UploadRow } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import { ZipFile } from 'yazl';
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
    private readonly storage: Storage,
  ) {}

  async open(orgId: string): Promise<Readable> {
    const zip = new ZipFile();
    const output = zip.outputStream as Readable;
    zip.on('error', (error) => output.destroy(error));
    await this.addRecords(zip, '', FIRM_RECORDS, orgId);
    const brands = await this.brands.ofFirm(orgId);
    for (const [index, brand] of brands.entries()) await this.addBrand(zip, `brand-${index + 1}/`, brand);
    zip.end();
    return output;
  }

  private async addBrand(zip: ZipFile, folder: string, { id: brandId, answers }: StoredBrand): Promise<void> {
    const { database } = this;
    zip.addBuffer(Buffer.from(answers), `${folder}answers.json`);
    await this.addRecords(zip, folder, BRAND_RECORDS, brandId);
    for (const { name, svg } of await database.repository(DrawingRow).findBy({ brandId })) {
      zip.addBuffer(Buffer.from(svg), `${folder}drawings/${name}`);
    }
    for (const { id, content } of await database.repository(UploadRow).findBy({ brandId, state: 'complete' })) {
      if (content)
        this.addStored(zip, `${folder}uploads/${id}/${safeName(content.original.file)}`, content.original.key);
    }
    const kits = await database
      .repository(KitRow)
      .find({ where: { brandId, state: 'ready' }, order: { createdAt: 'ASC' } });
    for (const { id, createdAt, files } of kits) {
      const bundle = files.find((file) => file.id === 'bundle');
      const day = `${createdAt.toISOString().slice(0, 10)}-UTC`;
      if (bundle) this.addStored(zip, `${folder}kits/${day}-${id}.zip`, bundle.key);
    }
  }

  private async addRecords(zip: ZipFile, folder: string, queries: Record<string, string>, id: string): Promise<void> {
    for (const [name, query] of Object.entries(queries)) {
      const { rows } = await this.database.query(query, [id]);
      zip.addBuffer(Buffer.from(JSON.stringify(rows.map(toRecord), null, 2)), `${folder}${name}.json`);
    }
  }

  /** Opened only when its turn comes, so that one file at a time passes through memory. */
  private addStored(zip: ZipFile, path: string, key: string): void {
    zip.addReadStreamLazy(portablePath(path), { compress: false }, (deliver) => {
      this.storage.open(key).then(
        (stream) =>
          deliver(
            null,
            stream.on('error', (error) => zip.emit('error', error)),
          ),
        (error) => zip.emit('error', error),
      );
    });
  }
}
