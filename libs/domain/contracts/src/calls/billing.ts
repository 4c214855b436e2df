import { z } from 'zod';
import type { CallTable } from '../call';
import { idSchema, pageQuerySchema, textSchema, timeSchema } from '../fields';
import { MAX_SEAT_CAP, PLANS, TIERS } from '../plans';
import { subscriptionSchema } from './orgs';

const requestStateSchema = z.enum(['open', 'done', 'declined']);

/** Something that a firm has asked the provider's staff for. */
const firmRequestSchema = z.object({
  id: idSchema,
  org_id: idSchema,
  org_name: z.string(),
  kind: z.enum(['upgrade', 'consultation']),
  requester: z.string(),
  /** Of consultation; 0 for an upgrade. */
  hours: z.number(),
  note: z.string(),
  state: requestStateSchema,
  created_at: timeSchema,
});
export type FirmRequest = z.infer<typeof firmRequestSchema>;

/** What Stripe last said of a firm's subscription. */
const stripeSubscriptionSchema = z.object({
  /** Null for a plan's subscription whose price does not tell which plan. */
  tier: z.enum(TIERS).nullable(),
  /** `overdue` keeps the plan while Stripe tries the card again, and `suspended` does not. */
  standing: z.enum(['paid', 'overdue', 'suspended']),
  renews_at: timeSchema.nullable(),
  /** Set once it has been cancelled. */
  ends_at: timeSchema.nullable(),
});
export type StripeSubscription = z.infer<typeof stripeSubscriptionSchema>;

const billingSchema = z.object({
  /** `requests`: Stripe is not set up, so staff change plans. */
  mode: z.enum(['stripe', 'requests']),
  tier: z.enum(TIERS),
  seat_cap: z.number().nullable(),
  is_customer: z.boolean(),
  subscription: stripeSubscriptionSchema.nullable(),
  consultation_hours_left: z.number(),
  /** The newest fifty. */
  requests: z.array(firmRequestSchema),
});
export type Billing = z.infer<typeof billingSchema>;

const planChangeSchema = z.object({
  /** `pay`: the browser goes on to `url`. `changed`: Stripe has made the change, and its webhook will follow. */
  outcome: z.enum(['requested', 'pay', 'changed']),
  url: z.string().nullable(),
  message: z.string(),
});
export type PlanChange = z.infer<typeof planChangeSchema>;

const invoiceSchema = z.object({
  id: z.string(),
  number: z.string().nullable(),
  status: z.string(),
  cents: z.number(),
  currency: z.string(),
  url: z.string().nullable(),
  created_at: timeSchema,
});
export type Invoice = z.infer<typeof invoiceSchema>;

const priceSchema = z.object({
  cents: z.number(),
  currency: z.string(),
  /** Such as `month` or `3 months`. */
  period: z.string(),
});
export type Price = z.infer<typeof priceSchema>;

/** Null for a price that has no one amount, such as a graduated one. */
const planPricesSchema = z.object({ essential: priceSchema.nullable(), professional: priceSchema.nullable() });
export type PlanPrices = z.infer<typeof planPricesSchema>;

export const billingCalls = {
  'GET /v1/orgs/:orgId/prices': {
    summary: 'What each plan costs this firm, before taxes and discounts',
    response: planPricesSchema,
  },
  'GET /v1/orgs/:orgId/billing': { summary: "A firm's plan, subscription and requests", response: billingSchema },
  'GET /v1/orgs/:orgId/invoices': {
    summary: "A firm's invoices as Stripe holds them, newest first",
    query: z.object({
      cursor: z
        .string()
        .regex(/^in_\w{1,200}$/, 'is not one that this list gave out')
        .optional(),
    }),
    response: invoiceSchema,
    reply: 'page',
  },
  'POST /stripe/upgrade/:orgId': {
    summary: 'Move to Professional through Stripe or, without it, ask staff to',
    response: planChangeSchema,
  },
  'POST /stripe/subscribe/:orgId': {
    summary: "Subscribe to a plan through Stripe, or move the firm's subscription to it",
    body: z.object({ tier: z.enum(TIERS) }),
    response: planChangeSchema,
  },
  'POST /stripe/portal/:orgId': { summary: "Open Stripe's customer portal", response: z.object({ url: z.string() }) },
  'POST /stripe/webhook': {
    summary: 'An event from Stripe, signed in the Stripe-Signature header',
    rawBody: { contentType: 'application/json', maxBytes: 1024 * 1024 },
  },
  'POST /v1/orgs/:orgId/plan': {
    summary: "Set a firm's plan, or a seat cap above the plan's (null for none)",
    body: z.object({ tier: z.enum(TIERS).optional(), seat_cap: z.int().min(1).max(MAX_SEAT_CAP).nullish() }),
    response: subscriptionSchema,
  },
  'POST /v1/orgs/:orgId/consultations': {
    summary: "Ask for some of the Professional plan's consultation hours",
    body: z.object({
      hours: z.int().min(1).max(PLANS.professional.consultationHours),
      note: textSchema(2000).default(''),
    }),
  },
  'GET /v1/requests': {
    summary: "Firms' requests for upgrades and consultations, newest first",
    query: pageQuerySchema.extend({ state: requestStateSchema.optional() }),
    response: firmRequestSchema,
    reply: 'page',
  },
  'POST /v1/requests/:request/close': {
    summary: 'Close a request. Granting an upgrade sets the plan, which only a superuser may',
    body: z.object({ state: requestStateSchema.exclude(['open']) }),
  },
} satisfies CallTable;
