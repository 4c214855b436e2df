import { AuditEventRow, Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';

export function describePerson({ name, email }: { name: string; email: string }): string {
  return `${name} <${email}>`;
}

const IN_THIS_IMPERSONATION = `
  select from audit_events
  where action = $1 and actor = $2 and org_id = $3 and created_at >= (
    select created_at from audit_events where action = 'impersonation.start' and actor = $2
    order by created_at desc limit 1)`;

@Injectable()
export class AuditLog {
  constructor(private readonly database: Database) {}

  /** Call it in the transaction of the act itself. `who` is text when the actor is no user, such as a deploy token. */
  async record(who: Caller | string, action: string, orgId: string | null, summary: string): Promise<void> {
    const people =
      typeof who === 'string'
        ? { actor: who }
        : { actor: describePerson(who.impersonator ?? who), actingAs: who.impersonator && describePerson(who) };
    await this.database.repository(AuditEventRow).insert({ ...people, action, orgId, summary });
  }

  /** For an act that is repeated at every pause in typing: recorded once an impersonation, and never outside one. */
  async recordImpersonated(who: Caller, action: string, orgId: string, summary: string): Promise<void> {
    if (!who.impersonator) return;
    const { rows } = await this.database.query(IN_THIS_IMPERSONATION, [
      action,
      describePerson(who.impersonator),
      orgId,
    ]);
    if (rows.length === 0) await this.record(who, action, orgId, summary);
  }
}
