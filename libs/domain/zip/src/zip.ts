import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { portablePath } from '@brandwright/contracts';
import { ZipFile } from 'yazl';

/** A file that is kept elsewhere, and is opened only when its turn comes. */
export interface StreamedEntry {
  path: string;
  size?: number;
  /** Off unless set: most such files are compressed already, and as they are the zip's size can be known. */
  compress?: boolean;
  open(): Readable | Promise<Readable>;
}

export type ZipEntry = StreamedEntry | { path: string; content: Buffer | string };

/** Any list of files as a zip, with one open at a time. A file that cannot be read breaks the stream, so none looks whole. */
export function streamZip(entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>, mtime = new Date()): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  let reading: Readable | undefined;
  zip.on('error', fail);
  output.on('close', () => reading?.destroy());

  const fill = async (): Promise<void> => {
    for await (const entry of entries) {
      const path = portablePath(entry.path);
      if ('content' in entry) {
        zip.addBuffer(Buffer.from(entry.content), path, { mtime, compressionLevel: 3 });
        continue;
      }
      reading = await entry.open();
      if (output.destroyed) return void reading.destroy();
      zip.addReadStream(reading, path, { mtime, size: entry.size, compress: entry.compress ?? false });
      await finished(reading, { writable: false });
    }
    zip.end();
  };
  fill().catch(fail);
  return output;
}

/** How many bytes `streamZip` gives for these files, uncompressed. None of them is read. */
export function zipSize(files: { path: string; size: number }[]): Promise<number> {
  const zip = new ZipFile();
  for (const { path, size } of files)
    zip.addReadStreamLazy(portablePath(path), { size, compress: false }, () => undefined);
  return new Promise((resolve) => zip.end(undefined, resolve as () => void));
}
