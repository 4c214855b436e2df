import { existsSync } from 'node:fs';
import path from 'node:path';
import { CommandError, run } from './commands.mjs';
import { readJson } from './projects.mjs';

/**
 * Whether node_modules holds what the lock asks for, by the record that npm writes as an install's last step. File
 * times would not do: copying a checkout or switching branches changes them, and `npm ci` starts by deleting everything.
 */
export function isInstalled(root, { partly = false } = {}) {
  const record = path.join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(path.join(root, 'package-lock.json')).packages)
    .filter(([location]) => location.includes('node_modules/'))
    .every(([location, { version, optional }]) =>
      installed[location] ? installed[location].version === version : optional || partly,
    );
}

export async function install(root, selection) {
  console.log('Installing packages');
  const succeeded = await run('npm', ['ci', ...selection, '--no-audit', '--loglevel=error'], {
    cwd: root,
    // npm before 11 ignores `allowScripts`, and would download Cypress's browser and CUDA files, and send usage figures.
    env: { CYPRESS_INSTALL_BINARY: '0', ONNXRUNTIME_NODE_INSTALL: 'skip', SCARF_ANALYTICS: 'false' },
  });
  if (!succeeded) throw new CommandError('The packages could not be installed: `npm ci` failed.');
}
