import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Config } from '@brandwright/config';
import { listNamedFiles, openDatabase } from '@brandwright/database';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createBrandWithKit, createFirm, createTestDatabase, signIn, startInstallation } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { AWKWARD_NOTE, runCommand, viewOf } from './round-trip';

const folder = await mkdtemp(join(tmpdir(), 'bw-backup-'));
const file = join(folder, 'backup.zip');
const source = await startInstallation();
const database = await createTestDatabase();
const target = { DATA_DIR: join(folder, 'restored'), DATABASE_URL: database?.url };
afterAll(async () => {
  await source.stop();
  await database?.drop();
  await rm(folder, { recursive: true });
});

const { owner } = await createFirm(await signIn(source.url, source.superuser));
const { id } = await createBrandWithKit(owner, { ...SAMPLE_ANSWERS.nguyenOkafor, note: AWKWARD_NOTE });
const before = await viewOf(owner, id);
// PostgreSQL is backed up while the product runs. The embedded database admits one process.
if (!source.databaseUrl) await source.shutDown();
const backup = await runCommand('backup', source.env, file);

test('a backup says what it holds, and never replaces a file', async () => {
  expect(backup).toEqual({ code: 0, output: expect.stringMatching(/^Backed up \d+ rows and \d+ files/) });
  expect(await runCommand('backup', source.env, file)).toEqual({
    code: 1,
    output: expect.stringContaining('exists already'),
  });
});

test('every file in it is one whose loss would be noticed, or a rendering that would be made again', async () => {
  const connection = await openDatabase(new Config(source.env), () => undefined);
  const named = await connection.transaction(() => listNamedFiles(connection));
  const { rows: renderings } = await connection
    .query("select value->>'key' as key from renderings, json_each(parts)")
    .finally(connection.close);
  const keys = Object.keys(unzipSync(await readFile(file))).flatMap((name) => /^files\/(.+)/.exec(name)?.[1] ?? []);
  expect(keys.sort()).toEqual([...new Set([...named.keys(), ...renderings.map(({ key }) => key)])].sort());
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, -100), 'is not a whole backup'],
  ['with a changed byte', (bytes) => bytes.with(bytes.indexOf('%PDF-'), 0), 'is damaged'],
  [
    'from a later release',
    (bytes) => {
      const manifest = JSON.parse(
        strFromU8(unzipSync(bytes, { filter: ({ name }) => name === 'backup.json' })['backup.json']),
      );
      return zipSync({ 'backup.json': strToU8(JSON.stringify({ ...manifest, migrations: ['Later1'] })) });
    },
    'comes from a later Brandwright',
  ],
])('a backup %s is refused', async (_what, damage, message) => {
  await writeFile(join(folder, 'damaged.zip'), damage(await readFile(file)));
  expect(await runCommand('restore', target, join(folder, 'damaged.zip'))).toEqual({
    code: 1,
    output: expect.stringContaining(message),
  });
});

test('a restore gives back every answer, board and file, also after a failed one, and never overwrites data', async () => {
  expect(await runCommand('restore', target, file)).toMatchObject({ code: 0 });
  expect(await runCommand('restore', target, file)).toEqual({
    code: 1,
    output: expect.stringContaining('already holds data'),
  });

  const restored = await startInstallation({ env: target });
  try {
    const after = await viewOf(await signIn(restored.url, owner), id);
    expect(after).toEqual(before);
    expect(JSON.parse(after.brand.survey_answers).note).toBe(AWKWARD_NOTE);
    expect(Object.keys(after.hashes).length).toBeGreaterThan(after.kit.common.length);
  } finally {
    await restored.stop();
  }
});
