import { FirmPlans, StripeGateway } from '@brandwright/billing';
import { PLANS, type Billing, type ParsedOf, type Subscription } from '@brandwright/contracts';
import { BillingAccountRow, Database, OrgRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { FirmsService } from '../firms/firms.service';
import { conflict } from '../http/api-error';
import { Members } from '../identity/members';
import { Customers } from './customers';
import { refuseProvider, RequestsService } from './requests.service';

type FirmWithAccount = OrgRow & { account: BillingAccountRow | null };

@Injectable()
export class PlansService {
  constructor(
    private readonly database: Database,
    private readonly members: Members,
    private readonly firms: FirmsService,
    private readonly plans: FirmPlans,
    private readonly stripe: StripeGateway,
    private readonly customers: Customers,
    private readonly requests: RequestsService,
    private readonly audit: AuditLog,
  ) {}

  async describe(orgId: string): Promise<Billing> {
    await this.customers.forgetIfUnknown(orgId);
    const { account, ...org } = await this.read(orgId);
    return {
      mode: this.stripe.available ? 'stripe' : 'requests',
      tier: org.tier,
      seat_cap: org.seatCap,
      is_customer: account !== null,
      subscription: account?.subscription ?? null,
      consultation_hours_left: await this.requests.hoursLeft(org),
      requests: (await this.requests.list({ limit: 50 }, orgId)).data,
    };
  }

  /** A superuser's change, made without a payment. */
  async set(caller: Caller, orgId: string, body: ParsedOf<'POST /v1/orgs/:orgId/plan', 'body'>): Promise<Subscription> {
    await this.customers.forgetIfUnknown(orgId);
    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      refuseProvider(org);
      const { tier = org.tier, seat_cap: seatCap = org.seatCap } = body;
      if (tier !== org.tier && (await this.read(orgId)).account?.subscription?.tier) {
        throw conflict('billed_by_stripe', 'This firm pays through Stripe, so its plan is changed there.');
      }
      if (await this.plans.set(org, tier)) {
        await this.audit.record(caller, 'plan.set', orgId, `Moved ${org.name} to ${PLANS[tier].name}`);
      }
      if (seatCap !== org.seatCap) {
        await this.database.repository(OrgRow).update(orgId, { seatCap });
        const summary = `Set the seat cap of ${org.name} to ${seatCap ?? "its plan's"}`;
        await this.audit.record(caller, 'plan.seats', orgId, summary);
      }
      return (await this.firms.get(caller, orgId)).subscription;
    });
  }

  /** In one query, so that a webhook's change shows in both or in neither. */
  private async read(orgId: string): Promise<FirmWithAccount> {
    const firm = await this.database
      .repository<FirmWithAccount>(OrgRow)
      .createQueryBuilder('org')
      .leftJoinAndMapOne('org.account', BillingAccountRow, 'account', 'account.orgId = org.id')
      .where({ id: orgId })
      .getOneOrFail();
    return { ...firm, account: this.stripe.available ? firm.account : null };
  }
}
