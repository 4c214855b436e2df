import { Database, SessionRow, UserRow } from '@brandwright/database';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { refuseImpersonator } from '../access/policy';
import { AuditLog, describePerson } from '../audit/audit-log';
import { conflict, forbidden, notFound } from '../http/api-error';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

const END_LAPSED = `
  update sessions set impersonated_user_id = null, impersonation_ends_at = null
  from users holder, users target
  where holder.id = sessions.user_id and target.id = sessions.impersonated_user_id
    and (impersonation_ends_at <= now() or target.status = 'deactivated' or target.role = 'superuser')
  returning holder.name, holder.email,
    json_build_object('name', target.name, 'email', target.email, 'org_id', target.org_id) as target`;

interface Lapsed {
  name: string;
  email: string;
  target: { name: string; email: string; org_id: string };
}

@Injectable()
export class ImpersonationService implements OnApplicationBootstrap, OnModuleDestroy {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly audit: AuditLog,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** An end is recorded also when the superuser never comes back. */
  onApplicationBootstrap(): void {
    const report = (err: unknown): void => this.logger.warn({ err }, 'Lapsed impersonations could not be ended');
    this.timer = setInterval(() => void this.endLapsed().catch(report), MINUTE).unref();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  /** They carry no rights from the moment that they lapse. This only records it, once. */
  endLapsed(): Promise<void> {
    return this.database.transaction(async () => {
      for (const { target, ...holder } of (await this.database.query<Lapsed>(END_LAPSED)).rows) {
        const summary = `The impersonation of ${describePerson(target)} ran out`;
        await this.audit.record(describePerson(holder), 'impersonation.stop', target.org_id, summary);
      }
    });
  }

  /** Before a browser's session is ended or replaced. */
  async endWithSession(caller: Caller | undefined): Promise<void> {
    if (caller?.impersonator) await this.stop(caller, ' by logging out');
    else if (caller?.role === 'superuser') await this.endLapsed();
  }

  async start(caller: Caller, userId: string): Promise<void> {
    refuseImpersonator(caller);
    const target = await this.database.repository(UserRow).findOneBy({ id: userId });
    if (!target) throw notFound();
    if (target.role === 'superuser') throw forbidden('A superuser cannot be impersonated.');
    if (target.status === 'deactivated') throw conflict('deactivated', 'A deactivated user cannot be impersonated.');

    await this.database.transaction(async () => {
      await this.endLapsed();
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

  async stop(caller: Caller, how: string = ''): Promise<void> {
    if (!caller.impersonator) return;
    await this.database.transaction(async () => {
      await this.database
        .repository(SessionRow)
        .update(caller.sessionId, { impersonatedUserId: null, impersonationEndsAt: null });
      await this.audit.record(
        caller,
        'impersonation.stop',
        caller.orgId,
        `Stopped impersonating ${describePerson(caller)}${how}`,
      );
    });
  }
}
