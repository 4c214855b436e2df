import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import {
  createBrandWithBoards,
  createFirm,
  readOutbox,
  signIn,
  startInstallation,
  uploadFile,
  waitForKit,
} from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { change, submit, uploadPhoto } from '../boards/support';

// Its own installation, since a stored file has to be spoiled.
const site = await startInstallation();
afterAll(() => site.stop());
const superuser = await signIn(site.url, site.superuser);
const { owner } = await createFirm(superuser);
const { id: brandId } = await owner.call('POST /v1/brands/start');
const params = { brandId };

const [image, picture] = [await uploadPhoto(owner, brandId, 'me.jpg'), await uploadPhoto(owner, brandId, '📷.png')];
const socials = [{ key: 'linkedin', value: 'linkedin.com/in/x?locale=ko&view=full' }];
const people = [{ name: 'Min Kim (김민준)', title: 'µCap Analyst', image, socials }];
const { boards } = await createBrandWithBoards(owner, { ...SAMPLE_ANSWERS.harborAndPine, people });
const board = await change(owner, boards[0], { kind: 'images', urls: [picture.url] });

const stored = (await readdir(site.dataFolder, { recursive: true, withFileTypes: true }))
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => join(parentPath, name))
  .filter((path) => path.includes(image.id));
const intact = await Promise.all(stored.map((path) => readFile(path)));

const alerts = async () =>
  (await readOutbox(superuser, site.superuser.email)).filter(({ subject }) => subject.endsWith('lacks some files'));
const download = ({ common }, id) => owner.download(common.find((asset) => asset.id === id).download);

test('a kit comes without the files that failed, and firm and operator are told which', async () => {
  for (const path of stored) await writeFile(path, 'spoiled');
  await submit(owner, board);
  const kit = await waitForKit(owner, brandId, { mayLack: true });

  const ids = ['style-guide-pdf', 'bio-min-kim-pdf', 'presentation-pptx', 'website-zip'];
  expect(kit.missing.map(({ id }) => id)).toEqual(ids);
  const zip = unzipSync(await download(kit, 'bundle'));
  expect(Object.keys(zip)).toContain('business-cards/harbor-and-pine-business-card-min-kim.pdf');
  for (const { label, path } of kit.missing) {
    expect(zip[path]).toBeUndefined();
    expect(strFromU8(zip['read-me.txt'])).toContain(`${label}: ${path}`);
  }

  expect(site.output).toMatch(new RegExp(`${kit.kit.id}.*style-guide\\.pdf: .*${image.id}`));
  expect(await alerts()).toMatchObject([{ text: expect.stringContaining('Style guide; Bio sheet') }]);
});

test('an added file keeps the list, takes a name that Windows allows, and alerts nobody again', async () => {
  const { url } = await uploadFile(owner, brandId, { filename: 'Aux.pdf', content: '%PDF-1.4\n', purpose: 'asset' });
  await owner.call('POST /v1/assets/:brandId/add', { params, body: { files: [{ url }] } });
  const kit = await waitForKit(owner, brandId, { mayLack: true });
  expect(kit.missing).toHaveLength(4);
  expect(Object.keys(unzipSync(await download(kit, 'bundle')))).toContain('your-files/aux_.pdf');
  expect(await alerts()).toHaveLength(1);
});

test('regenerating tries again', async () => {
  for (const [index, path] of stored.entries()) await writeFile(path, intact[index]);
  await owner.call('POST /v1/brands/:brandId/regen', { params });
  const kit = await waitForKit(owner, brandId);
  expect(kit.missing).toEqual([]);
  expect(kit.common.find(({ id }) => id === 'bio-min-kim-pdf').thumbnail).not.toBeNull();
  expect(strFromU8(await download(kit, 'read-me'))).not.toContain('Missing');
});

test('a browser gets a block of the fallback font, and no other part of it', async () => {
  const font = await owner.download('/v1/fonts/fallback-700-ae.ttf');
  expect(Buffer.from(font).includes('glyf')).toBe(true);
  expect(font.length).toBeGreaterThan(20_000);
  expect(font.length).toBeLessThan(150_000);
  expect((await owner.fetch('/v1/fonts/fallback-700-1.ttf')).status).toBe(404);
});
