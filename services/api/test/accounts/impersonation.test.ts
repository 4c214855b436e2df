import { createUser, saveAnswers, signIn, TEST_PASSWORD, uniqueEmail } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { MISSING_ID, newOwner, refusal, site, superuser } from '../support/site';

async function impersonate(userId: string) {
  const session = await signIn(site.url, site.superuser);
  await session.call('POST /auth/impersonate', { body: { user_id: userId } });
  return session;
}

test('that session acts as the target until it stops, and other sessions do not', async () => {
  const owner = await newOwner();
  const session = await impersonate(owner.id);
  expect(await session.call('GET /auth/user')).toMatchObject({ id: owner.id, type: 'owner', impersonating: true });
  expect(await owner.call('GET /auth/user')).toMatchObject({ id: owner.id, impersonating: false });
  expect(await superuser.call('GET /auth/user')).toMatchObject({ id: superuser.id, impersonating: false });

  await session.call('POST /auth/impersonate', { body: { user_id: null } });
  expect(await session.call('GET /auth/user')).toMatchObject({ id: superuser.id, impersonating: false });
});

test("it carries only the target's rights", async () => {
  const [owner, other] = [await newOwner(), await newOwner()];
  const session = await impersonate((await createUser(owner, owner.orgId, 'viewer')).id);
  expect((await session.attempt('GET /v1/outbox')).status).toBe(403);
  expect((await session.attempt('POST /v1/brands/start')).status).toBe(403);
  expect((await session.attempt('GET /v1/orgs/:orgId', { params: { orgId: other.orgId } })).status).toBe(404);
  expect((await session.attempt('POST /auth/impersonate', { body: { user_id: other.id } })).status).toBe(403);
});

test('it cannot change credentials, even with the password', async () => {
  const owner = await newOwner();
  const session = await impersonate(owner.id);
  const current_password = TEST_PASSWORD;
  expect(
    await session.attempt('POST /auth/password', { body: { current_password, password: 'another password' } }),
  ).toEqual(refusal(403, 'impersonating'));
  const input = { params: { userId: owner.id }, body: { current_password, email: uniqueEmail() } };
  expect(await session.attempt('POST /v1/users/:userId', input)).toEqual(refusal(403, 'impersonating'));
});

test('the log has its changes to the answers once, a restart, and its end by Logout', async () => {
  const owner = await newOwner();
  const { id } = await owner.call('POST /v1/brands/start');
  await saveAnswers(owner, id, { process: 'Own' });
  const session = await impersonate(owner.id);
  const actions = async () =>
    (await superuser.call('GET /v1/audit', { query: { org_id: owner.orgId } })).data
      .filter(({ acting_as }) => acting_as)
      .map(({ action }) => action);
  await saveAnswers(session, id, { process: 'Own' });
  expect(await actions()).toEqual([]);
  for (const answers of [{ process: 'A' }, { process: 'AB' }, {}]) await saveAnswers(session, id, answers);
  await session.call('POST /auth/logout');
  expect(await actions()).toEqual(['impersonation.stop', 'answers.erase', 'answers.change']);
});

test('a superuser and an unknown user cannot be impersonated', async () => {
  const colleague = await createUser(superuser, superuser.orgId, 'superuser');
  expect((await superuser.attempt('POST /auth/impersonate', { body: { user_id: colleague.id } })).status).toBe(403);
  expect((await superuser.attempt('POST /auth/impersonate', { body: { user_id: MISSING_ID } })).status).toBe(404);
});

test('it ends when the target is deactivated', async () => {
  const owner = await newOwner();
  const { id: userId } = await createUser(owner, owner.orgId, 'editor');
  const session = await impersonate(userId);
  await owner.call('POST /v1/users/:userId/deactivate', { params: { userId } });
  expect(await session.call('GET /auth/user')).toMatchObject({ id: superuser.id, impersonating: false });
});
