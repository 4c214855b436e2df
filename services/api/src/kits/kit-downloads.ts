import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { storedFiles, type KitEntry, type StoredKitFile } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { streamZip, type StreamedEntry } from '@brandwright/zip';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { notFound } from '../http/api-error';
import { sendFile } from '../http/send-file';

/** A kit, or a record's copy of one. */
interface Manifest {
  files: KitEntry[];
  createdAt: Date;
}

type Stored = Pick<StoredKitFile, 'path' | 'key'> & { size?: number };

/** Sends what a manifest lists, singly or as a zip. */
@Injectable()
export class KitDownloads {
  constructor(private readonly storage: Storage) {}

  /** `changes` is for an address that may later give nothing. */
  async send(response: Response, manifest: Manifest, assetId: string, changes = false): Promise<void> {
    const file = manifest.files.find(({ id }) => id === assetId);
    if (!file) throw notFound();
    const { contentType, size, path } = file;
    const options = { contentType, size, attachment: posix.basename(path), changes };
    await sendFile(response, await this.open(manifest, file), options);
  }

  /** `texts` are by path, and come first. */
  sendZip(response: Response, name: string, texts: Record<string, string>, files: Stored[]): Promise<void> {
    const written = Object.entries(texts).map(([path, content]) => ({ path, content }));
    const zip = streamZip([...written, ...files.map((file) => this.toEntry(file))]);
    return sendFile(response, zip, { contentType: 'application/zip', attachment: name, changes: true });
  }

  /** A bundle that was never stored is zipped as it is read, to the same bytes each time. */
  async open({ files, createdAt }: Manifest, { key }: KitEntry): Promise<Readable> {
    if (key) return this.storage.open(key);
    const entries = storedFiles(files).map((file) => this.toEntry(file));
    return streamZip(entries, createdAt);
  }

  toEntry({ path, size, key }: Stored): StreamedEntry {
    return { path, size, open: () => this.storage.open(key) };
  }
}
