import type { Readable } from 'node:stream';
import { portablePath } from '@brandwright/contracts';
import type { StoredKitFile } from '@brandwright/database';
import type { Storage } from '@brandwright/storage';
import type { Response } from 'express';
import { ZipFile } from 'yazl';
import { sendFile } from '../http/send-file';

interface Archive {
  name: string;
  /** By path. */
  texts?: Record<string, string>;
  files: Pick<StoredKitFile, 'path' | 'key' | 'size'>[];
}

/** Zips stored files as it sends them, one open at a time. A missing file breaks the download, so none looks whole. */
export function sendArchive(response: Response, storage: Storage, { name, texts = {}, files }: Archive): Promise<void> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  let reading: Readable | undefined;
  zip.on('error', fail);
  output.on('close', () => reading?.destroy());

  for (const [path, text] of Object.entries(texts)) zip.addBuffer(Buffer.from(text), path);
  for (const { path, key, size } of files) {
    // Most of a kit's bytes are compressed already.
    zip.addReadStreamLazy(portablePath(path), { size, compress: false }, (deliver) => {
      storage.open(key).then((stream) => deliver(null, (reading = stream.on('error', fail))), fail);
    });
  }
  zip.end();
  return sendFile(response, output, { contentType: 'application/zip', attachment: name, changes: true });
}
