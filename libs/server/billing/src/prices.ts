import { TIERS, type Price, type Tier } from '@brandwright/contracts';
import type Stripe from 'stripe';

/** The price at which each plan is sold today. */
export type Catalog = Record<Tier, Stripe.Price>;

const productOf = ({ product }: Stripe.Price): string => (typeof product === 'string' ? product : product.id);

/**
 * The plans that a price may be for: none for another product's, and both where they share a product. Stripe cannot change
 * an amount, so a rise is a new price of the same product, and earlier subscribers keep the old one.
 */
export function tiersOf(price: Stripe.Price, catalog: Catalog): Tier[] {
  const named =
    TIERS.find((tier) => catalog[tier].id === price.id) ??
    TIERS.find((tier) => price.metadata.brandwright_plan === tier);
  return named ? [named] : TIERS.filter((tier) => productOf(catalog[tier]) === productOf(price));
}

export function describePrice({ unit_amount: cents, currency, recurring }: Stripe.Price, quantity = 1): Price | null {
  if (cents === null || !recurring) return null;
  const { interval, interval_count: count } = recurring;
  return { cents: cents * quantity, currency, period: count === 1 ? interval : `${count} ${interval}s` };
}
