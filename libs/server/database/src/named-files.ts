import type { Database } from './database';
import type { KitRow, ReleaseRow, UploadRow } from './entities';

/** By storage key, the name that people know the file by. */
export type NamedFiles = Map<string, string>;

/**
 * Every stored file that a row depends on. Approvals, mail and Canva's uploads only repeat their kit's keys, and a lost
 * rendering is made again. It needs a transaction, and reads no column that the first release lacked, since a backup is made before migrating.
 */
export async function listNamedFiles(database: Database): Promise<NamedFiles> {
  const named: NamedFiles = new Map();
  for await (const kit of database.stream<KitRow>('select files from kits')) {
    for (const { key, thumbnailKey, path } of kit.files) {
      if (thumbnailKey) named.set(thumbnailKey, `thumbnail of ${path}`);
      if (key) named.set(key, path);
    }
  }
  for await (const { content } of database.stream<UploadRow>('select content from uploads')) {
    for (const { key, file } of content ? [content.shown, content.original] : []) named.set(key, `upload ${file}`);
  }
  for await (const { name, id, files } of database.stream<ReleaseRow>('select name, id, files from releases')) {
    for (const [path, sha256] of Object.entries(files)) named.set(`releases/${sha256}`, `${path} of ${name} ${id}`);
  }
  return named;
}
