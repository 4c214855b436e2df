import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { SIGNED_IN } from '../access/policy';
import { PaymentsService } from './payments.service';
import { PlansService } from './plans.service';

const PAYER = { ability: 'manageFirm', inPerson: true } as const;

@Controller()
export class BillingController {
  constructor(
    private readonly plans: PlansService,
    private readonly payments: PaymentsService,
  ) {}

  @Endpoint('GET /v1/orgs/:orgId/billing', { ability: 'manageFirm' })
  billing({ scope }: Input<'GET /v1/orgs/:orgId/billing'>): Reply<'GET /v1/orgs/:orgId/billing'> {
    return this.plans.describe(scope.orgId);
  }

  @Endpoint('GET /v1/orgs/:orgId/prices', SIGNED_IN)
  prices({ scope }: Input<'GET /v1/orgs/:orgId/prices'>): Reply<'GET /v1/orgs/:orgId/prices'> {
    return this.payments.prices(scope.orgId);
  }

  @Endpoint('POST /v1/orgs/:orgId/plan', { ability: 'setPlans' })
  setPlan({ caller, scope, body }: Input<'POST /v1/orgs/:orgId/plan'>): Reply<'POST /v1/orgs/:orgId/plan'> {
    return this.plans.set(caller, scope.orgId, body);
  }

  @Endpoint('GET /v1/orgs/:orgId/invoices', { ability: 'manageFirm' })
  invoices({ scope, query }: Input<'GET /v1/orgs/:orgId/invoices'>): Reply<'GET /v1/orgs/:orgId/invoices'> {
    return this.payments.invoices(scope.orgId, query.cursor);
  }

  @Endpoint('POST /stripe/upgrade/:orgId', PAYER)
  upgrade({ caller, scope }: Input<'POST /stripe/upgrade/:orgId'>): Reply<'POST /stripe/upgrade/:orgId'> {
    return this.payments.upgrade(caller, scope.orgId);
  }

  @Endpoint('POST /stripe/subscribe/:orgId', PAYER)
  subscribe({ caller, scope, body }: Input<'POST /stripe/subscribe/:orgId'>): Reply<'POST /stripe/subscribe/:orgId'> {
    return this.payments.subscribe(caller, scope.orgId, body.tier);
  }

  @Endpoint('POST /stripe/portal/:orgId', PAYER)
  async portal({ caller, scope }: Input<'POST /stripe/portal/:orgId'>): Reply<'POST /stripe/portal/:orgId'> {
    return { url: await this.payments.openPortal(caller, scope.orgId) };
  }
}
