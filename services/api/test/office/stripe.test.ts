import type { Billing, Tier } from '@brandwright/contracts';
import {
  Client,
  createFirm,
  createUser,
  readOutbox,
  signIn,
  startInstallation,
  uniqueEmail,
  uploadFile,
  waitFor,
} from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { logoPicture } from '../support/pictures';
import { race, refusal } from '../support/site';
import { priceOf } from './fake-prices';
import { FakeStripe, PERIOD_END } from './fake-stripe';

const stripe = new FakeStripe();
const site = await startInstallation({ env: await stripe.start() });
const superuser = await signIn(site.url, site.superuser);
afterAll(async () => {
  await site.stop();
  stripe.stop();
});

const deliver = (event: object) => new Client(site.url).attempt('POST /stripe/webhook', event);
const announce = (object: object) => deliver(stripe.event('customer.subscription.updated', object));
const periodEnd = new Date(PERIOD_END * 1000).toISOString();

async function newCustomer() {
  const { id: orgId, owner } = await createFirm(superuser);
  const params = { orgId };
  const billing = () => owner.call('GET /v1/orgs/:orgId/billing', { params });
  return {
    owner,
    params,
    billing,
    prices: () => owner.call('GET /v1/orgs/:orgId/prices', { params }),
    choose: (tier: Tier) => owner.call('POST /stripe/subscribe/:orgId', { params, body: { tier } }),
    upgrade: () => owner.call('POST /stripe/upgrade/:orgId', { params }),
    until: (holds: (now: Billing) => unknown) =>
      waitFor(String(holds), () => billing().then((now) => Boolean(holds(now)) && now), 60),
    mail: async () => (await readOutbox(superuser, owner.email)).map(({ template }) => template).reverse(),
  };
}

async function newSubscriber(tier: Tier) {
  const firm = await newCustomer();
  const subscription = stripe.pay((await firm.choose(tier)).url);
  await announce(subscription);
  await firm.until((now) => now.subscription);
  return { ...firm, subscription };
}

test('a paid Checkout gives the plan through its webhook, and not before', async () => {
  const firm = await newCustomer();
  const { outcome, url } = await firm.upgrade();
  expect(outcome).toBe('pay');
  const subscription = stripe.pay(url);
  expect((await firm.billing()).tier).toBe('essential');

  await deliver(stripe.event('checkout.session.completed', { customer: subscription.customer }));
  expect((await firm.until((now) => now.tier === 'professional')).subscription).toEqual({
    tier: 'professional',
    standing: 'paid',
    renews_at: periodEnd,
    ends_at: null,
  });
  expect(await firm.owner.call('GET /v1/orgs/:orgId/subscription', { params: firm.params })).toMatchObject({
    maxTeamMembers: 5,
  });
  expect(await firm.mail()).toEqual(['invite', 'upgrade']);
  expect((await firm.owner.call('POST /stripe/portal/:orgId', { params: firm.params })).url).toContain(
    subscription.customer,
  );
});

test('a double click makes one customer and one Checkout, and choosing the other plan closes it', async () => {
  const firm = await newCustomer();
  expect(await race(4, () => firm.owner.attempt('POST /stripe/upgrade/:orgId', { params: firm.params }))).toEqual([
    200, 200, 200, 200,
  ]);
  const customers = stripe.customers.filter(({ orgId }) => orgId === firm.params.orgId);
  expect(customers).toMatchObject([{ email: firm.owner.email }]);

  await firm.choose('essential');
  expect(stripe.sessions.filter(({ customer }) => customer === customers[0]?.id)).toMatchObject([
    { price: 'price_professional', status: 'expired' },
    { price: 'price_essential', status: 'open' },
  ]);
});

test('an upgrade changes the existing subscription and charges once, even before its first webhook has come', async () => {
  const firm = await newCustomer();
  const subscription = stripe.pay((await firm.choose('essential')).url);
  const outcomes = await Promise.all([firm.upgrade(), firm.upgrade(), firm.upgrade()]);
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(['changed', 'changed', 'changed']);
  const { data } = await firm.owner.call('GET /v1/orgs/:orgId/invoices', { params: firm.params });
  expect(data.map(({ cents }) => cents)).toEqual([14_000, 4900]);

  await announce(subscription);
  await firm.until((now) => now.tier === 'professional');
});

test.each([{ cancel_at_period_end: true }, { cancel_at: PERIOD_END }])('an upgrade withdraws %j', async (ending) => {
  const firm = await newSubscriber('essential');
  Object.assign(firm.subscription, ending);
  await firm.upgrade();
  await announce(firm.subscription);
  const { subscription } = await firm.until((now) => now.tier === 'professional');
  expect(subscription).toMatchObject({ ends_at: null, renews_at: periodEnd });
});

