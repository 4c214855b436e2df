import { join } from 'node:path';
import { packKit, placeOwnFiles, type OwnFile } from '@brandwright/brand-kit';
import { kitContent, OwnFiles, type StoredVersion } from '@brandwright/brands';
import { darkGround, PACKET_ID, type MissingFile } from '@brandwright/contracts';
import { Database, UploadRow, type KitRow, type OwnFileRow, type StoredKitFile } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import { KitRenderer } from './kit-renderer';
import { KitStore } from './kit-store';
import { RenderError } from './render-errors';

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
    private readonly ownFiles: OwnFiles,
    private readonly renderer: KitRenderer,
    private readonly store: KitStore,
  ) {}

  async pack(
    { id, brandId, createdAt }: KitRow,
    version: StoredVersion,
    { rendered, missing }: Rendered,
    folder: string,
  ): Promise<{ files: StoredKitFile[]; manifestHash: string }> {
    const { number, styleguide } = version;
    const { shipped } = await this.ownFiles.sort(brandId, version.id);
    const ownFiles: StoredOwnFile[] = [];
    for (const row of shipped) ownFiles.push(await this.describe(row, darkGround(styleguide)));
    const files = await this.updatePacket(version, placeOwnFiles(rendered, ownFiles, missing), missing, folder);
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

  /** The rendered packet speaks of the generated files. Once the firm's own are among them, it is set again to say so. */
  private async updatePacket(
    version: StoredVersion,
    files: StoredKitFile[],
    missing: MissingFile[],
    folder: string,
  ): Promise<StoredKitFile[]> {
    if (files.every(({ origin }) => origin === 'generated') || files.every(({ id }) => id !== PACKET_ID)) return files;
    const made = await this.renderer.packet(kitContent(version), { files, missing }, join(folder, 'packet'));
    const [packet] = await this.store.keep(version.brandId, made.files);
    if (!packet) throw new RenderError(made.faults.join('\n'));
    return files.map((file) => (file.id === PACKET_ID ? packet : file));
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
