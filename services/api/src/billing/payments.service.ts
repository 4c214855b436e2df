import { StripeGateway } from '@brandwright/billing';
import {
  PLANS,
  type Invoice,
  type Page,
  type PlanChange,
  type PlanPrices,
  type Price,
  type Tier,
} from '@brandwright/contracts';
import { BillingAccountRow, Database, OrgRow, UserRow } from '@brandwright/database';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { ApiError, conflict } from '../http/api-error';
import { Customers } from './customers';
import { refuseProvider, RequestsService } from './requests.service';

export const noStripe = (): ApiError => conflict('no_stripe', 'Card payments are not set up here.');

const listPrice = (tier: Tier): Price => ({
  cents: PLANS[tier].dollarsPerMonth * 100,
  currency: 'usd',
  period: 'month',
});

/** What a firm does through Stripe. None of it changes a plan: only a webhook leads to that. */
@Injectable()
export class PaymentsService {
  constructor(
    private readonly database: Database,
    private readonly stripe: StripeGateway,
    private readonly customers: Customers,
    private readonly requests: RequestsService,
    private readonly audit: AuditLog,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async prices(orgId: string): Promise<PlanPrices> {
    if (this.stripe.available) return this.reach(this.stripe.readPrices(await this.findCustomer(orgId)));
    return { essential: listPrice('essential'), professional: listPrice('professional') };
  }

  async upgrade(caller: Caller, orgId: string): Promise<PlanChange> {
    if (await this.database.repository(OrgRow).existsBy({ id: orgId, tier: 'professional' })) {
      throw conflict('already_professional', 'This firm is already on the Professional plan.');
    }
    if (this.stripe.available) return this.subscribe(caller, orgId, 'professional');
    await this.requests.askForUpgrade(caller, orgId);
    return { outcome: 'requested', url: null, message: "We'll get in touch shortly!" };
  }

  async subscribe(caller: Caller, orgId: string, tier: Tier): Promise<PlanChange> {
    if (!this.stripe.available) throw noStripe();
    const org = await this.database.repository(OrgRow).findOneByOrFail({ id: orgId });
    refuseProvider(org);
    const customerId = (await this.findCustomer(orgId)) ?? (await this.createCustomer(caller, org));
    const purchase = await this.reach(this.stripe.purchase(customerId, tier));
    if (purchase.outcome === 'unpaid') {
      throw conflict('payment_due', 'An invoice is unpaid. Settle it under Billing & Plan, and then change the plan.');
    }
    const { name } = PLANS[tier];
    await this.audit.record(caller, 'billing.choose', orgId, `Chose the ${name} plan for ${org.name}`);
    return purchase.outcome === 'pay'
      ? { ...purchase, message: 'Complete the payment with Stripe.' }
      : { outcome: 'changed', url: null, message: `Your plan is changing to ${name}.` };
  }

  async openPortal(caller: Caller, orgId: string): Promise<string> {
    if (!this.stripe.available) throw noStripe();
    const customerId = await this.findCustomer(orgId);
    if (!customerId) throw conflict('no_customer', 'This firm has not subscribed yet.');
    const url = await this.reach(this.stripe.openPortal(customerId));
    await this.audit.record(caller, 'billing.portal', orgId, 'Opened the billing portal');
    return url;
  }

  async invoices(orgId: string, cursor: string | undefined): Promise<Page<Invoice>> {
    const customerId = await this.findCustomer(orgId);
    return customerId ? this.reach(this.stripe.listInvoices(customerId, cursor)) : { data: [], next_cursor: null };
  }

  private async findCustomer(orgId: string): Promise<string | undefined> {
    return (await this.customers.find(orgId))?.customerId;
  }

  /** Of two that race, the first stands. Stripe's receipts go to the firm, even when staff set this up. */
  private async createCustomer(caller: Caller, org: OrgRow): Promise<string> {
    const owner = await this.database
      .repository(UserRow)
      .findOne({ where: { orgId: org.id, role: 'owner', status: 'active' }, order: { createdAt: 'ASC' } });
    const customerId = await this.reach(this.stripe.createCustomer(org, (owner ?? caller).email));
    const accounts = this.database.repository(BillingAccountRow);
    await accounts.createQueryBuilder().insert().values({ orgId: org.id, customerId }).orIgnore().execute();
    return (await accounts.findOneByOrFail({ orgId: org.id })).customerId;
  }

  /** Stripe's own message is for the operator: it can name keys and prices. */
  private reach<Result>(call: Promise<Result>): Promise<Result> {
    return call.catch((error: unknown) => {
      this.logger.error({ err: error }, 'A call to Stripe failed');
      throw new ApiError(502, 'stripe_failed', 'Stripe could not complete this. Please try again in a moment.');
    });
  }
}
