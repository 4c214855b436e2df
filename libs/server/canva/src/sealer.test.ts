import { mkdtemp, open, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Config } from '@brandwright/config';
import { afterAll, expect, jest, test } from '@jest/globals';
import { Sealer } from './sealer';

const DATA_DIR = await mkdtemp(join(tmpdir(), 'sealer-'));
afterAll(() => rm(DATA_DIR, { recursive: true }));
const sealer = (SECRETS_KEY?: string) => new Sealer(new Config({ DATA_DIR, SECRETS_KEY }));

test('a secret opens only unaltered, with its key, for its owner', async () => {
  const key = 'k'.repeat(32);
  const sealed = await sealer(key).seal('refresh-token', 'pat');
  expect(Buffer.from(sealed, 'base64url').toString()).not.toContain('refresh-token');
  expect(await sealer(key).open(sealed, 'pat')).toBe('refresh-token');
  expect(await sealer(key).open(sealed, 'sam')).toBeNull();
  expect(await sealer(key).open(sealed.slice(0, -4), 'pat')).toBeNull();
  expect(await sealer('x'.repeat(32)).open(sealed, 'pat')).toBeNull();
  expect(await readdir(DATA_DIR)).toEqual([]);
});

test('without the setting, processes that start together share one private key file', async () => {
  const sealed = await Promise.all(['a', 'b', 'c'].map((secret) => sealer().seal(secret, 'pat')));
  expect(await Promise.all(sealed.map((value) => sealer().open(value, 'pat')))).toEqual(['a', 'b', 'c']);
  expect(await readdir(DATA_DIR)).toEqual(['secrets.key']);
  expect((await stat(join(DATA_DIR, 'secrets.key'))).mode & 0o777).toBe(0o600);
});

test('the key file and its name are synced before anything is sealed with it', async () => {
  await rm(join(DATA_DIR, 'secrets.key'));
  const handle = await open(DATA_DIR);
  const handles = Object.getPrototypeOf(handle);
  await handle.close();
  const [synced, sync] = [[], handles.sync];
  const spy = jest.spyOn(handles, 'sync').mockImplementation(async function () {
    await sync.call(this);
    synced.push((await this.stat()).ino);
  });
  await sealer().seal('refresh-token', 'pat');
  spy.mockRestore();
  expect(synced).toEqual([(await stat(join(DATA_DIR, 'secrets.key'))).ino, (await stat(DATA_DIR)).ino]);
});
