import { packKit, placeOwnFiles, type OwnFile } from '@brandwright/brand-kit';
import { darkGround, type MissingFile } from '@brandwright/contracts';
import {
  Database,
  OwnFileRow,
  UploadRow,
  type BrandVersionRow,
  type KitRow,
  type StoredKitFile,
} from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import { KitRenderer } from './kit-renderer';
import { KitStore } from './kit-store';

type StoredOwnFile = OwnFile & Pick<StoredKitFile, 'key' | 'thumbnailKey'>;

/** The generated files of a kit, and those that could not be made. */
export interface Rendered {
  rendered: StoredKitFile[];
  missing: MissingFile[];
}

/** Puts the firm's own files among the generated ones, and adds the manifest and the zip. */
@Injectable()
export class KitPacker {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly renderer: KitRenderer,
    private readonly store: KitStore,
  ) {}

  async pack(
    { id, brandId, createdAt }: KitRow,
    { number, styleguide }: BrandVersionRow,
    { rendered, missing }: Rendered,
    folder: string,
  ): Promise<{ files: StoredKitFile[]; manifestHash: string }> {
    const rows = await this.database.repository(OwnFileRow).find({ where: { brandId }, order: { createdAt: 'ASC' } });
    const ownFiles: StoredOwnFile[] = [];
    for (const row of rows) ownFiles.push(await this.describe(row, darkGround(styleguide)));
    const files = placeOwnFiles(rendered, ownFiles, missing);
    const { manifest, bundle } = await packKit(
      { kitId: id, version: number, createdAt, styleguide },
      files.map((file) => ({ ...file, open: () => this.storage.open(file.key) })),
      folder,
    );
    return {
      files: [...files, ...(await this.store.keep(brandId, [manifest, bundle]))],
      manifestHash: manifest.sha256,
    };
  }

  private async describe(row: OwnFileRow, dark: string): Promise<StoredOwnFile> {
    const { assetId: id, origin, filename, size, sha256 } = row;
    const { content } = await this.database.repository(UploadRow).findOneByOrFail({ id: row.uploadId });
    if (!content) throw new Error(`The upload ${row.uploadId} is not finished.`);
    const { key, file, contentType } = content.original;
    const thumbnail =
      content.picture &&
      (await this.renderer.thumbnail(
        await this.storage.read(content.shown.key),
        content.picture.ground === 'dark' ? dark : '#ffffff',
      ));
    const thumbnailKey = thumbnail && (await this.store.keepThumbnail(row.brandId, thumbnail));
    const extension = file.slice(file.lastIndexOf('.') + 1);
    return { id, origin, filename, extension, contentType, size, sha256, key, thumbnailKey };
  }
}
