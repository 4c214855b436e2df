import { TIERS, type StripeSubscription, type Tier } from '@brandwright/contracts';
import type Stripe from 'stripe';
import { tiersOf, type Catalog } from './prices';

/** A subscription to one of the plans. A firm may have others, to whatever else the provider sells. */
export interface PlanSubscription {
  subscription: Stripe.Subscription;
  item: Stripe.SubscriptionItem;
  tier: Tier | null;
}

const ENDED = ['canceled', 'incomplete_expired'];
const STANDINGS: Partial<Record<string, StripeSubscription['standing']>> = {
  active: 'paid',
  trialing: 'paid',
  past_due: 'overdue',
};

export const toTime = (seconds: number): string => new Date(seconds * 1000).toISOString();

export function describeSubscription({ subscription, item, tier }: PlanSubscription): StripeSubscription {
  const periodEnd = item.current_period_end;
  // Stripe marks a cancellation in either of two ways.
  const end = subscription.cancel_at ?? (subscription.cancel_at_period_end ? periodEnd : undefined);
  return {
    tier,
    standing: STANDINGS[subscription.status] ?? 'suspended',
    renews_at: periodEnd && !end ? toTime(periodEnd) : null,
    ends_at: end ? toTime(end) : null,
  };
}

function asPlan(
  subscription: Stripe.Subscription,
  catalog: Catalog,
  checkouts: Stripe.Checkout.Session[],
): PlanSubscription[] {
  const items = subscription.items.data.map((item) => ({ item, tiers: tiersOf(item.price, catalog) }));
  // What our own Checkout sold is a plan, even if its product has since been replaced.
  const isOurs = checkouts.some((checkout) => checkout.subscription === subscription.id && checkout.metadata?.tier);
  const found = items.find(({ tiers }) => tiers.length === 1) ?? items.find(({ tiers }) => tiers.length > 0 || isOurs);
  if (!found) return [];
  const [tier = null, rival] = found.tiers;
  return [{ subscription, item: found.item, tier: rival ? null : tier }];
}

/** Staff can add a second subscription in Stripe's dashboard. One that gives a plan then counts, the higher first. */
export function currentSubscription(
  all: Stripe.Subscription[],
  catalog: Catalog,
  checkouts: Stripe.Checkout.Session[],
): PlanSubscription | undefined {
  const worth = (plan: PlanSubscription): number => {
    const { tier, standing } = describeSubscription(plan);
    return standing === 'suspended' || !tier ? -1 : TIERS.indexOf(tier);
  };
  return all
    .filter(({ status }) => !ENDED.includes(status))
    .flatMap((subscription) => asPlan(subscription, catalog, checkouts))
    .sort((first, second) => worth(second) - worth(first))[0];
}
