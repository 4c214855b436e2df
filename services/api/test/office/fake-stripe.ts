import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { Missing, priceOf, type Price } from './fake-prices';

type Form = Record<string, string>;
type Owned = { id: string; customer: string };
type Invoice = Owned & { status: string; total: number; hosted_invoice_url: string };
type Session = Owned & { status: string; price: string; url: string; metadata: Form; subscription?: string };
type Item = { id: string; price: Price; current_period_end: number };
export type Subscription = Owned & {
  status: string;
  collection_method: string;
  default_payment_method: string | null;
  cancel_at: number | null;
  cancel_at_period_end: boolean;
  pending_update: { price: string } | null;
  latest_invoice: Invoice;
  items: { data: [Item, ...Item[]] };
};

export const PERIOD_END = 1_900_000_000;
const WEBHOOK_SECRET = 'whsec_test';

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

/** The part of Stripe that the product calls, on loopback, with two modes, idempotency keys and pending updates. */
export class FakeStripe {
  readonly customers: {
    id: string;
    orgId?: string;
    email?: string;
    livemode: boolean;
    invoice_settings: { default_payment_method: string | null };
  }[] = [];
  readonly sessions: Session[] = [];
  readonly subscriptions: Subscription[] = [];
  readonly invoices: Invoice[] = [];
  readonly declining = new Set<string>();
  isDown = false;
  /** Runs between working out a reply and sending it. */
  beforeReply?: (route: string) => Promise<void> | undefined;

