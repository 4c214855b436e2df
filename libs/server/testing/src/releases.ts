import { cp, mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REPOSITORY_ROOT, spawnProgram } from './service-process';

/** A copy of a remote's build in a temporary folder, for a test to change and then remove. */
export async function copyBuild(name: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'bw-build-'));
  await cp(join(REPOSITORY_ROOT, name, 'dist'), folder, { recursive: true });
  return folder;
}

/** Rewrites each script of the build in `folder`. */
export async function changeScripts(folder: string, change: (code: string) => string): Promise<void> {
  for (const file of (await readdir(folder)).filter((name) => name.endsWith('.js'))) {
    await writeFile(join(folder, file), change(await readFile(join(folder, file), 'utf8')));
  }
}

/** Runs `npm run remote`, as a team's pipeline would. */
export async function runRemoteCommand(
  url: string,
  token: string,
  ...words: string[]
): Promise<{ code: number | null; lastLine: string }> {
  const program = spawnProgram('tools/remote.mjs', { BRANDWRIGHT_URL: url, BRANDWRIGHT_TOKEN: token }, words);
  return { code: await program.exited, lastLine: program.output.trim().split('\n').at(-1) ?? '' };
}
