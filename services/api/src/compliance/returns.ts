import { Brands, brandUrl } from '@brandwright/brands';
import { Config } from '@brandwright/config';
import type { Approval } from '@brandwright/contracts';
import { Database, OrgRow, ReturnLiftRow, UserRow, type ApprovalRequestRow } from '@brandwright/database';
import { liftNeededMessage, Mailer, returnLiftedMessage } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog, describePerson } from '../audit/audit-log';
import { conflict } from '../http/api-error';
import { ApprovalRecords } from './approval-records';
import { Deciders } from './deciders';
import type { Decided } from './ledger';
import { Ledgers } from './ledgers';

interface Lifter {
  /** As the record and the audit log name them. */
  by: string;
  reason: string;
  /** Whether they lift another's return, whose officer is then told. */
  isOverseer: boolean;
}

/** Ends returns. A lift is a row of its own beside the return, which stays as it was. */
@Injectable()
export class Returns {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly config: Config,
    private readonly ledgers: Ledgers,
    private readonly records: ApprovalRecords,
    private readonly deciders: Deciders,
    private readonly mailer: Mailer,
    private readonly audit: AuditLog,
  ) {}

  /** For the parent's owner or a superuser. It approves nothing, and lifting twice is no error. */
  liftInPerson(caller: Caller, request: ApprovalRequestRow, reason: string): Promise<Approval> {
    return this.database.transaction(async () => {
      const { orgId } = await this.brands.lock(request.brandId);
      const open = (await this.ledgers.read(request.brandId)).openReturns.find(
        (each) => each.request.id === request.id,
      );
      if (open) await this.lift(open, orgId, { by: describePerson(caller), reason, isOverseer: true });
      const approval = await this.records.describe(request);
      if (!approval.lift) throw conflict('not_returned', 'This record is not a return, so there is nothing to lift.');
      return approval;
    });
  }

  /** Call it with the brand locked. */
  async lift({ request, outcome }: Decided, orgId: string, { by, reason, isOverseer }: Lifter): Promise<void> {
    await this.database.repository(ReturnLiftRow).insert({ requestId: request.id, liftedBy: by, reason });
    const summary = `Lifted the return of version ${request.versionNumber} of ${request.firmName} by ${outcome.name}: ${reason}`;
    await this.audit.record(by, 'compliance.lift', orgId, summary);
    if (!isOverseer) return;

    const owners = await this.database.repository(UserRow).findBy({ orgId, role: 'owner', status: 'active' });
    const message = returnLiftedMessage({ ...this.factsOf({ request, outcome }), author: by, comments: reason });
    for (const email of new Set([request.sentTo, ...owners.map((owner) => owner.email)])) {
      await this.mailer.send(email, message);
    }
  }

  /** A firm whose officer has left sends its kit to a new one. Those who can clear the way are told, once. */
  async askForLift(caller: Caller, request: ApprovalRequestRow, orgId: string): Promise<void> {
    const { openReturns, entries } = await this.ledgers.read(request.brandId);
    if (openReturns.length === 0) return;
    const decider = await this.deciders.identify(request);
    const returned = openReturns.find((each) => !decider.mayLift(each));
    if (!returned) return;
    const sentSince = entries.filter((entry) => entry.request.createdAt > returned.outcome.createdAt);
    if (sentSince.filter((entry) => entry.request.sentTo === request.sentTo).length > 1) return;

    const overseers = await this.deciders.overseers(
      await this.database.repository(OrgRow).findOneByOrFail({ id: orgId }),
    );
    const owners = overseers.filter(({ role }) => role === 'owner');
    const message = liftNeededMessage({ ...this.factsOf(returned), author: caller.name, sentTo: request.sentTo });
    for (const { email } of owners.length > 0 ? owners : overseers) await this.mailer.send(email, message);
  }

  private factsOf({ request, outcome }: Pick<Decided, 'request' | 'outcome'>) {
    const url = `${brandUrl(this.config, request.brandId)}/compliance`;
    return { firm: request.firmName, url, officer: outcome.name, version: request.versionNumber };
  }
}
