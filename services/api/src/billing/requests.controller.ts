import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { RequestsService } from './requests.service';

@Controller()
export class RequestsController {
  constructor(private readonly requests: RequestsService) {}

  @Endpoint('POST /v1/orgs/:orgId/consultations', { ability: 'manageFirm', inPerson: true })
  consult({ caller, scope, body }: Input<'POST /v1/orgs/:orgId/consultations'>): Promise<void> {
    return this.requests.askForConsultation(caller, scope.orgId, body);
  }

  @Endpoint('GET /v1/requests', { ability: 'administer' })
  list({ query }: Input<'GET /v1/requests'>): Reply<'GET /v1/requests'> {
    return this.requests.list(query);
  }

  @Endpoint('POST /v1/requests/:request/close', { ability: 'administer' })
  close({ caller, params, body }: Input<'POST /v1/requests/:request/close'>): Promise<void> {
    return this.requests.close(caller, params.request, body.state);
  }
}
