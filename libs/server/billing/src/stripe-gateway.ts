import { hash } from 'node:crypto';
import { Config } from '@brandwright/config';
import type { Invoice, Page, PlanPrices, StripeSubscription, Tier } from '@brandwright/contracts';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { canHoldBack } from './pending-updates';
import { describePrice, type Catalog } from './prices';
import { currentSubscription, describeSubscription, toTime, type PlanSubscription } from './subscriptions';

/** `unpaid`: the subscription has an invoice to settle before it can be changed. */
export type Purchase = { outcome: 'pay'; url: string } | { outcome: 'changed' | 'unpaid' };

/** Every call to Stripe. None may be made inside a transaction. */
@Injectable()
export class StripeGateway {
  readonly available: boolean;
  private readonly prices: Record<Tier, string>;
  private readonly returnUrl: string;
  private client: Promise<Stripe> | undefined;
  private catalog: Catalog | undefined;

  constructor(private readonly config: Config) {
    const { STRIPE_SECRET_KEY, STRIPE_PRICE_ESSENTIAL = '', STRIPE_PRICE_PROFESSIONAL = '' } = config.settings;
    this.available = STRIPE_SECRET_KEY !== undefined;
    this.prices = { essential: STRIPE_PRICE_ESSENTIAL, professional: STRIPE_PRICE_PROFESSIONAL };
    this.returnUrl = `${config.publicUrl}/settings/billing`;
  }

  /** The event's id and customer, or null unless Stripe signed these very bytes in the last five minutes. */
  async readEvent(bytes: Buffer, signature: string): Promise<{ id: string; customerId: string | null } | null> {
    const { webhooks } = await this.stripe();
    const secret = this.config.settings.STRIPE_WEBHOOK_SECRET ?? '';
    const event = await webhooks.constructEventAsync(bytes, signature, secret).catch(() => null);
    if (!event) return null;
    const { customer } = event.data.object as { customer?: unknown };
    return { id: event.id, customerId: typeof customer === 'string' ? customer : null };
  }

  async createCustomer(firm: { id: string; name: string }, email: string): Promise<string> {
    const customer = { name: firm.name, email, metadata: { org_id: firm.id } };
    return (await (await this.stripe()).customers.create(customer, once('customer', customer))).id;
  }

  async readSubscription(customer: string): Promise<StripeSubscription | null> {
    const subscription = await this.findSubscription(customer);
    return subscription ? describeSubscription(subscription) : null;
  }

  /** A subscriber's own plan costs what its subscription says, which may be an earlier price. */
  async readPrices(customer: string | undefined): Promise<PlanPrices> {
    const { essential, professional } = await this.readCatalog();
    const prices = { essential: describePrice(essential), professional: describePrice(professional) };
    const own = customer ? await this.findSubscription(customer) : undefined;
    return own?.tier ? { ...prices, [own.tier]: describePrice(own.item.price, own.item.quantity) } : prices;
  }

  /** Test mode's customers do not exist in live mode. Keys that were set by mistake reject, and disown nobody. */
  async hasCustomer(customer: string): Promise<boolean> {
    if (!(await this.readCatalog()).professional.livemode) return true;
    return (await this.stripe()).customers.retrieve(customer).then(
      ({ deleted }) => !deleted,
      (error: Stripe.errors.StripeError) => (error.code === 'resource_missing' ? false : Promise.reject(error)),
    );
  }

  /** Asks Stripe rather than our copy, which a late webhook leaves behind: a second Checkout is a second subscription. */
  async purchase(customer: string, tier: Tier): Promise<Purchase> {
    const { checkout } = await this.stripe();
    // In this order, a Checkout that is paid between the two readings shows up as a subscription.
    const [lastCheckout] = (await checkout.sessions.list({ customer, limit: 1 })).data;
    const subscription = await this.findSubscription(customer);
    return subscription
      ? this.changePrice(customer, subscription, tier)
      : this.openCheckout(customer, tier, lastCheckout);
  }

  async openPortal(customer: string): Promise<string> {
    return (await (await this.stripe()).billingPortal.sessions.create({ customer, return_url: this.returnUrl })).url;
  }

  /** Read afresh each time, because the links to invoices expire. */
  async listInvoices(customer: string, cursor: string | undefined): Promise<Page<Invoice>> {
    const page = await (await this.stripe()).invoices.list({ customer, limit: 12, starting_after: cursor });
    const issued = page.data.filter(({ status }) => status !== 'draft');
    return {
      data: issued.map((invoice) => ({
        id: invoice.id,
        number: invoice.number,
        status: invoice.status ?? 'open',
        cents: invoice.total,
        currency: invoice.currency,
        url: invoice.hosted_invoice_url ?? null,
        created_at: toTime(invoice.created),
      })),
      next_cursor: page.has_more ? (page.data.at(-1)?.id ?? null) : null,
    };
  }