test('an upgrade whose card is declined leads to its invoice, and leaves the plan', async () => {
  const { subscription, ...firm } = await newSubscriber('essential');
  stripe.declining.add(subscription.customer);
  const { url } = await firm.upgrade();
  expect(subscription.latest_invoice).toMatchObject({ status: 'open', hosted_invoice_url: url });
  expect((await firm.upgrade()).url).toBe(url);
  expect(subscription.items.data[0].price.id).toBe('price_essential');
});

test('events that come reversed and repeated end in the plan that Stripe holds now', async () => {
  const firm = await newCustomer();
  const subscription = stripe.pay((await firm.choose('essential')).url);
  const events = [stripe.event('customer.subscription.created', subscription)];
  await firm.upgrade();
  events.unshift(stripe.event('customer.subscription.updated', subscription));
  for (const event of [...events, ...events]) expect((await deliver(event)).status).toBe(200);

  // The firm's jobs run in order, so once this later change shows, the earlier events have had their turn.
  await announce(Object.assign(subscription, { cancel_at_period_end: true }));
  expect((await firm.until((now) => now.subscription?.ends_at)).tier).toBe('professional');
  expect(await firm.mail()).toEqual(['invite', 'upgrade']);
});

test('a slow reading of Stripe does not overwrite a later one', async () => {
  const { subscription, ...firm } = await newSubscriber('professional');
  let release: (() => void) | undefined;
  stripe.beforeReply = () => (release ? undefined : new Promise((resolve) => (release = resolve)));
  await announce(subscription);
  await waitFor('the first reading', async () => release);

  await announce(Object.assign(subscription, { status: 'canceled' }));
  await firm.until((now) => now.tier === 'essential');
  release?.();
  await newSubscriber('essential');
  expect(await firm.billing()).toMatchObject({ tier: 'essential', subscription: null });
});

test('a failed payment keeps the plan and warns once, until Stripe gives up', async () => {
  const { subscription, ...firm } = await newSubscriber('professional');
  subscription.status = 'past_due';
  await announce(subscription);
  await deliver(stripe.event('invoice.payment_failed', stripe.invoice(subscription.customer, 18_900, 'open')));
  expect((await firm.until((now) => now.subscription?.standing === 'overdue')).tier).toBe('professional');

  await announce(Object.assign(subscription, { status: 'unpaid' }));
  await firm.until((now) => now.tier === 'essential');
  expect(await firm.mail()).toEqual(['invite', 'upgrade', 'payment-failed', 'downgrade']);
  expect(await firm.owner.attempt('POST /stripe/upgrade/:orgId', { params: firm.params })).toEqual(
    refusal(409, 'unpaid'),
  );
});

test('a cancellation runs to the end of the period, and then removes no member and no file', async () => {
  const { subscription, owner, params, ...firm } = await newSubscriber('professional');
  const members = await Promise.all([1, 2, 3].map(() => createUser(owner, params.orgId, 'editor')));
  const brand = await owner.call('POST /v1/brands/start');
  const upload = await uploadFile(owner, brand.id, {
    filename: 'logo.png',
    content: await logoPicture().png().toBuffer(),
  });

  await announce(Object.assign(subscription, { cancel_at: PERIOD_END }));
  expect(await firm.until((now) => now.subscription?.ends_at)).toMatchObject({
    tier: 'professional',
    subscription: { ends_at: periodEnd, renews_at: null },
  });
  await announce(Object.assign(subscription, { status: 'canceled' }));
  await firm.until((now) => now.tier === 'essential');

  expect(await owner.call('GET /v1/orgs/:orgId/subscription', { params })).toMatchObject({
    maxTeamMembers: 3,
    teamMembers: 4,
  });
  for (const member of members) expect((await member.fetch(upload.url)).status).toBe(200);
  const body = { type: 'viewer', name: 'One More', email: uniqueEmail() };
  expect(await owner.attempt('POST /v1/orgs/:orgId/users', { params, body })).toEqual(refusal(409, 'seats'));
  expect((await firm.upgrade()).outcome).toBe('pay');
});

test("a superuser cannot set a subscriber's plan, and a granted plan outlives an abandoned Checkout", async () => {
  const subscriber = await newSubscriber('essential');
  const grant = ({ params }: { params: object }) =>
    superuser.attempt('POST /v1/orgs/:orgId/plan', { params, body: { tier: 'professional' } });
  expect(await grant(subscriber)).toEqual(refusal(409, 'Stripe'));

  const firm = await newCustomer();
  await firm.upgrade();
  await grant(firm);
  await deliver(stripe.event('checkout.session.expired', stripe.sessions.at(-1) ?? {}));
  await newSubscriber('essential');
  expect((await firm.billing()).tier).toBe('professional');
});

test('only an event that Stripe has just signed is taken', async () => {
  const object = { customer: 'cus_unknown' };
  const genuine = stripe.event('invoice.paid', object);
  const altered = { ...genuine, body: Buffer.from(genuine.body.toString().replace('paid', 'void')) };
  const refused = [
    altered,
    { body: genuine.body },
    stripe.event('invoice.paid', object, { secret: 'whsec_other' }),
    stripe.event('invoice.paid', object, { timestamp: Math.floor(Date.now() / 1000) - 3600 }),
  ];
  for (const event of refused) expect(await deliver(event)).toEqual(refusal(400, 'Stripe-Signature'));
  expect((await deliver(genuine)).status).toBe(200);
});

