import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const manifestOf = (name: string): string => createRequire(import.meta.url).resolve(`${name}/package.json`);

/**
 * Stands for all that shapes a file besides its inputs: the render program as it was built, the templates, and the
 * exact versions of the libraries and fonts that it loads.
 */
export async function hashRenderer(): Promise<string> {
  const [kit, engine] = [manifestOf('@brandwright/brand-kit'), manifestOf('@brandwright/brand-engine')];
  const entries = await readdir(join(dirname(kit), 'templates'), { recursive: true, withFileTypes: true });
  const templates = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  const hash = createHash('sha256');
  for (const file of [new URL('./kit.process.js', import.meta.url), kit, engine, ...templates.sort()]) {
    hash.update(await readFile(file));
  }
  return hash.digest('hex');
}
