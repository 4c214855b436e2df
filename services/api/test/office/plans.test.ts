import { createFirm, createUser, readOutbox, signIn } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { race, refusal, site, superuser } from '../support/site';

const tenantAdmin = await createUser(superuser, superuser.orgId, 'tenant_admin');

async function newFirm() {
  const firm = await createFirm(superuser);
  const params = { orgId: firm.id };
  return { ...firm, params, billing: () => firm.owner.call('GET /v1/orgs/:orgId/billing', { params }) };
}

const close = (staff: typeof superuser, request: string | undefined, state: string) =>
  staff.attempt('POST /v1/requests/:request/close', { params: { request }, body: { state } });

test('without Stripe, a double click on Upgrade is one request, which only a superuser grants', async () => {
  const { owner, name, params, billing } = await newFirm();
  const replies = await Promise.all([1, 2, 3].map(() => owner.call('POST /stripe/upgrade/:orgId', { params })));
  for (const reply of replies)
    expect(reply).toEqual({ outcome: 'requested', url: null, message: "We'll get in touch shortly!" });
  const { data: requests } = await tenantAdmin.call('GET /v1/requests', { query: { q: name, state: 'open' } });
  expect(requests).toMatchObject([{ kind: 'upgrade', requester: `Olive Marsh <${owner.email}>` }]);
  const { data: mail } = await superuser.call('GET /v1/outbox', { query: { q: `${name} asks` } });
  expect(mail.filter(({ to }) => to === superuser.email)).toHaveLength(1);
  expect((await billing()).tier).toBe('essential');

  expect((await close(tenantAdmin, requests[0]?.id, 'done')).status).toBe(403);
  expect(await race(2, () => close(superuser, requests[0]?.id, 'done'))).toEqual([200, 409]);
  expect(await billing()).toMatchObject({ mode: 'requests', tier: 'professional', requests: [{ state: 'done' }] });
  expect((await readOutbox(superuser, owner.email)).map(({ template }) => template)).toEqual(['upgrade', 'invite']);
  expect(await owner.attempt('POST /stripe/upgrade/:orgId', { params })).toEqual(refusal(409, 'already'));
});

test("a superuser sets the plan and the cap apart, and a cap never lowers the plan's seats", async () => {
  const { params } = await newFirm();
  const seats = async (body: object) =>
    (await superuser.call('POST /v1/orgs/:orgId/plan', { params, body })).maxTeamMembers;
  expect(await seats({ seat_cap: 4 })).toBe(4);
  expect(await seats({ tier: 'professional' })).toBe(5);
  expect(await seats({ tier: 'essential' })).toBe(4);
  expect(await seats({ seat_cap: null })).toBe(3);
});

test('a Professional firm has three hours of consultation, and a declined request gives its hours back', async () => {
  const { owner, params, billing } = await newFirm();
  const ask = (hours: number) => owner.attempt('POST /v1/orgs/:orgId/consultations', { params, body: { hours } });
  const closeNewest = async (state: string) => close(tenantAdmin, (await billing()).requests[0]?.id, state);
  expect(await ask(1)).toEqual(refusal(409, 'Professional'));
  await superuser.call('POST /v1/orgs/:orgId/plan', { params, body: { tier: 'professional' } });

  expect(await race(2, () => ask(1))).toEqual([200, 409]);
  await closeNewest('declined');
  expect((await billing()).consultation_hours_left).toBe(3);
  expect((await readOutbox(superuser, owner.email))[0].subject).toMatch(/consultation request .* was declined/);
  await ask(2);
  await closeNewest('done');
  expect(await ask(2)).toEqual(refusal(409, 'left on your plan: 1'));
});

test('billing cannot be changed while impersonating', async () => {
  const { owner, params } = await newFirm();
  const session = await signIn(site.url, site.superuser);
  await session.call('POST /auth/impersonate', { body: { user_id: owner.id } });
  for (const name of [
    'POST /stripe/upgrade/:orgId',
    'POST /stripe/subscribe/:orgId',
    'POST /stripe/portal/:orgId',
    'POST /v1/orgs/:orgId/consultations',
  ] as const) {
    expect(await session.attempt(name, { params })).toEqual(refusal(403, 'impersonating'));
  }
});
