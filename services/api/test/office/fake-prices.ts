const price = (id: string, product: string, unit_amount: number, metadata = {}) => ({
  id,
  product,
  unit_amount,
  metadata,
  currency: 'usd',
  recurring: { interval: 'month', interval_count: 1 },
});
export type Price = ReturnType<typeof price>;

const PRICES = [
  price('price_essential', 'prod_essential', 4900),
  price('price_professional', 'prod_professional', 18_900),
  price('price_earlier', 'prod_professional', 14_900),
  price('price_retired', 'prod_retired', 9900),
  price('price_labelled', 'prod_retired', 12_900, { brandwright_plan: 'professional' }),
  price('price_newsletter', 'prod_newsletter', 2000),
];

/** Stripe's `resource_missing`. */
export class Missing extends Error {}

export function priceOf(id: string | undefined): Price {
  const found = PRICES.find((known) => known.id === id);
  if (!found) throw new Missing(`No such price: '${id}'`);
  return found;
}
