import { FirmPlans, StripeGateway } from '@brandwright/billing';
import { PLANS, type StripeSubscription, type Tier } from '@brandwright/contracts';
import { AuditEventRow, BillingAccountRow, Database, OrgRow } from '@brandwright/database';
import { Jobs, SYNC_BILLING } from '@brandwright/jobs';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';

const BEGIN_READING = `
  update billing_accounts set readings_begun = readings_begun + 1 where org_id = $1
  returning customer_id, readings_begun as reading`;

/** Gives a firm the plan that Stripe holds now. Events only say when to look, so their order and number do not matter. */
@Injectable()
export class SyncBillingJob implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    private readonly stripe: StripeGateway,
    private readonly plans: FirmPlans,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.jobs.handle(SYNC_BILLING, {
      run: ({ orgId }) => this.run(orgId),
      giveUp: async ({ orgId }) => this.logger.error({ orgId }, "Gave up on reading a firm's subscription"),
      concurrency: 2,
    });
  }

  private async run(orgId: string): Promise<void> {
    if (!this.stripe.available) throw new Error('The worker has no STRIPE_SECRET_KEY.');
    const { rows } = await this.database.query<{ customer_id: string; reading: number }>(BEGIN_READING, [orgId]);
    for (const { customer_id: customerId, reading } of rows) {
      const subscription = await this.stripe.readSubscription(customerId);
      if (subscription?.tier === null)
        this.logger.warn({ orgId }, "A subscription's price does not tell its plan: set its brandwright_plan");
      await this.database.transaction(() => this.apply(orgId, reading, subscription));
    }
  }

  private async apply(orgId: string, reading: number, subscription: StripeSubscription | null): Promise<void> {
    const org = await this.database
      .repository(OrgRow)
      .findOneOrFail({ where: { id: orgId }, lock: { mode: 'for_no_key_update' } });
    const accounts = this.database.repository(BillingAccountRow);
    const { subscription: before, readingApplied } = await accounts.findOneByOrFail({ orgId });
    if (readingApplied > reading) return;
    await accounts.update(orgId, { subscription, readingApplied: reading });

    const record = (action: string, summary: string): Promise<unknown> =>
      this.database.repository(AuditEventRow).insert({ actor: 'Stripe', action, orgId, summary });
    const tier = tierAfter(before, subscription) ?? org.tier;
    if (await this.plans.set(org, tier)) await record('plan.set', `Moved ${org.name} to ${PLANS[tier].name}`);
    if (subscription?.standing === 'overdue' && before?.standing !== 'overdue') {
      await this.plans.warnOfFailedPayment(org);
      await record('billing.overdue', `A payment by ${org.name} failed`);
    }
    if (before && !subscription) await record('billing.end', `The subscription of ${org.name} ended`);
  }
}

/** Null leaves the plan alone: one that a superuser granted outlives a Checkout that was never paid. */
function tierAfter(before: StripeSubscription | null, now: StripeSubscription | null): Tier | null {
  if (now && now.standing !== 'suspended') return now.tier;
  return before && before.standing !== 'suspended' ? 'essential' : null;
}
