import { FirmPlans, StripeGateway } from '@brandwright/billing';
import { AuditEventRow, BillingAccountRow, Database } from '@brandwright/database';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { Members } from '../identity/members';

/** Firms' accounts at Stripe. Not for use inside a transaction, since it may ask Stripe. */
@Injectable()
export class Customers {
  /** Keys change only with a restart, so Stripe is asked about each customer once. */
  private readonly confirmed = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly stripe: StripeGateway,
    private readonly members: Members,
    private readonly plans: FirmPlans,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async find(orgId: string): Promise<BillingAccountRow | null> {
    await this.forgetIfUnknown(orgId);
    return this.stripe.available ? this.database.repository(BillingAccountRow).findOneBy({ orgId }) : null;
  }

  /** Drops an account that Stripe does not have, as after the switch from test keys. While Stripe is away it stands. */
  async forgetIfUnknown(orgId: string): Promise<void> {
    if (!this.stripe.available) return;
    const account = await this.database.repository(BillingAccountRow).findOneBy({ orgId });
    if (!account || this.confirmed.has(account.customerId)) return;
    const exists = await this.stripe
      .hasCustomer(account.customerId)
      .catch((error: unknown) => this.logger.warn({ err: error }, 'Stripe could not confirm a customer'));
    if (exists) this.confirmed.add(account.customerId);
    if (exists === false) await this.forget(account);
  }

  private forget({ orgId, customerId, subscription }: BillingAccountRow): Promise<void> {
    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      const { affected } = await this.database.repository(BillingAccountRow).delete({ orgId, customerId });
      if (!affected) return;
      const hasMoved =
        subscription && subscription.standing !== 'suspended' && (await this.plans.set(org, 'essential'));
      const summary = `Stripe has no customer ${customerId} for ${org.name}${hasMoved ? ', which moved to Essential' : ''}`;
      await this.database.repository(AuditEventRow).insert({ actor: 'Stripe', action: 'billing.end', orgId, summary });
    });
  }
}
