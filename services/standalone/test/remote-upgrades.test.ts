import { appendFile, cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  createTestDatabase,
  findFreePort,
  readOutbox,
  REPOSITORY_ROOT,
  runRemoteCommand,
  signIn,
  spawnProgram,
  SUPERUSER,
  waitUntilReady,
} from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { runCommand } from './round-trip';

// A checkout of its own, whose builds change between starts as a publish or an upgrade changes them.
const root = await mkdtemp(join(tmpdir(), 'bw-checkout-'));
for (const project of ['services/standalone', 'shell', 'mfe-flow', 'mfe-settings']) {
  await cp(join(REPOSITORY_ROOT, project, 'dist'), join(root, project, 'dist'), { recursive: true });
}
for (const shared of ['node_modules', 'package.json', 'libs', 'services/api', 'services/worker'])
  await symlink(join(REPOSITORY_ROOT, shared), join(root, shared));
const database = await createTestDatabase();
const env = { DATA_DIR: join(root, 'data'), DATABASE_URL: database?.url, PORT: String(await findFreePort()) };
const url = `http://127.0.0.1:${env.PORT}`;

let server, superuser, token;
async function restart() {
  await server?.end('SIGTERM');
  server = spawnProgram(join(root, 'services/standalone/dist/main.js'), env);
  await waitUntilReady(url, server);
}
afterAll(async () => {
  await server?.end('SIGTERM');
  await database?.drop();
  await rm(root, { recursive: true });
});

const name = 'mfe-settings';
const describe = (remote = name) => superuser.call('GET /v1/remotes/:name', { params: { name: remote } });
const post = (call, body = {}) => superuser.call(`POST /v1/remotes/:name/${call}`, { params: { name }, body });
const notices = async () =>
  (await readOutbox(superuser, superuser.email)).filter(({ subject }) => subject.includes('set aside'));

async function publishFromCheckout(mark) {
  await appendFile(join(root, name, 'dist/remoteEntry.js'), `\n// ${mark}`);
  return (await runRemoteCommand(url, token, 'publish', name, '--dir', join(root, name, 'dist'))).lastLine;
}

async function changeManifest(project, change) {
  const file = join(root, project, 'dist/release.json');
  await writeFile(file, change(await readFile(file, 'utf8')));
}

/** Release 1's stored backup holds no releases, so these rows are added, in its columns. */
async function releaseOneBackup() {
  const lines = (...rows) => strToU8(rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  const release = (name, id, version) => [name, id, '{}', '2026-12-20', `{"@brandwright/ui":"${version}"}`, null, null];
  const file = join(root, 'backup.zip');
  const entries = {
    ...unzipSync(await readFile(new URL('stored/format-1.zip', import.meta.url))),
    'tables/releases.jsonl': lines(
      release('shell', 'shell1', '1.0.0'),
      ...['own1', 'early1', 'late1'].map((id) => release('mfe-flow', id, '^1.0.0')),
      ...['own1', 'early1'].map((id) => release(name, id, '^1.0.0')),
      release('mfe-fifth', 'own1', '^1.0.0'),
    ),
    'tables/remotes.jsonl': lines(
      ['shell', 'shell1', '{}'],
      ['mfe-flow', 'own1', '{early1,late1}'],
      [name, 'own1', '{early1,checkout}'],
      ['mfe-fifth', 'own1', '{}'],
    ),
  };
  await writeFile(file, zipSync(entries, { level: 0 }));
  return file;
}

test("release 1's releases open, those in use are set aside, and the superusers are told", async () => {
  expect(await runCommand('restore', env, await releaseOneBackup())).toMatchObject({ code: 0 });
  await restart();
  superuser = await signIn(url, SUPERUSER);
  ({ token } = await post('tokens', { label: 'Pipeline' }));

  const live = await superuser.call('GET /v1/remotes');
  expect(live.map((remote) => [remote.name, remote.release.length])).toEqual([
    ['mfe-flow', 16],
    [name, 16],
  ]);
  const flow = await describe('mfe-flow');
  expect(flow).toMatchObject({ promoted: false, can_roll_back: false, moves: [{ actor: 'The server' }] });
  expect(flow.releases.find(({ id }) => id === 'late1').mismatches[0]).toMatch(/needs @brandwright\/ui \^1\.0\.0/);
  expect(await describe()).toMatchObject({ can_roll_back: false, moves: [] });
  expect((await notices()).map(({ text }) => text).sort()).toEqual([
    expect.stringMatching(new RegExp(`late1 of mfe-flow no longer fits.*now get the release ${flow.release}`, 's')),
    expect.stringMatching(/own1 of mfe-fifth no longer fits.*see nothing of mfe-fifth/s),
  ]);
});

test("what is published from the server's own checkout is live only while it is promoted", async () => {
  const { release: own } = await describe();
  const release = await publishFromCheckout('changed');
  await post('promote', { release });
  await restart();
  expect(await describe()).toMatchObject({ release, promoted: true, previous: own });
  await post('rollback');
  await restart();
  expect(await describe()).toMatchObject({ release: own, promoted: false });
  expect(await notices()).toHaveLength(2);

  await post('promote', { release });
  expect(await post('promote', { release: 'checkout' })).toMatchObject({ release, promoted: false });
});

test("the command line reads the checkout's .env", async () => {
  for (const part of ['tools/remote.mjs', 'tools/remote', 'tools/workspace']) {
    await cp(join(REPOSITORY_ROOT, part), join(root, part), { recursive: true });
  }
  await writeFile(join(root, '.env'), `BRANDWRIGHT_URL=${url}\n`);
  const program = spawnProgram(join(root, 'tools/remote.mjs'), {}, ['status']);
  expect([await program.exited, program.output]).toEqual([0, expect.stringContaining((await describe()).release)]);
});

test('a promotion and a trial whose address an upgrade takes are set aside', async () => {
  await changeManifest(name, (text) => text.replace('"addresses": [', '"addresses": [{ "path": "/fees" },'));
  const releases = [await publishFromCheckout('promoted'), await publishFromCheckout('on trial')];
  await post('promote', { release: releases[0] });
  await post('promote', { release: releases[1], firms: [superuser.orgId] });
  await changeManifest(name, (text) => text.replace('{ "path": "/fees" },', ''));
  await changeManifest('mfe-flow', (text) => text.replace('"addresses": [', '"addresses": [{ "path": "/fees/*" },'));
  await restart();

  const { release, moves, ...pointer } = await describe();
  expect(pointer).toMatchObject({ promoted: false, trial: null });
  expect(release).toBe(pointer.releases[0].id);
  expect(moves.slice(0, 2).map(({ summary }) => summary)).toEqual(
    releases.map(
      (id) => `Set aside ${name} ${id}, which no longer fits. Its address /fees clashes with /fees/* of mfe-flow.`,
    ),
  );
  expect(await notices()).toHaveLength(4);
});
