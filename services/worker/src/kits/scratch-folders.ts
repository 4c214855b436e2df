import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DAY, type Sweep } from '@brandwright/runtime';

const PREFIX = 'brandwright-kit-';
const prefix = (kitId: string): string => `${PREFIX}${kitId}-`;
const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });

/** Gives one try at a kit a folder of its own, for as long as the try lasts. */
export async function withScratchFolder<Result>(
  kitId: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), prefix(kitId)));
  try {
    return await work(folder);
  } finally {
    await remove(folder);
  }
}

/** Removes what killed tries left behind. Only for a kit that is settled, since a live try would lose its files. */
export async function removeScratchFolders(kitId: string): Promise<void> {
  const names = (await readdir(tmpdir())).filter((name) => name.startsWith(prefix(kitId)));
  await Promise.all(names.map((name) => remove(join(tmpdir(), name))));
}

/** For a try that was killed on this machine, when another machine then finished its kit. */
export class ScratchSweep implements Sweep {
  async sweep(): Promise<void> {
    for (const name of (await readdir(tmpdir())).filter((each) => each.startsWith(PREFIX))) {
      const folder = await stat(join(tmpdir(), name)).catch(() => null);
      if (folder && folder.mtimeMs < Date.now() - DAY) await remove(join(tmpdir(), name));
    }
  }
}
