import { posix } from 'node:path';
import type { StoredVersion } from '@brandwright/brands';
import { parseUploadUrl } from '@brandwright/contracts';
import { Database, UploadRow } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Drawings } from '../boards/drawings';
import { notFound } from '../http/api-error';
import { sendFile } from '../http/send-file';
import { findPicture } from './link-brand';

/** Sends the holder of a link the pictures that `linkBrand` named. */
@Injectable()
export class LinkedBrands {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly drawings: Drawings,
  ) {}

  async sendPicture(response: Response, version: StoredVersion, name: string): Promise<void> {
    const { brandId } = version;
    const url = findPicture(version, name);
    if (!url) throw notFound();
    const link = parseUploadUrl(url);
    if (!link) {
      const { content, contentType } = await this.drawings.read(brandId, posix.basename(url));
      return sendFile(response, content, { contentType });
    }
    const upload = await this.database.repository(UploadRow).findOneBy({ id: link.uploadId, brandId });
    if (!upload?.content) throw notFound();
    const { key, contentType, file } = upload.content[link.form === 'file' ? 'shown' : 'original'];
    const attachment = link.form === 'original' ? file : undefined;
    await sendFile(response, await this.storage.open(key), { contentType, attachment });
  }
}
