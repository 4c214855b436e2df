import type Stripe from 'stripe';

/** From https://docs.stripe.com/billing/subscriptions/pending-updates. No bank debit that takes days is among them. */
const SUPPORTED = new Set(
  `card link alipay amazon_pay afterpay_clearpay cashapp crypto eps gopay kakao_pay klarna kr_card naver_pay ng_card paypal
  payto pix promptpay revolut_pay satispay swish twint upi wechat_pay`.split(/\s+/),
);

/** Whether Stripe can hold a change to this subscription back until its invoice is paid. */
export async function canHoldBack(
  stripe: Stripe,
  subscription: Stripe.Subscription,
  customerId: string,
): Promise<boolean> {
  if (subscription.collection_method !== 'charge_automatically') return false;
  const id =
    subscription.default_payment_method ?? subscription.default_source ?? (await defaultOf(stripe, customerId));
  // With nothing to charge, holding back is what leads the firm to the invoice.
  if (typeof id !== 'string') return true;
  // The older kinds of source are not payment methods, and their ids tell them apart.
  if (!id.startsWith('pm_')) return id.startsWith('card_');
  return SUPPORTED.has((await stripe.paymentMethods.retrieve(id)).type);
}

async function defaultOf(stripe: Stripe, customerId: string): Promise<unknown> {
  const customer = await stripe.customers.retrieve(customerId);
  return customer.deleted ? null : (customer.invoice_settings.default_payment_method ?? customer.default_source);
}
