import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { SIGNED_IN } from '../access/policy';
import { FirmsService } from './firms.service';

@Controller()
export class FirmsController {
  constructor(private readonly firms: FirmsService) {}

  @Endpoint('GET /v1/orgs', SIGNED_IN)
  list({ caller, query }: Input<'GET /v1/orgs'>): Reply<'GET /v1/orgs'> {
    return this.firms.list(caller, query);
  }

  @Endpoint('POST /v1/orgs', { ability: 'manageClients' })
  create({ caller, body }: Input<'POST /v1/orgs'>): Reply<'POST /v1/orgs'> {
    return this.firms.create(caller, body);
  }

  @Endpoint('GET /v1/orgs/:orgId', SIGNED_IN)
  get({ caller, scope }: Input<'GET /v1/orgs/:orgId'>): Reply<'GET /v1/orgs/:orgId'> {
    return this.firms.get(caller, scope.orgId);
  }

  @Endpoint('POST /v1/orgs/:orgId', { ability: 'manageFirm' })
  rename({ caller, scope, body }: Input<'POST /v1/orgs/:orgId'>): Reply<'POST /v1/orgs/:orgId'> {
    return this.firms.rename(caller, scope.orgId, body.name);
  }

  @Endpoint('GET /v1/orgs/:orgId/subscription', SIGNED_IN)
  async subscription({
    caller,
    scope,
  }: Input<'GET /v1/orgs/:orgId/subscription'>): Reply<'GET /v1/orgs/:orgId/subscription'> {
    return (await this.firms.get(caller, scope.orgId)).subscription;
  }
}
