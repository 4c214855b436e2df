import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { createFirm, readBrand, saveAnswers, sendUpload, signIn, startInstallation } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { runCommand } from './round-trip';

// `show fsync` says "on" even when nothing is synced, so these tests follow the calls themselves.
const folder = mkdtempSync(join(tmpdir(), 'bw-syncs-'));
const SYNC_RECORD = join(folder, 'record');
const NODE_OPTIONS = `--import ${new URL('record-syncs.mjs', import.meta.url)}`;
const site = await startInstallation({
  dataFolder: join(folder, 'data'),
  env: { DATABASE_URL: undefined, NODE_OPTIONS, SYNC_RECORD },
});
afterAll(async () => {
  await site.stop();
  rmSync(folder, { recursive: true });
});

const readRecord = () => readFileSync(SYNC_RECORD, 'utf8').split('\n');
const forget = () => writeFileSync(SYNC_RECORD, '');
const act = (name: 'sync' | 'rename', path: string) => `${name} ${statSync(path).ino}`;
const within = (top: string) => readdirSync(top, { recursive: true }).map((name) => join(top, name));
const filesIn = (top: string) => within(top).filter((path) => statSync(path).isFile());

/** Its bytes were synced before it got its name, that name afterwards, and so was each name on the way from `top`. */
function expectLasting(path: string, top: string, record = readRecord()) {
  const renamedAt = record.lastIndexOf(act('rename', path));
  expect(renamedAt).toBeGreaterThan(0);
  expect(record.slice(0, renamedAt)).toContain(act('sync', path));
  expect(record.slice(renamedAt)).toContain(act('sync', dirname(path)));
  for (let step = path; step !== top; step = dirname(step)) expect(record).toContain(act('sync', dirname(step)));
}

function countLogSyncs(dataFolder: string) {
  const syncs = filesIn(join(dataFolder, 'database/pg_wal')).map((path) => act('sync', path));
  return readRecord().filter((line) => syncs.includes(line)).length;
}

const { owner } = await createFirm(await signIn(site.url, site.superuser));
const { id: brandId } = await owner.call('POST /v1/brands/start');

test('a first start syncs the new database before it takes its name, and the files', () => {
  const [database, record] = [join(site.dataFolder, 'database'), readRecord()];
  expectLasting(database, dirname(site.dataFolder));
  const before = new Set(record.slice(0, record.indexOf(act('rename', database))));
  // Tables below 10000 are PostgreSQL's own, which a new database has from the start.
  const original = within(database).filter((path) => /\/(\d{1,4}|PG_VERSION|pg_control|base|global)$/.test(path));
  expect(original.length).toBeGreaterThan(300);
  expect(original.filter((path) => !before.has(act('sync', path))).map((path) => relative(database, path))).toEqual([]);
  for (const path of filesIn(join(site.dataFolder, 'files'))) expectLasting(path, site.dataFolder, record);
});

test('each save is synced before it is acknowledged', async () => {
  for (let keystroke = 1; keystroke <= 20; keystroke++) {
    forget();
    await saveAnswers(owner, brandId, { keystroke });
    expect(countLogSyncs(site.dataFolder)).toBeGreaterThan(0);
  }
});

test('so is an upload, with its new folders', async () => {
  forget();
  await sendUpload(owner, brandId, { filename: 'notes.pdf', content: '%PDF-1.7', purpose: 'asset' });
  const [upload] = filesIn(join(site.dataFolder, 'files/brands'));
  expectLasting(upload, site.dataFolder);
});

test.each(['sync', 'write'])('a failed %s is not acknowledged, ends the process, and loses nothing', async (call) => {
  await saveAnswers(owner, brandId, { keystroke: 21, kept: call });
  writeFileSync(`${SYNC_RECORD}.${call}`, '');
  await expect(saveAnswers(owner, brandId, { keystroke: 22, kept: call })).rejects.toThrow();
  expect(await site.shutDown()).toBe(1);
  expect(site.output).toMatch(/cannot go on .*i\/o error/i);

  rmSync(`${SYNC_RECORD}.${call}`);
  await site.restart();
  expect(JSON.parse((await readBrand(owner, brandId)).survey_answers).kept).toBe(call);
});

test('a backup and a restore are synced before they report', async () => {
  const [file, DATA_DIR] = [join(folder, 'backup.zip'), join(folder, 'restored')];
  await site.shutDown();
  forget();
  expect(await runCommand('backup', site.env, file)).toMatchObject({ code: 0 });
  expectLasting(file, folder);

  forget();
  expect(await runCommand('restore', { ...site.env, DATA_DIR }, file)).toMatchObject({ code: 0 });
  const record = readRecord();
  for (const path of [join(DATA_DIR, 'database'), ...filesIn(join(DATA_DIR, 'files'))]) {
    expectLasting(path, folder, record);
  }
  expect(countLogSyncs(DATA_DIR)).toBeGreaterThan(0);
});
