import { Database, SessionRow, UserRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { refuseImpersonator } from '../access/policy';
import { AuditLog, describePerson } from '../audit/audit-log';
import { conflict, forbidden, notFound } from '../http/api-error';

const HOUR = 3_600_000;

@Injectable()
export class ImpersonationService {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditLog,
  ) {}

  async start(caller: Caller, userId: string): Promise<void> {
    refuseImpersonator(caller);
    const target = await this.database.repository(UserRow).findOneBy({ id: userId });
    if (!target) throw notFound();
    if (target.role === 'superuser') throw forbidden('A superuser cannot be impersonated.');
    if (target.status === 'deactivated') throw conflict('deactivated', 'A deactivated user cannot be impersonated.');

    await this.database.transaction(async () => {
      await this.database
        .repository(SessionRow)
        .update(caller.sessionId, { impersonatedUserId: userId, impersonationEndsAt: new Date(Date.now() + HOUR) });
      await this.audit.record(
        caller,
        'impersonation.start',
        target.orgId,
        `Began impersonating ${describePerson(target)}`,
      );
    });
  }

  async stop(caller: Caller): Promise<void> {
    if (!caller.impersonator) return;
    await this.database.transaction(async () => {
      await this.database
        .repository(SessionRow)
        .update(caller.sessionId, { impersonatedUserId: null, impersonationEndsAt: null });
      await this.audit.record(
        caller,
        'impersonation.stop',
        caller.orgId,
        `Stopped impersonating ${describePerson(caller)}`,
      );
    });
  }
}
