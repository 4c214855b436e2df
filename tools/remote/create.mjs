import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CommandError, ROOT, run } from '../workspace/commands.mjs';
import { ensureInstalled } from '../workspace/prepare.mjs';
import { readJson } from '../workspace/projects.mjs';

const TEMPLATE = path.join(import.meta.dirname, 'template');

/** What stands for each `__WORD__` of the template. `mfe-fee-reports` is Fee Reports, at /fee-reports. */
function wordsFor(name) {
  const slug = name.replace('mfe-', '');
  const words = slug.split('-').map((word) => word[0].toUpperCase() + word.slice(1));
  const { react } = readJson(path.join(ROOT, 'shell/package.json')).dependencies;
  return { NAME: name, SLUG: slug, TITLE: words.join(' '), COMPONENT: `${words.join('')}Page`, REACT: react };
}

/** Refuses now what the server would refuse later. */
async function requireFreeName(name, folder) {
  const { tsImport } = await import('tsx/esm/api');
  const { findClashes, remoteNameSchema } = await tsImport('@brandwright/contracts', import.meta.url);
  const { data, error } = remoteNameSchema.safeParse(name);
  if (data !== name) throw new CommandError(`The name ${error?.issues[0].message ?? 'must have no spaces'}.`);
  if (existsSync(folder)) throw new CommandError(`The folder ${name} exists already.`);
  const others = readdirSync(ROOT)
    .map((other) => [other, path.join(ROOT, other, 'src/declaration.json')])
    .filter(([, file]) => existsSync(file))
    .map(([other, file]) => [other, readJson(file)]);
  const [clash] = findClashes({ addresses: [{ path: `/${wordsFor(name).SLUG}/*` }], modals: [] }, others);
  if (clash) throw new CommandError(`Choose another name than ${name}. ${clash}`);
}

/** Writes the remote `name` into a new folder of that name under `root`. */
export async function writeRemote(root, name) {
  const folder = path.join(root, name);
  await requireFreeName(name, folder);
  const { format, resolveConfig } = await import('prettier');
  const style = await resolveConfig(path.join(ROOT, 'package.json'));
  const words = wordsFor(name);
  const fill = (text) => text.replaceAll(/__([A-Z]+)__/g, (_, word) => words[word]);
  for (const file of readdirSync(TEMPLATE, { recursive: true }).filter((file) => file.endsWith('.template'))) {
    const filepath = path.join(folder, fill(file).replace(/\.template$/, ''));
    mkdirSync(path.dirname(filepath), { recursive: true });
    const text = fill(readFileSync(path.join(TEMPLATE, file), 'utf8'));
    writeFileSync(filepath, await format(text, { ...style, filepath }));
  }
}

/** Adds a remote to this checkout, and gives what to do next. */
export async function createRemote(name) {
  await ensureInstalled();
  await writeRemote(ROOT, name);
  // `npm ci` refuses a workspace that the lock does not list. All that it depends on is installed already.
  const flags = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!(await run('npm', ['install', ...flags]))) {
    throw new CommandError(`${name} is written, but not in package-lock.json. Run \`npm install\`.`);
  }
  return `Wrote ${name}, which serves /${wordsFor(name).SLUG}.
  npm run dev -- ${name}      shows it
  npm run jest -- ${name}/    tests it
To publish it, have a superuser add ${name} on the Releases page and make it a token.`;
}