test("while Stripe is down a call says so without Stripe's words, and an event waits for it", async () => {
  const firm = await newCustomer();
  const subscription = stripe.pay((await firm.upgrade()).url);
  stripe.isDown = true;
  expect(await firm.owner.attempt('POST /stripe/portal/:orgId', { params: firm.params })).toEqual(
    refusal(502, /^Stripe could not[^_]+$/),
  );
  await announce(subscription);
  await waitFor('a failed job', async () => site.output.includes('sync-billing'));
  stripe.isDown = false;
  await firm.until((now) => now.tier === 'professional');
});

test('invoices come a page at a time, without drafts', async () => {
  const { subscription, owner, params } = await newSubscriber('essential');
  for (let month = 0; month < 13; month++) stripe.invoice(subscription.customer, 4900, month ? 'paid' : 'draft');
  const first = await owner.call('GET /v1/orgs/:orgId/invoices', { params });
  const second = await owner.call('GET /v1/orgs/:orgId/invoices', {
    params,
    query: { cursor: first.next_cursor ?? '' },
  });
  expect([first.data.length, second.data.length, second.next_cursor]).toEqual([12, 1, null]);
});

test("another product's subscription is not replaced by an upgrade, and keeps no plan alive", async () => {
  const firm = await newCustomer();
  await firm.choose('essential');
  const newsletter = stripe.subscribe(stripe.customers.at(-1)?.id ?? '', 'price_newsletter');
  const subscription = stripe.pay((await firm.upgrade()).url);
  expect(newsletter.items.data[0].price.id).toBe('price_newsletter');
  await announce(subscription);
  await firm.until((now) => now.tier === 'professional');

  await announce(Object.assign(subscription, { status: 'canceled' }));
  expect((await firm.until((now) => now.tier === 'essential')).subscription).toBeNull();
});

test("an upgrade changes the plan's item, wherever it stands in the subscription", async () => {
  const { subscription, ...firm } = await newSubscriber('essential');
  subscription.items.data.unshift({ id: 'si_other', price: priceOf('price_newsletter'), current_period_end: 1 });
  await firm.upgrade();
  expect(subscription.items.data.map(({ price }) => price.id)).toEqual(['price_newsletter', 'price_professional']);
});

test.each([
  ['price_earlier', 14_900],
  ['price_labelled', 12_900],
])('a subscriber at %s who lapses and pays again has the plan, and sees that price', async (price, cents) => {
  const { subscription, ...firm } = await newSubscriber('professional');
  subscription.items.data[0].price = priceOf(price);
  await announce(Object.assign(subscription, { status: 'unpaid' }));
  await firm.until((now) => now.tier === 'essential');
  await announce(Object.assign(subscription, { status: 'active' }));
  await firm.until((now) => now.tier === 'professional');
  expect(await firm.prices()).toEqual({
    essential: { cents: 4900, currency: 'usd', period: 'month' },
    professional: { cents, currency: 'usd', period: 'month' },
  });
});

test('a subscriber keeps a plan whose product has been replaced', async () => {
  const { subscription, ...firm } = await newSubscriber('professional');
  subscription.items.data[0].price = priceOf('price_retired');
  await announce(subscription);
  expect((await firm.until((now) => now.subscription?.tier === null)).tier).toBe('professional');
});

test.each([
  [{ collection_method: 'send_invoice' }, null],
  [{ default_payment_method: 'pm_us_bank_account' }, null],
  [{ default_payment_method: null }, 'pm_us_bank_account'],
])("with %j and the customer's default %s, an upgrade applies before it is paid", async (paying, method) => {
  const { subscription, ...firm } = await newSubscriber('essential');
  Object.assign(subscription, paying);
  Object.assign(stripe.customers.at(-1)?.invoice_settings ?? {}, { default_payment_method: method });
  expect((await firm.upgrade()).outcome).toBe('changed');
  expect(subscription.latest_invoice).toMatchObject({ status: 'open', total: 14_000 });
  expect(subscription.items.data[0].price.id).toBe('price_professional');
});

test("live keys forget test mode's customer and plan, but test keys forget no live one", async () => {
  const { subscription: trial, ...firm } = await newSubscriber('professional');
  await site.restart({ STRIPE_SECRET_KEY: 'sk_live_fake' });
  expect(await firm.billing()).toMatchObject({ tier: 'essential', is_customer: false, subscription: null });
  const subscription = stripe.pay((await firm.upgrade()).url);
  expect(subscription.customer).not.toBe(trial.customer);
  await announce(subscription);
  await firm.until((now) => now.tier === 'professional');

  await site.restart({ STRIPE_SECRET_KEY: 'sk_test_fake' });
  expect(await firm.billing()).toMatchObject({ tier: 'professional', is_customer: true });
});
