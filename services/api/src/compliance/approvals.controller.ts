import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { CONTRIBUTOR, SIGNED_IN, type SignedInPolicy } from '../access/policy';
import { ApprovalRecords } from './approval-records';
import { ApprovalRequests } from './approval-requests';
import { RecordExport } from './record-export';
import { Returns } from './returns';

const OVERSEER: SignedInPolicy = { ability: 'liftReturns', inPerson: true };

/** The firm's side of an approval. */
@Controller()
export class ApprovalsController {
  constructor(
    private readonly requests: ApprovalRequests,
    private readonly records: ApprovalRecords,
    private readonly recordExport: RecordExport,
    private readonly returns: Returns,
  ) {}

  @Endpoint('POST /v1/compliance/:brandId', CONTRIBUTOR)
  send({ caller, params, body }: Input<'POST /v1/compliance/:brandId'>): Reply<'POST /v1/compliance/:brandId'> {
    return this.requests.send(caller, params.brandId, body);
  }

  @Endpoint('GET /v1/compliance/:brandId', SIGNED_IN)
  list({ params }: Input<'GET /v1/compliance/:brandId'>): Reply<'GET /v1/compliance/:brandId'> {
    return this.records.list(params.brandId);
  }

  @Endpoint('POST /v1/compliance/:brandId/requests/:requestId/withdraw', CONTRIBUTOR)
  async withdraw({
    caller,
    params,
  }: Input<'POST /v1/compliance/:brandId/requests/:requestId/withdraw'>): Promise<void> {
    await this.requests.withdraw(caller, await this.records.find(params.brandId, params.requestId));
  }

  @Endpoint('POST /v1/compliance/:brandId/requests/:requestId/lift', OVERSEER)
  async lift({
    caller,
    params,
    body,
  }: Input<'POST /v1/compliance/:brandId/requests/:requestId/lift'>): Reply<'POST /v1/compliance/:brandId/requests/:requestId/lift'> {
    return this.returns.liftInPerson(caller, await this.records.find(params.brandId, params.requestId), body.reason);
  }

  @Endpoint('GET /v1/compliance/:brandId/requests/:requestId/record', SIGNED_IN)
  async record({
    caller,
    params,
    response,
  }: Input<'GET /v1/compliance/:brandId/requests/:requestId/record'>): Promise<void> {
    await this.recordExport.send(response, await this.records.find(params.brandId, params.requestId), caller);
  }
}
