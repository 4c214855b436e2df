import { AuditEventRow, Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';

export function describePerson({ name, email }: { name: string; email: string }): string {
  return `${name} <${email}>`;
}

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
}
