import { hash } from 'node:crypto';
import { createBrandWithKit, signIn, uniqueEmail, waitForKit } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { newBrand, newOwner, race, refusal, signedOut, site } from '../support/site';
import { mailsOf, officerToken, unzip } from './review-steps';

const owner = await newOwner();
const { id: brandId, kit } = await createBrandWithKit(owner);
const params = { brandId };
const officer = signedOut();
const APPROVAL = { decision: 'approved', name: 'Dana Reyes', title: 'Principal', comments: 'Fine.\nDecision: forged' };

const list = () => owner.call('GET /v1/compliance/:brandId', { params });
const decide = (token: string, body: object, client = officer) =>
  client.attempt('POST /v1/approve/:token', { params: { token }, body });

async function send(email = uniqueEmail('officer'), message = '') {
  const request = await owner.call('POST /v1/compliance/:brandId', { params, body: { email, message } });
  return { email, request, token: await officerToken(email) };
}

test('a brand without a kit, or a bad address, is refused', async () => {
  const empty = await newBrand();
  const body = { email: uniqueEmail() };
  expect(await empty.owner.attempt('POST /v1/compliance/:brandId', { params: empty.params, body })).toEqual(
    refusal(409, 'not been submitted'),
  );
  expect(await owner.attempt('POST /v1/compliance/:brandId', { params, body: { email: 'dana' } })).toEqual(
    refusal(400, 'email'),
  );
});

test('a double click sends one mail, a new link ends the old, and a link can be withdrawn', async () => {
  const email = uniqueEmail('officer');
  await race(2, () =>
    owner.attempt('POST /v1/compliance/:brandId', { params, body: { email: ` ${email.toUpperCase()}` } }),
  );
  expect(await mailsOf(email, 'compliance')).toHaveLength(1);
  expect((await list()).standing).toBe('waiting');
  const old = await officerToken(email);

  const { request, token } = await send(email, 'A reminder');
  expect(await decide(old, APPROVAL)).toEqual(refusal(410, 'newer one'));
  const withdraw = 'POST /v1/compliance/:brandId/requests/:requestId/withdraw';
  await owner.call(withdraw, { params: { brandId, requestId: request.id } });
  expect((await officer.fetch(`/v1/approve/${token}/files/bundle`)).status).toBe(410);
  expect(await list()).toMatchObject({
    standing: 'unsent',
    requests: [{ state: 'withdrawn' }, { state: 'withdrawn' }],
  });

  const other = await newBrand();
  const foreign = { params: { brandId: other.brandId, requestId: request.id } };
  expect((await other.owner.attempt('GET /v1/compliance/:brandId/requests/:requestId/record', foreign)).status).toBe(
    404,
  );
});

const returner = uniqueEmail('officer');

test('returning a kit needs comments, which reach the firm, and the record names a signed-in browser', async () => {
  const { token } = await send(returner);
  const body = { decision: 'returned', name: 'Dana Reyes' };
  expect(await decide(token, body)).toEqual(refusal(400, 'comments: must say what to change'));
  expect(await decide(token, { ...body, comments: 'Drop the tagline.' }, owner)).toEqual({ status: 200 });
  const { standing, requests } = await list();
  expect([standing, requests[0]?.outcome?.signed_in_as]).toEqual(['returned', `${owner.name} <${owner.email}>`]);
  expect((await mailsOf(owner.email, 'compliance-decision'))[0]?.text).toContain('Drop the tagline.');
});

test('nobody decides while impersonating', async () => {
  const { token } = await send();
  const impersonator = await signIn(site.url, site.superuser);
  await impersonator.call('POST /auth/impersonate', { body: { user_id: owner.id } });
  expect(await decide(token, APPROVAL, impersonator)).toEqual(refusal(403, 'impersonating'));
  expect((await list()).requests[0]?.state).toBe('waiting');
});

test('an officer approves one exact kit, once; its record can be verified, and outlives the kit', async () => {
  const { email, request, token } = await send(returner);
  const view = await officer.call('GET /v1/approve/:token', { params: { token } });
  expect((await officer.download(view.packet)).toString('latin1', 0, 5)).toBe('%PDF-');
  expect((await officer.download(view.styleguide.logos[0]?.svg?.url ?? '')).toString()).toContain('<svg');
  expect(view.files).toHaveLength(kit.common.length - 1);

  expect(await race(2, () => decide(token, APPROVAL))).toEqual([200, 200]);
  expect(await decide(token, { ...APPROVAL, decision: 'returned' })).toEqual(refusal(409, 'already been approved'));
  const ofRequest = { params: { brandId, requestId: request.id } };
  expect(await owner.attempt('POST /v1/compliance/:brandId/requests/:requestId/withdraw', ofRequest)).toEqual(
    refusal(409, 'that record stands'),
  );
  expect((await list()).standing).toBe('approved');

  await owner.call('POST /v1/brands/:brandId/regen', { params });
  await waitForKit(owner, brandId);
  const later = await list();
  expect([later.standing, later.requests[0]?.state, later.requests[0]?.is_current]).toEqual([
    'unsent',
    'approved',
    false,
  ]);

  const archive = unzip(await owner.download(`/v1/compliance/${brandId}/requests/${request.id}/record`));
  expect(JSON.parse(archive.text('record.json'))).toMatchObject({
    sent_to: email,
    via_outbox: true,
    is_draft: true,
    manifest_hash: hash('sha256', archive.text('files/manifest.json')),
    outcome: { ...APPROVAL, signed_in_as: null },
  });
  expect(archive.text('record.txt').match(/^Decision: .*/gm)).toEqual(['Decision: approved']);
  const sums = Object.entries(archive.files)
    .filter(([path]) => path.startsWith('files/'))
    .map(([path, bytes]) => `${hash('sha256', bytes)}  ${path}\n`);
  expect(sums).toHaveLength(view.files.length);
  expect(archive.text('SHA256SUMS')).toBe(sums.join(''));
  expect(unzip(await officer.download(view.record)).text('record.json')).toBe(archive.text('record.json'));
});
