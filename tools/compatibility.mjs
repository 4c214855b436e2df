// node tools/compatibility.mjs [--base COMMIT]: fails on a change, since the last release, that would break a live remote.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { tsImport } from 'tsx/esm/api';
import { findApiBreaks } from './compatibility/api-breaks.mjs';
import { compareLibraries } from './compatibility/library-breaks.mjs';
import { unpackLibraries } from './compatibility/unpack-libraries.mjs';
import { judge } from './compatibility/verdict.mjs';
import { SHARED_LIBRARIES } from './rspack/singletons.mjs';
import { command, CommandError, ROOT } from './workspace/commands.mjs';
import { readJson } from './workspace/projects.mjs';

async function describeApi(root) {
  const contracts = pathToFileURL(path.join(root, 'libs/domain/contracts/src/index.ts'));
  const { buildOpenApiDocument } = await tsImport(contracts.href, import.meta.url);
  return JSON.parse(JSON.stringify(buildOpenApiDocument()));
}

function describeLibrary(name, roots) {
  const folders = roots.map((root) => path.join(root, 'libs/web', path.basename(name)));
  const [before, now] = folders.map((folder) => path.join(folder, 'src/index.ts'));
  return { name, before, now, versions: folders.map((folder) => readJson(path.join(folder, 'package.json')).version) };
}

await command(async () => {
  const { lastRelease } = readJson(path.join(ROOT, 'package.json'));
  const { base } = parseArgs({ options: { base: { type: 'string', default: lastRelease } } }).values;
  mkdirSync(path.join(ROOT, '.cache'), { recursive: true });
  const earlier = mkdtempSync(path.join(ROOT, '.cache/compatibility-'));
  process.on('exit', () => rmSync(earlier, { recursive: true }));
  unpackLibraries(base, earlier);

  const { passes, lines } = judge(
    findApiBreaks(await describeApi(earlier), await describeApi(ROOT)),
    compareLibraries(SHARED_LIBRARIES.map((name) => describeLibrary(name, [earlier, ROOT]))),
  );
  if (!passes) throw new CommandError(lines.join('\n'));
  console.log(lines.join('\n'));
});
