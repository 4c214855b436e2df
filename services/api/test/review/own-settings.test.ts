import { Config } from '@brandwright/config';
import { openDatabase } from '@brandwright/database';
import { Client, createBrandWithKit, createFirm, signIn, startInstallation, waitFor } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { refusal } from '../support/site';
import { startFakeCanva } from './fake-canva';
import { officerToken } from './review-steps';

const canva = await startFakeCanva();
const site = await startInstallation({
  env: { ...canva.env, APPROVAL_DAYS: '0.000000001', SHARE_DAYS: '0.000000001' },
});
afterAll(() => site.stop().finally(canva.stop));

const superuser = await signIn(site.url, site.superuser);
const { owner } = await createFirm(superuser);
const { id: brandId } = await createBrandWithKit(owner);
const params = { brandId };
const isConnected = async () => (await owner.call('GET /v1/canva')).connected;

/** Agrees on Canva's consent screen, and gives what the browser brings back. */
async function consent() {
  const { url } = await owner.call('POST /v1/canva/authorize', { body: { brand_id: brandId } });
  const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location') ?? '');
  expect(back.origin + back.pathname).toBe(`${site.url}/canva-auth`);
  return { code: back.searchParams.get('code') ?? '', state: back.searchParams.get('state') ?? '' };
}

async function upload() {
  await Promise.all([1, 2].map(() => owner.call('POST /v1/brands/:brandId/canva', { params })));
  return waitFor('the upload to Canva', async () => {
    const last = await owner.call('GET /v1/brands/:brandId/canva', { params });
    return last?.state !== 'running' && last;
  });
}

test("Canva's answer counts once, and only for the user who asked, in person", async () => {
  const forged = { ...(await consent()), code: 'made-up' };
  expect(await owner.attempt('POST /v1/canva/connect', { body: forged })).toEqual(refusal(400, 'no longer accepts'));

  const body = await consent();
  const other = await signIn(site.url, site.superuser);
  expect(await other.attempt('POST /v1/canva/connect', { body })).toEqual(refusal(400, 'not yours'));
  await other.call('POST /auth/impersonate', { body: { user_id: owner.id } });
  expect(await other.attempt('POST /v1/canva/connect', { body })).toEqual(refusal(403, 'impersonating'));
  expect(await isConnected()).toBe(false);

  expect(await owner.call('POST /v1/canva/connect', { body })).toEqual({ brand_id: brandId });
  expect(await owner.attempt('POST /v1/canva/connect', { body })).toEqual(refusal(400, 'too old'));
  expect(await isConnected()).toBe(true);
});

test('each logo arrives once, through a rate limit, two expired tokens and a failed import', async () => {
  canva.limitsRate = (number) => number === 3;
  canva.failsImport = (number) => number === 2;
  canva.expireAccess();
  const first = await upload();
  const { total } = first;
  expect(total).toBeGreaterThanOrEqual(8);
  expect(first).toMatchObject({
    state: 'failed',
    uploaded: total - 1,
    message: expect.stringContaining('Failed to import'),
  });
  expect([canva.received.length, new Set(canva.received).size]).toEqual([total, total]);

  canva.expireAccess();
  expect(await upload()).toEqual({ state: 'done', uploaded: total, total, message: null });
  expect(canva.received.slice(total)).toEqual([canva.received[1]]);
});

test('consent that ends on either side ends on both', async () => {
  canva.withdrawConsent();
  await owner.call('POST /v1/brands/:brandId/canva', { params });
  await waitFor('the connection to end', async () => !(await isConnected()));

  await owner.call('POST /v1/canva/connect', { body: await consent() });
  expect(await owner.call('POST /v1/canva/disconnect')).toEqual({ revoked: true });
  expect([canva.hasConsent(), await isConnected()]).toEqual([false, false]);
});

