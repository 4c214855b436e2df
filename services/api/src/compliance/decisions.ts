import { Brands, brandUrl } from '@brandwright/brands';
import { Config } from '@brandwright/config';
import type { Approval, ParsedOf } from '@brandwright/contracts';
import { ApprovalOutcomeRow, Database, SelfApprovalRow, UserRow, type ApprovalRequestRow } from '@brandwright/database';
import { complianceDecisionMessage, Mailer } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog, describePerson } from '../audit/audit-log';
import { conflict } from '../http/api-error';
import { ApprovalRecords } from './approval-records';
import { Deciders, type Decider } from './deciders';
import type { Decided } from './ledger';
import { Ledgers } from './ledgers';
import { Returns } from './returns';

type Decision = ParsedOf<'POST /v1/approve/:token', 'body'>;

/** Why this person cannot approve, if so. One of two officers who both returned it can, or neither could be first. */
export function obstacleTo(decider: Decider, openReturns: Decided[]): string | null {
  const [returned] = openReturns;
  if (!returned || openReturns.some(decider.mayLift)) return null;
  return (
    `${returned.outcome.name} returned version ${returned.request.versionNumber}, and that return still stands. ` +
    'Only that officer, the owner of the firm’s home office or the provider can lift it. ' +
    'Until then this link cannot approve the kit.'
  );
}

@Injectable()
export class Decisions {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly config: Config,
    private readonly ledgers: Ledgers,
    private readonly records: ApprovalRecords,
    private readonly deciders: Deciders,
    private readonly returns: Returns,
    private readonly mailer: Mailer,
    private readonly audit: AuditLog,
  ) {}

  /** `caller` is whoever the browser happens to be signed in as. The record names them, since they may not be the officer. */
  record(request: ApprovalRequestRow, decision: Decision, caller?: Caller | null): Promise<Approval> {
    return this.database.transaction(async () => {
      const { orgId } = await this.brands.lock(request.brandId);
      const earlier = await this.records.describe(request);
      if (earlier.outcome) return requireRepeat(earlier, decision);

      const actor = `${decision.name}, by the link sent to ${request.sentTo}`;
      const isApproval = decision.decision === 'approved';
      if (isApproval) {
        const decider = await this.deciders.identify(request, caller);
        await this.liftReturns(request, orgId, decider, actor);
        if (decider.isInsider(decision.name)) {
          await this.database.repository(SelfApprovalRow).insert({ requestId: request.id });
        }
      }
      const signedInAs = caller ? describePerson(caller) : null;
      await this.database.repository(ApprovalOutcomeRow).insert({ ...decision, requestId: request.id, signedInAs });

      const approval = await this.records.describe(request);
      await this.tellFirm(request, orgId, decision, approval);
      const summary = `Version ${request.versionNumber} of ${request.firmName} was ${approval.state}`;
      await this.audit.record(actor, isApproval ? 'compliance.approve' : 'compliance.return', orgId, summary);
      return approval;
    });
  }

  private async liftReturns(
    request: ApprovalRequestRow,
    orgId: string,
    decider: Decider,
    actor: string,
  ): Promise<void> {
    const { openReturns } = await this.ledgers.read(request.brandId);
    const obstacle = obstacleTo(decider, openReturns);
    if (obstacle) throw conflict('return_stands', obstacle);
    const { overseer } = decider;
    for (const returned of openReturns.filter(decider.mayLift)) {
      await this.returns.lift(returned, orgId, {
        by: overseer ? describePerson(overseer) : actor,
        reason: `Approved version ${request.versionNumber}.`,
        isOverseer: overseer !== undefined && overseer.email !== returned.request.sentTo,
      });
    }
  }

  private async tellFirm(
    request: ApprovalRequestRow,
    orgId: string,
    { name, decision, comments }: Decision,
    { state, overruled_by }: Approval,
  ): Promise<void> {
    const message = complianceDecisionMessage({
      firm: request.firmName,
      url: `${brandUrl(this.config, request.brandId)}/compliance`,
      author: name,
      comments,
      version: request.versionNumber,
      decision: state === 'self-approved' ? state : decision,
      stillReturnedBy: overruled_by?.name,
    });
    const recipients = await this.database.repository(UserRow).findBy([
      { id: request.senderId, status: 'active' },
      { orgId, role: 'owner', status: 'active' },
    ]);
    for (const { email } of recipients) await this.mailer.send(email, message);
  }
}

/** The second half of a double click gets the first one's answer. */
function requireRepeat(approval: Approval, decision: Decision): Approval {
  const keys = ['decision', 'name', 'title', 'comments'] as const;
  if (keys.every((key) => approval.outcome?.[key] === decision[key])) return approval;
  throw conflict('decided', `This kit has already been ${approval.state}, and the record cannot be changed.`);
}
