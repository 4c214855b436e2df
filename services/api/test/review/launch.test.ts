import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createBrandWithKit, readBrand, uploadFile } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { logoPicture } from '../support/pictures';
import { newBrand, refusal, signedOut, superuser } from '../support/site';
import { mailsOf, unzip } from './review-steps';

const { owner, brandId, params } = await newBrand();
const logo = await uploadFile(owner, brandId, { filename: 'logo.png', content: await logoPicture().png().toBuffer() });
const brand = await createBrandWithKit(owner, { ...SAMPLE_ANSWERS.harborAndPine, logo });
const vendor = signedOut();

async function share(label: string) {
  const link = await owner.call('POST /v1/brands/:brandId/shares', { params, body: { label } });
  const token = link.url.split('/share/')[1] ?? '';
  return { ...link, token, view: await vendor.call('GET /v1/share/:token', { params: { token } }) };
}

test("a vendor gets every picture and file by the link alone, but not the firm's notes or findings", async () => {
  const { token, view } = await share('Printer');
  const text = JSON.stringify(view);
  expect(text).not.toMatch(/\/v1\/(brands|uploads|kits)\//);
  const pictures = new Set(text.match(/\/v1\/share\/[\w-]+\/pictures\/\w+/g));
  expect(pictures.size).toBeGreaterThan(10);
  for (const url of [view.styleguide.logos[0]?.png.url, view.styleguide.patterns[0]?.link]) {
    expect((await vendor.fetch(url ?? '')).headers.get('content-type')).toMatch(/^image\//);
  }
  expect((await vendor.fetch(`/v1/share/${token}/pictures/${logo.id}`)).status).toBe(404);

  expect(brand.styleguide?.people[0]?.bio).not.toBe('');
  expect(view.styleguide.people.map(({ bio }) => bio).join('')).toBe('');
  expect((await vendor.fetch(`/v1/share/${token}/files/compliance-packet`)).status).toBe(404);
  const expected = brand.kit.common.filter(({ id }) => !['bundle', 'compliance-packet'].includes(id));
  const { files, text: read } = unzip(await vendor.download(view.bundle ?? ''));
  const [first, ...rest] = Object.entries(files).map(([path, bytes]) => [path, bytes.length]);
  expect(rest).toEqual(expected.map(({ path, size }) => [path, size]));
  expect([view.standing, view.is_draft, first?.[0]]).toEqual(['unsent', true, '00-DRAFT-read-first.txt']);
  expect(read('00-DRAFT-read-first.txt')).toContain('not been approved');
  const single = await vendor.fetch(`/v1/share/${token}/files/captions-txt`);
  expect(single.headers.get('content-disposition')).toMatch(/filename="?DRAFT-/);
});

test('revoking a link ends it at once, and no other', async () => {
  const [ended, kept] = [await share('Old designer'), await share('New designer')];
  const other = await newBrand();
  const revoke = 'POST /v1/brands/:brandId/shares/:shareId/revoke';
  await other.owner.call(revoke, { params: { brandId: other.brandId, shareId: kept.id } });
  await owner.call(revoke, { params: { brandId, shareId: ended.id } });

  expect(await vendor.attempt('GET /v1/share/:token', { params: ended })).toEqual(refusal(404, 'revoked'));
  for (const url of [ended.view.bundle, ended.view.styleguide.logos[0]?.png.url]) {
    expect((await vendor.fetch(url ?? '')).status).toBe(404);
  }
  const links = await owner.call('GET /v1/brands/:brandId/shares', { params });
  expect(links.map(({ label }) => label)).toEqual(['New designer', 'Printer']);
  expect(links[0]).toEqual({
    id: kept.id,
    label: kept.label,
    own_files: [],
    created_at: kept.created_at,
    expires_at: kept.expires_at,
    is_expired: false,
    opened_at: expect.any(String),
  });
});

test('choosing a partner with no address set asks the provider, once, for an introduction', async () => {
  const { website } = await owner.call('GET /v1/partners');
  const choose = (provider = '') => owner.call('POST /v1/brands/:brandId/setprovider', { params, body: { provider } });
  await choose('My nephew');
  expect((await readBrand(owner, brandId)).provider).toBe('My nephew');
  await choose(website[1]?.name);
  await choose(website[1]?.name);
  const mails = await mailsOf(superuser.email, 'website-choice');
  expect(mails.filter(({ text }) => text.includes(brandId))).toHaveLength(1);
});

test('without its settings, Canva says so', async () => {
  expect(await owner.call('GET /v1/canva')).toEqual({ available: false, connected: false });
  expect(await owner.attempt('POST /v1/canva/authorize')).toEqual(refusal(409, 'not set up'));
});