test('a user whom Canva no longer authorizes is asked to connect again', async () => {
  await owner.call('POST /v1/canva/connect', { body: await consent() });
  canva.expireAccess();
  canva.refusesUser = true;
  await owner.call('POST /v1/brands/:brandId/canva', { params });
  const { message } = await waitFor('the upload to fail', async () => {
    const last = await owner.call('GET /v1/brands/:brandId/canva', { params });
    return last?.state === 'failed' && last;
  }).finally(() => (canva.refusesUser = false));
  expect([message, await isConnected()]).toEqual([expect.stringContaining('connect again'), false]);
});

test('an expired link decides nothing', async () => {
  const email = 'officer@firm.example';
  await owner.call('POST /v1/compliance/:brandId', { params, body: { email } });
  const input = {
    params: { token: await officerToken(email, superuser) },
    body: { decision: 'approved', name: 'Dana' },
  };
  expect(await new Client(site.url).attempt('POST /v1/approve/:token', input)).toEqual(refusal(410, 'expired'));
  expect(await owner.call('GET /v1/compliance/:brandId', { params })).toMatchObject({
    standing: 'unsent',
    requests: [{ state: 'expired' }],
  });
});

test('an expired vendor link gives nothing, and the firm sees that it has expired', async () => {
  const { id, url } = await owner.call('POST /v1/brands/:brandId/shares', { params, body: { label: 'Printer' } });
  const token = url.split('/share/')[1] ?? '';
  const vendor = new Client(site.url);
  expect(await vendor.attempt('GET /v1/share/:token', { params: { token } })).toEqual(refusal(410, 'expired'));
  expect((await vendor.fetch(`/v1/share/${token}/files/bundle`)).status).toBe(410);
  expect(await owner.call('GET /v1/brands/:brandId/shares', { params })).toMatchObject([{ is_expired: true }]);
  await owner.call('POST /v1/brands/:brandId/shares/:shareId/revoke', { params: { brandId, shareId: id } });
});

test('Canva gets no logo of a returned kit, and a draft’s are named so', async () => {
  expect(canva.received.filter((name) => !name.startsWith('DRAFT '))).toEqual([]);
  await site.restart({ APPROVAL_DAYS: '1' });
  await owner.call('POST /v1/canva/connect', { body: await consent() });
  await owner.call('POST /v1/compliance/:brandId', { params, body: { email: 'officer@firm.example' } });
  await new Client(site.url).call('POST /v1/approve/:token', {
    params: { token: await officerToken('officer@firm.example', superuser) },
    body: { decision: 'returned', name: 'Dana', comments: 'Not this logo.' },
  });
  expect(await owner.attempt('POST /v1/brands/:brandId/canva', { params })).toEqual(refusal(409, 'returned'));
});

test('the database holds no usable secret, and itself refuses to alter a record', async () => {
  const { url } = await owner.call('POST /v1/brands/:brandId/shares', { params, body: { label: 'Printer' } });
  const secrets = [...canva.issued, url.split('/share/')[1], await officerToken('officer@firm.example', superuser)];
  await site.shutDown();

  const database = await openDatabase(new Config(site.env), () => undefined);
  try {
    for (const table of ['canva_connections', 'share_links', 'approval_requests']) {
      const { rows } = await database.query(`select * from ${table}`);
      expect(rows).not.toHaveLength(0);
      for (const secret of secrets) expect(JSON.stringify(rows)).not.toContain(secret);
    }
    for (const statement of [
      "update approval_requests set sent_to = 'other@firm.example'",
      "update approval_outcomes set decision = 'approved'",
      "update brand_versions set passages = '{}'",
      "update boards set passages = '{}'",
      'delete from approval_requests',
      'delete from approval_outcomes',
      'delete from return_lifts',
      'delete from self_approvals',
      'truncate brands cascade',
    ]) {
      await expect(database.query(statement)).rejects.toThrow('never altered or deleted');
    }

    await database.query("update orgs set name = 'Renamed Partners' where id = $1", [owner.orgId]);
    const found = await database.query("select id from brands where search_text like '%Renamed Partners'");
    expect(found.rows).toEqual([{ id: brandId }]);
  } finally {
    await database.close();
  }
});
