import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Config } from '@brandwright/config';
import { openDatabase } from '@brandwright/database';
import { createTestDatabase, signIn, spawnService, startInstallation } from '@brandwright/testing';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { runCommand } from './round-trip';

const stored = (name: string) => fileURLToPath(new URL(`stored/${name}`, import.meta.url));
const facts = JSON.parse(readFileSync(stored('format-1.json'), 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'bw-halves-'));
const [database, emptyDatabase] = [await createTestDatabase(), await createTestDatabase()];
const env = { DATA_DIR: join(folder, 'data'), DATABASE_URL: database?.url };
const [files, aside] = [join(env.DATA_DIR, 'files'), join(folder, 'aside')];
const idFile = join(files, 'installation-id');
afterAll(async () => {
  await Promise.all([database?.drop(), emptyDatabase?.drop()]);
  rmSync(folder, { recursive: true });
});

const restored = await runCommand('restore', env, stored('format-1.zip'));
cpSync(files, aside, { recursive: true });
afterEach(() => {
  const id = readId();
  rmSync(files, { recursive: true, force: true });
  cpSync(aside, files, { recursive: true });
  if (id) writeFileSync(idFile, id);
});

const readId = () => (existsSync(idFile) ? readFileSync(idFile, 'utf8').trim() : undefined);
const refusal = (pattern: RegExp) => ({ code: 1, output: expect.stringMatching(pattern) });

/** The smallest program that opens the data as the server does. */
async function open(changes = {}) {
  const program = spawnService('standalone', { ...env, ...changes }, 'admin-reset');
  return { code: await program.exited, output: program.output };
}

async function execute(statement: string) {
  const connection = await openDatabase(new Config(env), () => undefined);
  await connection.query(statement).finally(connection.close);
}

/** Runs with the settings of a database that is gone: an empty one on PostgreSQL, and none when embedded. */
async function withoutDatabase(work: (changes) => Promise<void>) {
  if (emptyDatabase) return work({ DATABASE_URL: emptyDatabase.url });
  const [place, kept] = [join(env.DATA_DIR, 'database'), join(folder, 'database')];
  renameSync(place, kept);
  // The rename back fails if a refused start has left a new database there.
  await work({}).finally(() => renameSync(kept, place));
}

test('a partial backup restores, and names what it lacks', () => {
  expect(restored).toEqual({ code: 0, output: expect.stringMatching(/missing: 200\.\nRestored \d+ rows and 9 files/) });
  expect(restored.output).toMatch(/^Missing: kits\/\S+ "style-guide\/harbor-and-pine-style-guide.pdf"$/m);
  expect(restored.output).not.toMatch(/"upload portrait|"[^" ]*site\.webmanifest/);
});

test('a start is refused without the files, with another id, and without the database', async () => {
  await withoutDatabase(async (changes) => expect(await open(changes)).toEqual(refusal(/^The database is missing/)));
  const id = readId();
  writeFileSync(idFile, crypto.randomUUID());
  expect(await open()).toEqual(refusal(new RegExp(`do not belong together[^]*write ${id} into`)));
  rmSync(files, { recursive: true });
  expect(await open()).toEqual(refusal(new RegExp(`^The files are missing[^]*write ${id} into`)));
});

test('a crash between the two writes of the id is made good, also in a restore over older files', async () => {
  const id = readId();
  await execute('update installation set is_paired = false');
  rmSync(idFile);
  expect([(await open()).code, readId()]).toEqual([0, id]);
  await execute("update installation set is_paired = false, replaces = 'older'");
  writeFileSync(idFile, 'older');
  expect([(await open()).code, readId()]).toEqual([0, id]);
});

test('data from before there was an id is refused when a half is lost or foreign, and else takes an id', async () => {
  await execute("drop table installation; delete from migrations where name like 'Installation%'");
  rmSync(idFile);
  await withoutDatabase(async (changes) => expect(await open(changes)).toEqual(refusal(/^The database is missing/)));

  rmSync(files, { recursive: true });
  const lost = await open();
  expect(lost).toEqual(refusal(/^The files are missing/));
  cpSync(join(aside, 'kits', facts.brandId), join(files, 'kits', crypto.randomUUID()), { recursive: true });
  expect(await open()).toEqual(refusal(/do not belong together/));

  cpSync(aside, files, { recursive: true });
  rmSync(idFile);
  expect(await open()).toEqual({ code: 0, output: expect.stringContaining('"missing":200') });
  expect(lost.output).toContain(`write ${readId()} into`);
});

test('files that are lost for good leave the answers and the pages', async () => {
  await (await startInstallation({ env })).stop();
  const id = readId();
  rmSync(files, { recursive: true });
  mkdirSync(files);
  writeFileSync(idFile, id);
  const site = await startInstallation({ env });
  try {
    const owner = await signIn(site.url, facts.owner);
    const [script] = /\/remotes\/shell\/[^"]+\.js/.exec(String(await owner.download('/')));
    expect((await owner.download(script)).length).toBeGreaterThan(0);
  } finally {
    await site.stop();
  }
});

test('a backup fails on a missing file or a wrong folder, and leaves nothing', async () => {
  const file = join(folder, 'backup.zip');
  expect(await runCommand('backup', env, file)).toEqual(refusal(/^Missing: [^]*style-guide.pdf[^]*No backup was made/));
  const DATA_DIR = join(folder, 'wrong');
  expect(await runCommand('backup', { ...env, DATA_DIR }, file)).toEqual(refusal(/Check DATA_DIR/));
  const id = readId();
  writeFileSync(idFile, 'another');
  expect(await runCommand('backup', env, file, '--partial')).toEqual(refusal(/do not belong together/));
  writeFileSync(idFile, id);
  expect(existsSync(file)).toBe(false);
});

test('a restore refuses rows without files and the files of another, and takes over its own under a new id', async () => {
  const target = { DATA_DIR: join(folder, 'target'), DATABASE_URL: emptyDatabase?.url };
  const rowsOnly = stored('edited/format-1.zip');
  expect(await runCommand('restore', target, rowsOnly)).toEqual(refusal(/rows but none of the \d+ files/));
  cpSync(files, join(target.DATA_DIR, 'files'), { recursive: true });
  expect(await runCommand('restore', target, rowsOnly, '--partial')).toEqual(refusal(/are another installation's/));
  expect(await runCommand('restore', target, stored('format-1.zip'))).toMatchObject({ code: 0 });
  expect(await open(target)).toMatchObject({ code: 0 });

  const id = readId();
  cpSync(join(target.DATA_DIR, 'files/installation-id'), idFile);
  expect(await open()).toEqual(refusal(/do not belong together/));
  writeFileSync(idFile, id);
});
