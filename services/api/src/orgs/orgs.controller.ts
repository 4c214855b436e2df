import { Controller } from '@nestjs/common';
import { SIGNED_IN } from '../access/policy';
import { Endpoint, type Input, type Reply } from '../http/endpoint';
import { OrgsService } from './orgs.service';

@Controller()
export class OrgsController {
  constructor(private readonly orgs: OrgsService) {}

  @Endpoint('GET /v1/orgs', SIGNED_IN)
  list({ caller, query }: Input<'GET /v1/orgs'>): Reply<'GET /v1/orgs'> {
    return this.orgs.list(caller, query);
  }

  @Endpoint('POST /v1/orgs', { ability: 'manageClients' })
  create({ caller, body }: Input<'POST /v1/orgs'>): Reply<'POST /v1/orgs'> {
    return this.orgs.create(caller, body);
  }

  @Endpoint('GET /v1/orgs/:orgId', SIGNED_IN)
  get({ scope }: Input<'GET /v1/orgs/:orgId'>): Reply<'GET /v1/orgs/:orgId'> {
    return this.orgs.get(scope.orgId);
  }

  @Endpoint('POST /v1/orgs/:orgId', { ability: 'manageFirm' })
  rename({ caller, scope, body }: Input<'POST /v1/orgs/:orgId'>): Reply<'POST /v1/orgs/:orgId'> {
    return this.orgs.rename(caller, scope.orgId, body.name);
  }

  @Endpoint('GET /v1/orgs/:orgId/subscription', SIGNED_IN)
  async subscription({ scope }: Input<'GET /v1/orgs/:orgId/subscription'>): Reply<'GET /v1/orgs/:orgId/subscription'> {
    return (await this.orgs.get(scope.orgId)).subscription;
  }
}
