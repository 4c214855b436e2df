import { appendFile, readdir, readFile, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '@brandwright/contracts';
import { Client, copyBuild, createFirm, runRemoteCommand, signIn, startInstallation } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { race, refusal } from './support/site';

// An installation of its own, because a promotion is seen by everyone.
const site = await startInstallation();
const superuser = await signIn(site.url, site.superuser);
const anyone = new Client(site.url);
const name = 'mfe-settings';
const params = { name };
const folder = await copyBuild(name);
afterAll(() => Promise.all([site.stop(), rm(folder, { recursive: true })]));

const built = Object.fromEntries(
  await Promise.all((await readdir(folder)).map(async (file) => [file, await readFile(join(folder, file))])),
);
const manifest = JSON.parse(built['release.json']);
const bytes = (text) => new Uint8Array(Buffer.from(text));
const zipWith = (changes) =>
  zipSync(Object.fromEntries(Object.entries({ ...built, ...changes }).filter(([, content]) => content)), { level: 1 });

const newToken = (body = {}, remote = name) =>
  superuser.call('POST /v1/remotes/:name/tokens', { params: { name: remote }, body: { label: 'Pipeline', ...body } });
const { token } = await newToken();
const bearing = (secret) => ({ authorization: `Bearer ${secret}` });
const attempt = (call, body, secret = token) =>
  anyone.attempt(`POST /v1/remotes/:name/${call}`, { params, body, headers: bearing(secret) });
const publish = async (mark) =>
  (await superuser.call('POST /v1/remotes/:name/releases', { params, body: zipWith({ 'mark.txt': bytes(mark) }) }))
    .release;
const live = async (client = anyone) => (await client.call('GET /v1/remotes')).find((remote) => remote.name === name);
const describe = () => superuser.call('GET /v1/remotes/:name', { params });
const checkout = (await live()).release;

test('the command line publishes, promotes and rolls back, and a replaced release is still served', async () => {
  const remote = (...words) => runRemoteCommand(site.url, token, ...words);
  expect(await remote('publish', name, '--dir', folder)).toEqual({ code: 0, lastLine: checkout });

  await appendFile(join(folder, 'remoteEntry.js'), '\n// changed');
  const { lastLine: release } = await remote('publish', name, '--dir', folder, '--commit', 'abc123');
  expect(await remote('publish', name, '--dir', folder)).toEqual({ code: 0, lastLine: release });
  expect((await live()).release).toBe(checkout);
  expect((await describe()).releases).toMatchObject([
    { id: release, commit: 'abc123', publisher: 'Deploy token “Pipeline”' },
    { id: checkout, publisher: null },
  ]);

  expect(await remote('promote', name, release)).toEqual({ code: 0, lastLine: release });
  const { entry } = await live();
  expect(await remote('rollback', name)).toEqual({ code: 0, lastLine: checkout });
  const replaced = await anyone.fetch(entry, { headers: { 'accept-encoding': 'br' } });
  expect(await replaced.text()).toMatch(/\/\/ changed$/);
  expect(Object.fromEntries(replaced.headers)).toMatchObject({
    'content-encoding': 'br',
    'cache-control': 'public, max-age=31536000, immutable',
  });
  expect((await describe()).moves.map(({ summary }) => summary)).toEqual([
    `Rolled back ${name} from ${release} to ${checkout}`,
    `Promoted ${name} from ${checkout} to ${release}`,
  ]);

  expect(await remote('rollback', name)).toEqual({ code: 1, lastLine: `${name} has no promotion to roll back.` });
  await symlink(join(folder, 'release.json'), join(folder, 'link.json'));
  expect(await remote('publish', name, '--dir', folder)).toEqual({
    code: 1,
    lastLine: expect.stringContaining('link.json is a link'),
  });
});

test('a token works for its remote only, within its rights, until it is revoked', async () => {
  const publisher = await newToken({ can_promote: false });
  const other = await newToken({}, 'mfe-flow');
  expect(await attempt('releases', zipWith({}), publisher.token)).toEqual({ status: 200 });
  expect(await attempt('promote', { release: checkout }, publisher.token)).toEqual(refusal(403, 'not promote'));
  expect(await attempt('rollback', {}, publisher.token)).toEqual(refusal(403, 'not promote'));
  expect(await attempt('releases', zipWith({}), other.token)).toEqual(refusal(403, 'mfe-flow only'));
  expect(await attempt('tokens', { label: 'Another' })).toMatchObject({ status: 401 });

  await superuser.call('POST /v1/remotes/:name/tokens/:tokenId/revoke', { params: { name, tokenId: publisher.id } });
  expect(await attempt('releases', zipWith({}), publisher.token)).toEqual(refusal(401, 'revoked'));
  expect(JSON.stringify(await describe())).not.toContain(token);
});

const withManifest = (changes) => zipWith({ 'release.json': bytes(JSON.stringify({ ...manifest, ...changes })) });
const needing = (shared) => withManifest({ shared: { ...manifest.shared, ...shared } });
const declaring = (changes) => withManifest({ declaration: { ...manifest.declaration, menu: [], ...changes } });
const at = (path, more = {}) => declaring({ addresses: [{ path, ...more }] });
const chunk = manifest.files.find((file) => file !== 'remoteEntry.js');
const manyFiles = Object.fromEntries(
  Array.from({ length: LIMITS.releaseFiles }, (_, index) => [`${index}.txt`, bytes('x')]),
);

test.each([
  ['no zip', () => bytes('hello'), 400, 'not a sound zip'],
  ['a zip cut short', () => zipWith({}).subarray(0, 2000), 400, 'not a sound zip'],
  ['no manifest', () => zipWith({ 'release.json': null }), 400, 'release.json'],
  ['no entry', () => zipWith({ 'remoteEntry.js': null }), 400, 'lacks the file remoteEntry.js'],
  ['a missing chunk', () => zipWith({ [chunk]: null }), 400, `lacks the file ${chunk}`],
  ['a page as its entry', () => zipWith({ 'remoteEntry.js': bytes('<html>') }), 400, 'broken script, remoteEntry.js'],
  ["another remote's build", () => withManifest({ name: 'mfe-flow' }), 400, 'is a build of mfe-flow'],
  ['a path above its folder', () => zipWith({ '../up.txt': bytes('x') }), 400, '../up.txt'],
  ['an absolute path', () => zipWith({ '/top.txt': bytes('x') }), 400, '/top.txt'],
  ['too many files', () => zipWith(manyFiles), 413, '1000 files'],
  ['too much once unpacked', () => zipWith({ 'big.txt': new Uint8Array(LIMITS.releaseUnpackedBytes) }), 413, '50 MB'],
  ['too many bytes', () => new Uint8Array(LIMITS.releaseBytes + 1), 413, '20 MB'],
  ['a newer React', () => needing({ react: '^99.0.0' }), 409, /needs react \^99\.0\.0, but the live shell has 19/],
  [
    'an unknown singleton',
    () => needing({ charts: '^1.0.0' }),
    409,
    'needs charts ^1.0.0, but the live shell has none',
  ],
  ['no declaration', () => withManifest({ declaration: undefined }), 409, 'It declares no addresses.'],
  ['an unknown ability', () => at('/fees', { openTo: 'wizard' }), 400, 'addresses.0.openTo'],
  ["another remote's address", () => at('/admin/fees'), 409, '/admin/fees clashes with /admin/* of mfe-admin'],
  ["the API's address", () => at('/auth/fees'), 409, '/auth/fees belongs to the API'],
  ["another remote's modal", () => declaring({ modals: [{ name: 'user' }] }), 409, '"user" is one of mfe-admin'],
  ['a flow of no known questionnaire', () => at('/ask', { flow: 'brand' }), 409, 'could lose answers'],
  ['another questionnaire', () => needing({ '@brandwright/questionnaire': '0.1.0-x' }), 409, 'could lose answers'],
])('an upload with %s is refused and changes nothing', async (_what, upload, status, message) => {
  const before = (await describe()).releases;
  expect(await attempt('releases', upload())).toEqual(refusal(status, message));
  expect((await describe()).releases).toEqual(before);
});

test('of pipelines that race from one release, one moves the pointer', async () => {
  const releases = [await publish('one'), await publish('two'), await publish('three')];
  const promoting = (index) => attempt('promote', { release: releases[index], if_live: checkout });
  expect(await race(3, promoting)).toEqual([200, 409, 409]);
  const winner = (await live()).release;
  expect(await race(3, () => attempt('rollback', { if_live: winner }))).toEqual([200, 409, 409]);

  expect(await race(3, (index) => attempt('promote', { release: releases[index] }))).toEqual([200, 200, 200]);
  const undone = [];
  while ((await describe()).previous) {
    undone.push((await live()).release);
    await attempt('rollback', {});
  }
  expect(undone.sort()).toEqual(releases.sort());
  expect(await attempt('promote', { release: 'unknown' })).toEqual(refusal(404, 'has no release unknown'));
});

test("a preview is seen in one superuser's sign-in only, also while it impersonates", async () => {
  const release = await publish('preview');
  const browser = await signIn(site.url, site.superuser);
  await browser.call('POST /v1/remotes/:name/preview', { params, body: { release } });
  await browser.call('POST /auth/impersonate', { body: { user_id: (await createFirm(superuser)).owner.id } });
  expect(await live(browser)).toMatchObject({ release, preview: true });
  expect((await live(superuser)).release).toBe(checkout);
  await browser.call('POST /v1/remote-previews/end');
  expect(await live(browser)).toEqual(await live());
});
