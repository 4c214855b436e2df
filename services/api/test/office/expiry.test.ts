import { Config } from '@brandwright/config';
import { openDatabase } from '@brandwright/database';
import { Client, createFirm, readMailedLink, signIn, startInstallation, uniqueEmail } from '@brandwright/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';

const site = await startInstallation();
const superuser = await signIn(site.url, site.superuser);
const stranger = new Client(site.url);
afterAll(() => site.stop());

/** One of everything that expires. */
async function prepare() {
  const { id: orgId, owner } = await createFirm(superuser);
  const body = { type: 'viewer' as const, name: 'Pat Quinn', email: uniqueEmail() };
  const invited = await owner.call('POST /v1/orgs/:orgId/users', { params: { orgId }, body });
  await stranger.call('POST /v1/users/reset', { body: { email: owner.email } });
  const impersonator = await signIn(site.url, site.superuser);
  await impersonator.call('POST /auth/impersonate', { body: { user_id: owner.id } });
  return { owner, invited, impersonator, reset: await readMailedLink(superuser, owner.email, 'reset') };
}

const [young, old] = [await prepare(), await prepare()];

// Each is aged by most of its lifetime, or by just over it, so the lifetimes themselves are tested.
beforeAll(async () => {
  await site.shutDown();
  const database = await openDatabase(new Config(site.env), () => undefined);
  for (const [{ owner, invited }, share] of [
    [young, 0.8],
    [old, 1.01],
  ] as const) {
    const age = (table: string, column: string, lifetime: string, key: string, id: string) =>
      database.query(`update ${table} set ${column} = ${column} - interval '${lifetime}' * $1 where ${key} = $2`, [
        share,
        id,
      ]);
    await age('account_links', 'expires_at', '14 days', 'user_id', invited.id);
    await age('account_links', 'expires_at', '60 minutes', 'user_id', owner.id);
    await age('sessions', 'expires_at', '30 days', 'user_id', owner.id);
    await age('sessions', 'impersonation_ends_at', '1 hour', 'impersonated_user_id', owner.id);
  }
  await database.close();
  await site.restart();
});

const statuses = (attempt: (things: typeof young) => Promise<{ status: number }>) =>
  Promise.all([young, old].map(async (things) => (await attempt(things)).status));
const password = 'a brand new password';

test('an impersonation lasts an hour, and then the session is its holder’s again', async () => {
  expect(await young.impersonator.call('GET /auth/user')).toMatchObject({ id: young.owner.id, impersonating: true });
  expect(await old.impersonator.call('GET /auth/user')).toMatchObject({ id: superuser.id, impersonating: false });
  const query = { org_id: old.owner.orgId, q: 'ran out' };
  await old.impersonator.call('GET /auth/user');
  expect((await superuser.call('GET /v1/audit', { query })).data).toMatchObject([{ action: 'impersonation.stop' }]);
});

test('a session lasts 30 days', async () => {
  expect(await statuses(({ owner }) => owner.attempt('GET /auth/user'))).toEqual([200, 401]);
});

test('an invite lasts 14 days, and can then be resent', async () => {
  const accept = (invited: typeof old.invited) =>
    stranger.attempt('POST /auth/register', { body: { ...invited, password } });
  expect(await statuses(({ invited }) => accept(invited))).toEqual([200, 404]);
  const resent = await superuser.call('POST /v1/users/:userId/invite', { params: { userId: old.invited.id } });
  expect((await accept(resent)).status).toBe(200);
});

test('a reset link lasts an hour', async () => {
  const reset = ({ reset: { token } }: typeof old) =>
    stranger.attempt('POST /auth/reset', { body: { token, password } });
  expect(await statuses(reset)).toEqual([200, 404]);
});
