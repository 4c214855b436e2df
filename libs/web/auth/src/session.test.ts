import { request, refreshed } from '@brandwright/api-client';
import { fakeApi, refusal } from '@brandwright/ui/testing';
import { expect, test } from '@jest/globals';
import { getAuth, initializeAuth, refreshUser } from '.';

const user = { id: 'u1', org_id: 'o1' };
const firmWith = (teamMembers) => ({ data: { id: 'o1', brands: [], subscription: { teamMembers } } });

async function start(lookup) {
  const api = fakeApi({ 'GET /v1/config': { data: {} }, 'GET /auth/user': lookup, 'GET /v1/orgs/o1': firmWith(1) });
  await initializeAuth();
  return api;
}

test('only a 401 means signed out: a failing server is an error to try again', async () => {
  await start(refusal(503, 'Down for now.'));
  expect(getAuth()).toMatchObject({ initialized: false, error: 'Down for now.' });
  await start(refusal(401, 'Please sign in.'));
  expect(getAuth()).toMatchObject({ initialized: true, user: null, error: null });
});

test('a signed-in user stays through a failed lookup', async () => {
  const api = await start({ data: user });
  api.replies['GET /auth/user'] = refusal(503, 'Down for now.');
  await refreshUser();
  expect(getAuth()).toMatchObject({ user, error: null, firm: { id: 'o1' } });
});

test("the user's own firm follows any change", async () => {
  const api = await start({ data: user });
  Object.assign(api.replies, { 'POST /v1/users/u2/revoke': {}, 'GET /v1/orgs/o1': firmWith(0) });
  await request('POST /v1/users/:userId/revoke', { params: { userId: 'u2' } }).then(refreshed);
  expect(getAuth().firm?.subscription.teamMembers).toBe(0);
});
