import { randomUUID } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Config } from '@brandwright/config';
import { openDatabase } from '@brandwright/database';
import { Client, createTestDatabase, signIn, startInstallation } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { runCommand } from './round-trip';

// Release 1's stored backup, in a copy with more rows of the kinds that release 1 could write.
const STORED = fileURLToPath(new URL('stored/format-1', import.meta.url));
const facts = JSON.parse(await readFile(`${STORED}.json`, 'utf8'));
const entries = unzipSync(new Uint8Array(await readFile(`${STORED}.zip`)));
const { tables } = JSON.parse(strFromU8(entries['backup.json']));

function read(table: string) {
  const { columns } = tables.find(({ name }) => name === table);
  const lines = strFromU8(entries[`tables/${table}.jsonl`]).split('\n').filter(Boolean);
  return lines.map((line) => Object.fromEntries(JSON.parse(line).map((value, at) => [columns[at].name, value])));
}

function write(table: string, rows: object[]) {
  const { columns } = tables.find(({ name }) => name === table);
  const lines = rows.map((row) => `${JSON.stringify(columns.map(({ name }) => row[name]))}\n`);
  entries[`tables/${table}.jsonl`] = strToU8(lines.join(''));
}

const [[request], [outcome]] = [read('approval_requests'), read('approval_outcomes')];
const firstKit = read('kits').find(({ version_id }) => version_id !== request.version_id);

function addRecord(day: number, decision: string, sent_to: string, changes = {}) {
  const [id, created_at] = [randomUUID(), `2026-12-${day} 12:00+00`];
  write('approval_requests', [
    ...read('approval_requests'),
    { ...request, id, token_hash: id, sent_to, created_at, ...changes },
  ]);
  write('approval_outcomes', [...read('approval_outcomes'), { ...outcome, id, request_id: id, decision, created_at }]);
}

addRecord(24, 'returned', 'former@harbor.example', {
  kit_id: firstKit.id,
  version_id: firstKit.version_id,
  version_number: 1,
});
addRecord(26, 'returned', 'lee@harbor.example');
addRecord(27, 'approved', facts.owner.email.replace('@', '+cco@'));
const BIO = 'bio-margaret-oneill-pdf';
const [first, second] = read('brand_versions').sort((one, other) => one.number - other.number);
const styleguide = JSON.stringify({ ...JSON.parse(first.styleguide), disclosure: 'An older disclosure.\n\nOld rule.' });
const { parent_id: org_id } = read('orgs').find(({ parent_id }) => parent_id);
write('home_office_rules', [{ org_id, disclosure: '', retired_disclosures: '{"Old rule."}', banned_terms: '{zebra}' }]);
write('brand_versions', [{ ...first, styleguide }, second]);
const replacement = (asset_id: string, { created_at }) => ({
  ...{ id: randomUUID(), brand_id: facts.brandId, asset_id, origin: 'replaced', upload_id: read('uploads')[0].id },
  ...{ filename: 'ours.png', size: 1, sha256: '', created_at },
});
write('own_files', [replacement(BIO, first), replacement('style-guide-pdf', second)]);
const replace = (file) => (file.id === BIO ? { ...file, origin: 'replaced' } : file);
write(
  'kits',
  read('kits').map((kit) => ({ ...kit, files: JSON.stringify(JSON.parse(kit.files).map(replace)) })),
);
write('share_links', [{ ...read('share_links')[0], created_at: '2020-01-01 12:00+00' }]);

const folder = await mkdtemp(join(tmpdir(), 'bw-sign-off-'));
const database = await createTestDatabase();
const env = { DATA_DIR: join(folder, 'data'), DATABASE_URL: database?.url, SHARE_DAYS: '200' };
await writeFile(join(folder, 'backup.zip'), zipSync(entries, { level: 0 }));
const upgradedAfter = Date.now();
const { code, output } = await runCommand('restore', env, join(folder, 'backup.zip'));
if (code !== 0) throw new Error(output);
const site = await startInstallation({ env });
const owner = await signIn(site.url, facts.owner);
const params = { brandId: facts.brandId };
afterAll(async () => {
  await site.stop();
  await database?.drop();
  await rm(folder, { recursive: true });
});

test('a return that a firm had approved its way round stands again, and one that was mended does not', async () => {
  expect(await owner.call('GET /v1/compliance/:brandId', { params })).toMatchObject({
    standing: 'returned',
    requests: [
      { state: 'self-approved', overruled_by: expect.any(Object) },
      { state: 'returned', lift: null },
      { state: 'approved' },
      { state: 'returned', lift: { reason: 'Approved version 2.' } },
    ],
  });
});

test('an old vendor link has its full term from the upgrade, and none of the firm’s own files', async () => {
  const [link] = await owner.call('GET /v1/brands/:brandId/shares', { params });
  expect(link).toMatchObject({ created_at: '2020-01-01T12:00:00.000Z', is_expired: false, own_files: [] });
  const startsAt = Date.parse(link.expires_at) - 200 * 86_400_000;
  expect([startsAt >= upgradedAfter, startsAt <= Date.now()]).toEqual([true, true]);
  const view = await new Client(site.url).call('GET /v1/share/:token', { params: { token: facts.vendorToken } });
  expect(view).toMatchObject({ standing: 'returned', files: [] });
});

test('a replacement from before the present disclosure is held, and its kit is not sent to an officer', async () => {
  const { held } = await owner.call('GET /v1/assets/:brandId', { params });
  expect(held).toMatchObject({ version: 2, files: [{ id: BIO, in_kit: true }] });
  const body = { email: 'lee@harbor.example' };
  expect(await owner.attempt('POST /v1/compliance/:brandId', { params, body })).toMatchObject({ code: 'file_held' });
});

test('a version has its parent’s rules, and a disclosure of its own without them', async () => {
  await site.shutDown();
  const stored = await openDatabase(new Config(site.env), () => undefined);
  const { rows } = await stored
    .query('select facts, rules from brand_versions where id = $1', [first.id])
    .finally(stored.close);
  expect(rows).toMatchObject([
    { facts: { disclosure: 'An older disclosure.' }, rules: { disclosure: '', bannedTerms: ['zebra'] } },
  ]);
});
