// node tools/remote.mjs: creates, publishes, promotes and rolls back remotes. It needs no working admin remote.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { createRemote } from './remote/create.mjs';
import { callInstallation, liveRemotes, readPointer } from './remote/installation.mjs';
import { currentCommit, zipFolder } from './remote/pack.mjs';
import { command, CommandError } from './workspace/commands.mjs';
import { ensureBuilt, ensureInstalled, findProject, isSourceUnchanged, REMOTES } from './workspace/prepare.mjs';
import { loadSettingsFile } from './workspace/settings-file.mjs';

const USAGE = `Usage:
  npm run remote -- create NAME
And with BRANDWRIGHT_URL and BRANDWRIGHT_TOKEN set, in the environment or in .env:
  npm run remote -- publish NAME [--dir BUILT] [--commit ID]
  npm run remote -- promote NAME RELEASE [--firm FIRM]… [--if-live RELEASE]
  npm run remote -- rollback NAME [--if-live RELEASE]
  npm run remote -- status`;

async function ownBuild(name) {
  const project = findProject(name, REMOTES);
  const folder = path.join(project.folder, 'dist');
  if (!existsSync(folder) || !isSourceUnchanged(project)) await ensureBuilt([project]);
  return folder;
}

/** Each takes the options, then its own words, and gives what to print. */
const COMMANDS = {
  create: (_options, name) => createRemote(name),
  async publish({ dir, commit = currentCommit() }, name) {
    await ensureInstalled();
    // npm runs scripts in the workspace's root, wherever the command was typed.
    const folder = dir ? path.resolve(process.env.INIT_CWD ?? '.', dir) : await ownBuild(name);
    const query = commit ? `?${new URLSearchParams({ commit })}` : '';
    return (await callInstallation(name, `releases${query}`, await zipFolder(folder))).release;
  },
  async promote(options, name, release) {
    const body = { release, firms: options.firm, if_live: options['if-live'] };
    const pointer = await callInstallation(name, 'promote', body);
    return options.firm ? pointer.trial.release : pointer.release;
  },
  async rollback(options, name) {
    // Naming the release to leave keeps two pipelines that roll back together from going back two steps.
    const { trial, release } = await readPointer(name);
    const leaving = options['if-live'] ?? trial?.release ?? release ?? undefined;
    return (await callInstallation(name, 'rollback', { if_live: leaving })).release ?? `${name} has no live release.`;
  },
  async status(_options) {
    return (await liveRemotes()).map(({ name, release }) => `${name} ${release}`).join('\n');
  },
};

function readArguments() {
  const text = { type: 'string' };
  try {
    return parseArgs({
      allowPositionals: true,
      options: { dir: text, commit: text, 'if-live': text, firm: { ...text, multiple: true } },
    });
  } catch (error) {
    throw new CommandError(`${error.message}\n${USAGE}`);
  }
}

await command(async () => {
  const { values, positionals } = readArguments();
  const [verb, ...words] = positionals;
  if (!Object.hasOwn(COMMANDS, verb) || COMMANDS[verb].length !== words.length + 1) throw new CommandError(USAGE);
  loadSettingsFile();
  console.log(await COMMANDS[verb](values, ...words));
});
