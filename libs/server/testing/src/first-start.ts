import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { REPOSITORY_ROOT } from './service-process';

const BUILD_RECORDS = join(REPOSITORY_ROOT, '.cache/builds');
const KEPT = join(REPOSITORY_ROOT, '.cache/first-start');

/**
 * Fills a data folder with what the present build leaves after its first start. Making a database costs as much as
 * the rest of a start, so `start` runs once for each build and its folder is copied from then on.
 */
export async function copyFirstStart(dataFolder: string, start: (dataFolder: string) => Promise<void>): Promise<void> {
  const builds = readdirSync(BUILD_RECORDS).map((name) => readFileSync(join(BUILD_RECORDS, name), 'utf8'));
  const build = hash('sha256', builds.join()).slice(0, 16);
  const kept = join(KEPT, build);
  if (!existsSync(kept)) {
    await mkdir(KEPT, { recursive: true });
    for (const name of readdirSync(KEPT).filter((other) => !other.startsWith(build))) {
      await rm(join(KEPT, name), { recursive: true, force: true });
    }
    const draft = await mkdtemp(`${kept}-`);
    await start(draft);
    // Another test process may have finished first.
    await rename(draft, kept).catch(() => rm(draft, { recursive: true }));
  }
  await cp(kept, dataFolder, { recursive: true });
}
