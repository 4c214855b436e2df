import { mkdir, open, readdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Whether a sync failed only because the file system has no way to sync a folder, as some network ones do not. */
export function cannotSyncFolders(error: unknown): boolean {
  return ['EINVAL', 'EBADF'].includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Puts a file's bytes, or the names in a folder, on the disk. */
export async function sync(path: string): Promise<void> {
  const handle = await open(path);
  try {
    await handle.sync();
  } catch (error) {
    if (!cannotSyncFolders(error) || !(await handle.stat()).isDirectory()) throw error;
  } finally {
    await handle.close();
  }
}

/** Syncs all that a folder holds, at any depth. */
export async function syncContents(folder: string): Promise<void> {
  const paths = (await readdir(folder, { recursive: true })).map((name) => join(folder, name));
  // Several at once share the file system's commits.
  const syncRest = async (): Promise<void> => {
    for (let path = paths.pop(); path; path = paths.pop()) await sync(path);
  };
  await Promise.all(Array.from({ length: 8 }, syncRest));
}

/** Gives a finished draft its name. After a power cut it is there whole or, had this not resolved, perhaps absent. */
export async function moveIntoPlace(draft: string, path: string): Promise<void> {
  await sync(draft);
  await rename(draft, path);
  await sync(dirname(path));
}

/** Syncs the names that lead from `top` down to `folder`. */
export async function syncWayTo(folder: string, top: string): Promise<void> {
  for (let step = folder; step !== top; step = dirname(step)) await sync(dirname(step));
}

/** Makes a folder, and those above it, that only this user can enter. Gives the topmost that it made, if any. */
export function makePrivateFolder(folder: string): Promise<string | undefined> {
  return mkdir(folder, { recursive: true, mode: 0o700 });
}