  /** A customer has one open Checkout at most, so two tabs cannot both be paid. */
  private async openCheckout(customer: string, tier: Tier, last?: Stripe.Checkout.Session): Promise<Purchase> {
    const { sessions } = (await this.stripe()).checkout;
    if (last?.status === 'open' && last.metadata?.tier) {
      if (last.metadata.tier === tier && last.url) return { outcome: 'pay', url: last.url };
      await sessions.expire(last.id, {}, once('expire', last.id));
    }
    const { url } = await sessions.create(
      {
        mode: 'subscription',
        customer,
        line_items: [{ price: this.prices[tier], quantity: 1 }],
        metadata: { tier },
        success_url: `${this.returnUrl}?awaiting=${tier}`,
        cancel_url: this.returnUrl,
      },
      once('checkout', customer, last?.id),
    );
    if (!url) throw new Error('Stripe gave a Checkout session without an address.');
    return { outcome: 'pay', url };
  }

  /** The difference is invoiced at once. Where it can, Stripe holds the change back until that invoice is paid. */
  private async changePrice(customer: string, plan: PlanSubscription, tier: Tier): Promise<Purchase> {
    const { subscription, item } = plan;
    const current = describeSubscription(plan);
    if (current.standing !== 'paid') return { outcome: 'unpaid' };
    const { subscriptions } = await this.stripe();
    // To choose a plan is to stay. This goes first and by itself, since the change of price may be held back.
    if (current.ends_at) {
      const resumed = subscription.cancel_at_period_end ? { cancel_at_period_end: false } : { cancel_at: '' as const };
      await subscriptions.update(subscription.id, resumed);
    }
    if (current.tier === tier) return { outcome: 'changed' };
    if (subscription.pending_update) return purchaseOf(subscription);
    const isHeldBack = await canHoldBack(await this.stripe(), subscription, customer);
    const changed = await subscriptions.update(
      subscription.id,
      {
        items: [{ id: item.id, price: this.prices[tier] }],
        proration_behavior: 'always_invoice',
        payment_behavior: isHeldBack ? 'pending_if_incomplete' : 'allow_incomplete',
        expand: ['latest_invoice'],
      },
      once(tier, subscription.id, latestInvoice(subscription)?.id),
    );
    return purchaseOf(changed);
  }

  private async findSubscription(customer: string): Promise<PlanSubscription | undefined> {
    const { subscriptions, checkout } = await this.stripe();
    const { data } = await subscriptions.list({ customer, limit: 100, expand: ['data.latest_invoice'] });
    if (data.length === 0) return undefined;
    const checkouts = await checkout.sessions.list({ customer, limit: 100 });
    return currentSubscription(data, await this.readCatalog(), checkouts.data);
  }

  /** Read once, since a price's amount and product never change. */
  private async readCatalog(): Promise<Catalog> {
    const { prices } = await this.stripe();
    return (this.catalog ??= {
      essential: await prices.retrieve(this.prices.essential),
      professional: await prices.retrieve(this.prices.professional),
    });
  }

  // The SDK is large, so an installation without Stripe never loads it.
  private stripe(): Promise<Stripe> {
    const { STRIPE_SECRET_KEY = '', STRIPE_API_URL } = this.config.settings;
    const { hostname: host, port, protocol: scheme } = new URL(STRIPE_API_URL);
    const protocol = scheme === 'http:' ? 'http' : 'https';
    const options = { host, protocol, port: port || undefined, timeout: 20_000, telemetry: false } as const;
    return (this.client ??= import('stripe').then(({ default: Client }) => new Client(STRIPE_SECRET_KEY, options)));
  }
}

/** Makes the same act, asked for twice, happen once. The key changes with the hour, since Stripe replays failures too. */
function once(...act: unknown[]): Stripe.RequestOptions {
  return { idempotencyKey: hash('sha256', JSON.stringify([act, Math.floor(Date.now() / 3_600_000)])) };
}

function latestInvoice({ latest_invoice: invoice }: Stripe.Subscription): Stripe.Invoice | null {
  return typeof invoice === 'string' ? null : invoice;
}

function purchaseOf(subscription: Stripe.Subscription): Purchase {
  if (!subscription.pending_update) return { outcome: 'changed' };
  const url = latestInvoice(subscription)?.hosted_invoice_url;
  return url ? { outcome: 'pay', url } : { outcome: 'unpaid' };
}
