import { Versions, type StoredVersion } from '@brandwright/brands';
import { PACKET_ID, type Approval, type OfficerView, type ParsedOf } from '@brandwright/contracts';
import { ApprovalOutcomeRow, ApprovalRequestRow, Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { refuseImpersonator } from '../access/policy';
import { ApiError, notFound } from '../http/api-error';
import { hashToken } from '../http/tokens';
import { ApprovalRecords } from './approval-records';
import { Deciders } from './deciders';
import { Decisions, obstacleTo } from './decisions';
import { Ledgers } from './ledgers';
import { linkBrand } from './link-brand';

type Decision = ParsedOf<'POST /v1/approve/:token', 'body'>;

@Injectable()
export class OfficerService {
  constructor(
    private readonly database: Database,
    private readonly versions: Versions,
    private readonly ledgers: Ledgers,
    private readonly records: ApprovalRecords,
    private readonly deciders: Deciders,
    private readonly decisions: Decisions,
  ) {}

  /** The request that a link names. After a decision the link still shows the record, until it expires. */
  async open(token: string): Promise<ApprovalRequestRow> {
    const request = await this.database.repository(ApprovalRequestRow).findOneBy({ tokenHash: hashToken(token) });
    if (!request) throw notFound('This link is not one that we sent. Check that it was copied whole.');
    if (request.expiresAt <= new Date()) {
      throw new ApiError(410, 'expired', 'This link has expired. Ask the firm to send a new one.');
    }
    if (await this.database.repository(ApprovalOutcomeRow).existsBy({ requestId: request.id, decision: 'withdrawn' })) {
      throw new ApiError(410, 'withdrawn', 'The firm has withdrawn this link, or sent you a newer one.');
    }
    return request;
  }

  version({ versionId }: ApprovalRequestRow): Promise<StoredVersion> {
    return this.versions.get(versionId);
  }

  async view(token: string, caller?: Caller | null): Promise<OfficerView> {
    const request = await this.open(token);
    const base = `/v1/approve/${token}`;
    const { openReturns } = await this.ledgers.read(request.brandId);
    const decider = await this.deciders.identify(request, caller);
    return {
      ...linkBrand(base, await this.version(request), request.files),
      approval: await this.records.describe(request),
      findings: request.findings,
      open_returns: openReturns.map((returned) => ({
        version: returned.request.versionNumber,
        name: returned.outcome.name,
        comments: returned.outcome.comments,
        created_at: returned.outcome.createdAt.toISOString(),
        may_lift: decider.mayLift(returned),
      })),
      obstacle: obstacleTo(decider, openReturns),
      is_own_kit: decider.isInsider(),
      packet: `${base}/files/${PACKET_ID}`,
      record: `${base}/record`,
    };
  }

  async decide(token: string, decision: Decision, caller?: Caller | null): Promise<Approval> {
    if (caller) refuseImpersonator(caller);
    return this.decisions.record(await this.open(token), decision, caller);
  }
}