  /** Of the request in hand. */
  private livemode = false;
  private readonly replies = new Map<string, { request: string; reply: string }>();
  private readonly server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url ?? '', 'http://stripe.example');
    const sent = (await text(request)) || search;
    const route = `${request.method} ${pathname}`;
    this.livemode = request.headers.authorization?.includes('_live_') ?? false;
    const key = request.headers['idempotency-key'];
    const [status, body] = this.answer(route, sent, key && `${this.livemode} ${String(key)}`);
    await this.beforeReply?.(route);
    response.writeHead(status, { 'content-type': 'application/json', 'stripe-should-retry': 'false' }).end(body);
  });

  /** Gives the settings with which an installation uses it. */
  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return {
      STRIPE_API_URL: `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`,
      STRIPE_SECRET_KEY: 'sk_test_fake',
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_PRICE_ESSENTIAL: 'price_essential',
      STRIPE_PRICE_PROFESSIONAL: 'price_professional',
    };
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** What happens when someone pays at a Checkout address. */
  pay(url: string | null): Subscription {
    const session = this.sessions.find((open) => open.url === url && open.status === 'open');
    if (!session) throw new Error(`${url} is not an open Checkout.`);
    const subscription = this.subscribe(session.customer, session.price);
    Object.assign(session, { status: 'complete', subscription: subscription.id });
    return subscription;
  }

  /** What staff can do in Stripe's dashboard. */
  subscribe(customer: string, price: string): Subscription {
    const subscription: Subscription = {
      id: newId('sub'),
      customer,
      status: 'active',
      collection_method: 'charge_automatically',
      default_payment_method: 'pm_card',
      cancel_at: null,
      cancel_at_period_end: false,
      pending_update: null,
      latest_invoice: this.invoice(customer, priceOf(price).unit_amount, 'paid'),
      items: { data: [{ id: newId('si'), price: priceOf(price), current_period_end: PERIOD_END }] },
    };
    this.subscriptions.push(subscription);
    return subscription;
  }

  invoice(customer: string, total: number, status: string): Invoice {
    const id = newId('in');
    const facts = { number: `BW-${this.invoices.length + 1}`, currency: 'usd', created: PERIOD_END - 30 * 86_400 };
    const invoice = { id, customer, total, status, hosted_invoice_url: `https://stripe.example/${id}`, ...facts };
    this.invoices.push(invoice);
    return invoice;
  }

  /** A signed webhook request that holds the object as it is now. */
  event(type: string, object: object, signing: { secret?: string; timestamp?: number } = {}) {
    const payload = JSON.stringify({ id: newId('evt'), object: 'event', type, data: { object } }, null, 2);
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET, ...signing });
    return {
      body: Buffer.from(payload),
      headers: { 'content-type': 'application/json', 'stripe-signature': signature },
    };
  }

  private answer(route: string, sent: string, key?: string): [number, string] {
    const earlier = key === undefined ? undefined : this.replies.get(key);
    try {
      if (this.isDown) return [500, JSON.stringify({ error: { type: 'api_error', message: 'Down for sk_test_fake' } })];
      if (earlier && earlier.request !== route + sent) throw new Error('This key was used with other parameters.');
      const reply = earlier?.reply ?? JSON.stringify(this.handle(route, Object.fromEntries(new URLSearchParams(sent))));
      if (key) this.replies.set(key, { request: route + sent, reply });
      return [200, reply];
    } catch (error) {
      const code = error instanceof Missing ? 'resource_missing' : undefined;
      return [
        code ? 404 : 400,
        JSON.stringify({ error: { type: 'invalid_request_error', code, message: String(error) } }),
      ];
    }
  }

  private handle(route: string, form: Form): unknown {
    const { customer = '' } = form;
    const id = /\/((?:cus|cs|sub|price|pm)_\w+)/.exec(route)?.[1];
    if (customer) this.customer(customer);
    switch (id ? route.replace(id, ':id') : route) {
      case 'GET /v1/prices/:id':
        return { ...priceOf(id), livemode: this.livemode };
      case 'GET /v1/payment_methods/:id':
        return { id, type: id?.replace('pm_', '') };
      case 'GET /v1/customers/:id':
        return this.customer(id);
      case 'POST /v1/customers':
        this.customers.push({
          id: newId('cus'),
          orgId: form['metadata[org_id]'],
          email: form.email,
          livemode: this.livemode,
          invoice_settings: { default_payment_method: null },
        });
        return this.customers.at(-1);
      case 'POST /v1/checkout/sessions': {
        const session = { id: newId('cs'), customer, status: 'open', price: form['line_items[0][price]'] ?? '' };
        if (form.mode !== 'subscription' || !priceOf(session.price).recurring)
          throw new Error('No such recurring price.');
        const metadata = { tier: form['metadata[tier]'] ?? '' };
        this.sessions.push({ ...session, metadata, url: `https://stripe.example/${session.id}` });
        return this.sessions.at(-1);
      }
      case 'POST /v1/checkout/sessions/:id/expire':
        return Object.assign(find(this.sessions, id, 'open'), { status: 'expired' });
      case 'POST /v1/subscriptions/:id':
        return this.update(find(this.subscriptions, id, 'active'), form);
      case 'POST /v1/billing_portal/sessions':
        return { url: `https://stripe.example/portal/${customer}` };
      case 'GET /v1/checkout/sessions':
        return list(this.sessions, form);
      case 'GET /v1/subscriptions':
        return list(
          this.subscriptions.filter(({ status }) => status !== 'canceled'),
          form,
        );
      case 'GET /v1/invoices':
        return list(this.invoices, form);
      default:
        throw new Error(`Unrecognized request: ${route}`);
    }
  }

  private customer(id: string | undefined) {
    const found = this.customers.find((known) => known.id === id && known.livemode === this.livemode);
    if (!found) throw new Missing(`No such customer: '${id}'`);
    return found;
  }

  private update(subscription: Subscription, form: Form): Subscription {
    if (form.cancel_at === '' || form.cancel_at_period_end === 'false') {
      return Object.assign(subscription, { cancel_at: null, cancel_at_period_end: false });
    }
    const item = subscription.items.data.find(({ id }) => id === form['items[0][id]']);
    const price = form['items[0][price]'] ?? '';
    if (!item) throw new Error("Without the item's id, this would add a second item.");
    const method =
      subscription.default_payment_method ??
      this.customer(subscription.customer).invoice_settings.default_payment_method;
    const isSlow = subscription.collection_method === 'send_invoice' || method === 'pm_us_bank_account';
    if (isSlow && form.payment_behavior === 'pending_if_incomplete') throw new Error('This takes no pending update.');
    const due = priceOf(price).unit_amount - item.price.unit_amount;
    const isDeclined = due > 0 && this.declining.has(subscription.customer);
    subscription.latest_invoice = this.invoice(subscription.customer, due, isDeclined || isSlow ? 'open' : 'paid');
    if (isDeclined && form.payment_behavior === 'pending_if_incomplete') subscription.pending_update = { price };
    else item.price = priceOf(price);
    return subscription;
  }
}

function find<Found extends { id: string; status: string }>(items: Found[], id: string | undefined, status: string) {
  const found = items.find((item) => item.id === id && item.status === status);
  if (!found) throw new Error(`${id} is not ${status}.`);
  return found;
}

function list(items: Owned[], form: Form) {
  const own = items.filter(({ customer }) => customer === form.customer).reverse();
  const rest = own.slice(own.findIndex(({ id }) => id === form.starting_after) + 1);
  const limit = Number(form.limit ?? 10);
  return { object: 'list', data: rest.slice(0, limit), has_more: rest.length > limit };
}
