import { hash } from 'node:crypto';
import type { AssetList } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createBrandWithKit, readBrand, uploadFile, waitForKit } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { NAVY_SHAPE, showsSomething, svg } from '../support/pictures';
import { newBrand, newOwner, race, refusal } from '../support/site';

const owner = await newOwner();
const { kit, ...brand } = await createBrandWithKit(owner);
const params = { brandId: brand.id };

const bundleOf = ({ common }: AssetList) => common.find(({ id }) => id === 'bundle')?.download ?? '';

test('the bundle holds exactly the listed files, as they download and as its manifest says', async () => {
  const zip = unzipSync(await owner.download(bundleOf(kit)));
  const files = kit.common.filter(({ id }) => id !== 'bundle');
  expect(Object.keys(zip).sort()).toEqual(files.map(({ path }) => path).sort());

  const manifest = JSON.parse(Buffer.from(zip['manifest.json'] ?? []).toString());
  for (const { path, size, download } of files) {
    const bytes = await owner.download(download);
    const sha256 = hash('sha256', bytes);
    expect([path, bytes.length, sha256]).toEqual([path, size, hash('sha256', zip[path] ?? '')]);
    if (path !== 'manifest.json')
      expect(manifest.files).toContainEqual(expect.objectContaining({ path, size, sha256 }));
  }
});

test('the kit has a style guide, the logo in three formats, and the chosen palette', async () => {
  const zip = Object.entries(unzipSync(await owner.download(bundleOf(kit))));
  const texts = (pattern: RegExp) =>
    zip.filter(([path]) => pattern.test(path)).map(([, bytes]) => Buffer.from(bytes).toString());
  expect(texts(/style-guide\.pdf$/).map((text) => text.slice(0, 5))).toEqual(['%PDF-']);
  for (const format of ['svg', 'png', 'jpg']) expect(texts(new RegExp(`logo.*\\.${format}$`))).not.toHaveLength(0);
  for (const hex of Object.values(brand.styleguide?.colors ?? { missing: 'colours' })) {
    expect(
      texts(/\.css$/)
        .join()
        .toLowerCase(),
    ).toContain(hex.toLowerCase());
  }
});

test('every PDF and picture has a thumbnail', async () => {
  const pictured = kit.common.filter(({ type }) => type === 'pdf' || type === 'image');
  expect(pictured.filter(({ thumbnail }) => !thumbnail)).toEqual([]);
  for (const { id, thumbnail } of pictured.filter(({ id }) => /style-guide|packet|logo-.*-pdf/.test(id))) {
    expect([id, thumbnail && (await showsSomething(await owner.download(thumbnail)))]).toEqual([id, true]);
  }
});

test('files come as attachments under their own names, private and never sniffed', async () => {
  const response = await owner.fetch(bundleOf(kit));
  await response.arrayBuffer();
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'application/zip',
    'content-disposition': expect.stringMatching(/^attachment; filename=harbor-.*\.zip$/),
    'cache-control': expect.stringContaining('private'),
    'x-content-type-options': 'nosniff',
  });
});

const BROCHURE = '%PDF-1.4\n% Our own file\n';
const find = ({ common }: AssetList, id: string) => common.find((asset) => asset.id === id);
const upload = (filename: string, content: string) =>
  uploadFile(owner, brand.id, { filename, content, purpose: 'asset' });
const unzip = async (list: AssetList) => unzipSync(await owner.download(bundleOf(list)));
const textOf = (bytes?: Uint8Array) => Buffer.from(bytes ?? []).toString();

test("replaced and added files make a new kit, whose bundle and manifest hold them, and leave the old one's", async () => {
  const [guide, picture] = [await upload('guide.pdf', BROCHURE), await upload('art.svg', svg(NAVY_SHAPE))];
  const body = { asset_id: 'style-guide-pdf', url: guide.url, filename: 'guide.pdf' };
  expect(await race(2, () => owner.attempt('POST /v1/assets/:brandId/override', { params, body }))).toEqual([200, 200]);
  const files = [picture, guide].map(({ url }) => ({ url, filename: '../../Nguyễn <1>.exe' }));
  await owner.call('POST /v1/assets/:brandId/add', { params, body: { files } });

  const changed = await waitForKit(owner, brand.id);
  const zip = await unzip(changed);
  const own = changed.common.filter(({ origin }) => origin !== 'generated');
  expect(own.map(({ path, origin }) => [path, origin, textOf(zip[path])]).sort()).toEqual([
    [find(kit, 'style-guide-pdf')?.path, 'replaced', BROCHURE],
    ['your-files/nguyen-1.pdf', 'added', BROCHURE],
    ['your-files/nguyen-1.svg', 'added', svg(NAVY_SHAPE)],
  ]);
  expect(JSON.parse(textOf(zip['manifest.json'])).files).toEqual(
    expect.arrayContaining(
      own.map(({ path, label, origin, size }) => ({
        path,
        label,
        origin,
        size,
        sha256: hash('sha256', zip[path] ?? ''),
      })),
    ),
  );
  expect(changed.kit?.manifest_hash).toBe(hash('sha256', zip['manifest.json'] ?? ''));
  expect(changed.kit?.manifest_hash).not.toBe(kit.kit?.manifest_hash);
  expect(await showsSomething(await owner.download(find(changed, `added-${picture.id}`)?.thumbnail ?? ''))).toBe(true);
  expect(await owner.download(find(kit, 'style-guide-pdf')?.download ?? '')).toHaveLength(
    find(kit, 'style-guide-pdf')?.size ?? 0,
  );
});

