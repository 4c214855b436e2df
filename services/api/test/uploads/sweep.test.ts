import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Config } from '@brandwright/config';
import { openDatabase } from '@brandwright/database';
import { createFirm, saveAnswers, sendUpload, signIn, startInstallation, uploadFile } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';

// Its own installation, since it is aged and started again.
const site = await startInstallation();
afterAll(() => site.stop());
const superuser = await signIn(site.url, site.superuser);
const { owner } = await createFirm(superuser);
const { id: brandId } = await owner.call('POST /v1/brands/start');
const DAY = 86_400_000;
const files = join(site.dataFolder, 'files');
const ofBrand = join(files, 'brands', brandId);

const file = { filename: 'form.pdf', content: '%PDF-1.4\n', purpose: 'asset' } as const;
const unfinished = () => sendUpload(owner, brandId, file);
const finished = async () => (await uploadFile(owner, brandId, file)).id;
const uploads = [
  { name: 'unfinished today', id: await unfinished(), days: 0.9 },
  { name: 'unfinished yesterday', id: await unfinished(), days: 1.1 },
  { name: 'unused for weeks', id: await finished(), days: 29 },
  { name: 'unused for a month', id: await finished(), days: 31 },
  { name: 'in the answers', id: await finished(), days: 31 },
  { name: 'in erased answers', id: await finished(), days: 31 },
  {
    name: 'never read',
    id: (await uploadFile(owner, brandId, { ...file, purpose: 'source' })).id,
    days: 1.1,
    kind: 'sources',
  },
];
await saveAnswers(owner, brandId, { brochure: `/v1/uploads/${uploads[5]?.id}/file` });
await saveAnswers(owner, brandId, {});
await saveAnswers(owner, brandId, { brochure: `/v1/uploads/${uploads[4]?.id}/file` });

const leftovers = [0.9, 1.1].flatMap((days) => [
  { days, path: join(files, 'brands', `${days}.part`), make: (path: string) => writeFile(path, 'half') },
  { days, path: join(site.env.TMPDIR ?? '', `brandwright-kit-${days}`), make: mkdir },
]);

const openSite = () => openDatabase(new Config(site.env), () => undefined);

test('a start sweeps what was abandoned, and nothing that is young or in use', async () => {
  await site.shutDown();
  const before = await openSite();
  for (const { id, days, kind = 'assets' } of uploads) {
    const then = Math.round(Date.now() - days * DAY);
    await before.query('update uploads set created_at = $2 where id = $1', [id, new Date(then)]);
    // An upload's time is part of its key.
    const parent = join(ofBrand, kind);
    const folder = (await readdir(parent)).find((name) => name.endsWith(id)) ?? '';
    await rename(join(parent, folder), join(parent, `${then}-${id}`));
  }
  await before.query('update sessions set expires_at = now() where user_id = $1', [owner.id]);
  await before.close();
  for (const { days, path, make } of leftovers) {
    await make(path);
    await utimes(path, new Date(), new Date(Date.now() - days * DAY));
  }

  // Shutting down waits for the sweeps.
  await site.restart();
  await site.shutDown();
  const after = await openSite();
  const { rows } = await after.query('select id from uploads');
  const { rows: sessions } = await after.query('select distinct user_id from sessions');
  await after.close();

  const stored = (await readdir(ofBrand, { recursive: true })).filter((path) => path.split('/').length > 2);
  const kept = ['unfinished today', 'unused for weeks', 'in the answers', 'in erased answers'];
  expect(uploads.filter(({ id }) => rows.some((row) => row.id === id)).map(({ name }) => name)).toEqual(kept);
  expect(uploads.filter(({ id }) => stored.some((path) => path.includes(id))).map(({ name }) => name)).toEqual(kept);
  expect(leftovers.map(({ path }) => existsSync(path))).toEqual([true, true, false, false]);
  expect(sessions).toEqual([{ user_id: superuser.id }]);
});
