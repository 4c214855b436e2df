import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, open, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import type { Readable } from 'node:stream';
import { makePrivateFolder, moveIntoPlace, syncWayTo } from './disk';
import { Storage } from './storage';

const PARTIAL = '.part';

export class FolderStorage extends Storage {
  constructor(private readonly folder: string) {
    super(folder);
  }

  write(key: string, bytes: Uint8Array): Promise<void> {
    return this.replace(key, (draft) => writeFile(draft, bytes));
  }

  writeFile(key: string, path: string): Promise<void> {
    return this.replace(key, (draft) => copyFile(path, draft));
  }

  async has(key: string): Promise<boolean> {
    return existsSync(join(this.folder, key));
  }

  read(key: string): Promise<Buffer> {
    return readFile(join(this.folder, key));
  }

  async open(key: string): Promise<Readable> {
    return (await open(join(this.folder, key))).createReadStream();
  }

  remove(key: string): Promise<void> {
    return rm(join(this.folder, key), { force: true });
  }

  async removePartial(before: Date): Promise<void> {
    for (const path of await this.paths()) {
      if (!path.endsWith(PARTIAL)) continue;
      // A live write may have moved it into place since.
      const draft = await stat(path).catch(() => null);
      if (draft && draft.mtime < before) await rm(path, { force: true });
    }
  }

  async *list(): AsyncIterable<string> {
    for (const path of await this.paths()) if (!path.endsWith(PARTIAL)) yield relative(this.folder, path);
  }

  private async paths(): Promise<string[]> {
    if (!existsSync(this.folder)) return [];
    const entries = await readdir(this.folder, { recursive: true, withFileTypes: true });
    return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  }

  private async replace(key: string, fill: (draft: string) => Promise<void>): Promise<void> {
    const path = join(this.folder, key);
    const draft = `${path}.${randomUUID()}${PARTIAL}`;
    await makePrivateFolder(dirname(path));
    try {
      await fill(draft);
      // Even when the folder was there: the write that made it a moment ago may not have synced it yet.
      await Promise.all([moveIntoPlace(draft, path), syncWayTo(dirname(path), dirname(this.folder))]);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
  }
}
