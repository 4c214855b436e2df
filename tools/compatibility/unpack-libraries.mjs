import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { CommandError, ROOT } from '../workspace/commands.mjs';

const GROUPS = ['libs/domain', 'libs/web'];

/** Writes a commit's libraries into a folder of this checkout, where they import each other and today's packages. */
export function unpackLibraries(commit, folder) {
  const archive = spawnSync('git', ['archive', commit, ...GROUPS], { cwd: ROOT, maxBuffer: 2 ** 30 });
  if (archive.status !== 0) {
    throw new CommandError(`This checkout lacks the commit ${commit}. A shallow one needs \`git fetch --unshallow\`.`);
  }
  execFileSync('tar', ['-x'], { cwd: folder, input: archive.stdout });

  const links = path.join(folder, 'node_modules/@brandwright');
  mkdirSync(links, { recursive: true });
  for (const group of GROUPS.map((name) => path.join(folder, name))) {
    for (const name of readdirSync(group)) symlinkSync(path.join(group, name), path.join(links, name), 'junction');
  }
}