test("regenerating an unchanged brand makes nothing anew but its manifest, and keeps the firm's own files", async () => {
  const list = () => owner.call('GET /v1/assets/:brandId', { params });
  const before = await list();
  expect(await race(2, () => owner.attempt('POST /v1/brands/:brandId/regen', { params }))).toEqual([200, 200]);
  const fresh = await waitForKit(owner, brand.id);
  const outline = ({ common }: AssetList) => common.map(({ id, origin }) => [id, origin]);
  expect(outline(fresh)).toEqual(outline(before));
  const hashes = async (list: AssetList) =>
    JSON.parse(textOf(await owner.download(find(list, 'manifest')?.download ?? ''))).files;
  expect(await hashes(fresh)).toEqual(await hashes(before));
  expect(fresh.progress).toBeNull();
  expect(fresh.kit?.manifest_hash).not.toBe(before.kit?.manifest_hash);
  expect((await readBrand(owner, brand.id)).styleguide).toEqual(brand.styleguide);
});

test('reverting brings back the generated file, and removes an added one', async () => {
  const { common } = await owner.call('GET /v1/assets/:brandId', { params });
  for (const { id } of common.filter(({ origin }) => origin !== 'generated')) {
    await owner.call('POST /v1/assets/:brandId/revert', { params, body: { asset_id: id } });
  }
  const reverted = await waitForKit(owner, brand.id);
  expect(reverted.common.map(({ path }) => path)).toEqual(kit.common.map(({ path }) => path));
  expect(find(reverted, 'style-guide-pdf')).toMatchObject({
    origin: 'generated',
    size: find(kit, 'style-guide-pdf')?.size,
  });
});

test("an override takes only this brand's uploads, and never the kit's own records", async () => {
  const other = await newBrand();
  const foreign = await uploadFile(other.owner, other.brandId, {
    filename: 'a.pdf',
    content: BROCHURE,
    purpose: 'asset',
  });
  const { url } = await upload('a.pdf', BROCHURE);
  const override = (asset_id: string, address: string) =>
    owner.attempt('POST /v1/assets/:brandId/override', { params, body: { asset_id, url: address, filename: 'a.pdf' } });
  for (const address of [foreign.url, 'not an upload']) {
    expect(await override('style-guide-pdf', address)).toMatchObject(refusal(400, /upload of this brand/));
  }
  for (const id of ['bundle', 'manifest', 'compliance-packet']) {
    expect(await override(id, url)).toMatchObject(refusal(400, /cannot be replaced/));
  }
  expect(await override('missing', url)).toMatchObject(refusal(400, /not a file of this kit/));
});

test("a firm's own logo and photograph, and text pasted from a PDF, reach the kit", async () => {
  const firm = await newBrand();
  const supplied = svg(NAVY_SHAPE);
  const logo = await uploadFile(firm.owner, firm.brandId, { filename: 'ours.svg', content: supplied });
  const portrait = await sharp({ create: { width: 600, height: 800, channels: 3, background: '#a86' } })
    .jpeg()
    .toBuffer();
  const image = await uploadFile(firm.owner, firm.brandId, {
    filename: 'me.jpg',
    content: portrait,
    purpose: 'avatar',
  });
  const sample = SAMPLE_ANSWERS.nguyenOkafor;
  const people = (sample.people as object[]).map((person) => ({
    ...person,
    image,
    bio: 'Pasted\u0000 from\u000B a\f PDF \ud83d',
  }));

  const made = await createBrandWithKit(firm.owner, { ...sample, logo, people, disclosure: 'One\u0000\r\nTwo #1 $*@' });
  expect(made.styleguide).toMatchObject({
    disclosure: 'One\nTwo #1 $*@',
    people: people.map(() => ({ image: { url: image.url } })),
  });
  expect(made.styleguide?.logos[0]?.layout).toBe('uploaded');
  const zip = unzipSync(await firm.owner.download(bundleOf(made.kit)));
  const asSupplied = Object.entries(zip).filter(([path]) => path.includes('as-supplied'));
  expect(asSupplied.map(([path]) => path)).toEqual([expect.stringMatching(/\.svg$/)]);
  expect(Buffer.from(asSupplied[0]?.[1] ?? []).toString()).toBe(supplied);
});
