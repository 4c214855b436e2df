import type { ParsedOf, ResultOf } from '@brandwright/contracts';
import { Database, UserRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { refuseImpersonator } from '../access/policy';
import { AuditLog, describePerson } from '../audit/audit-log';
import { forbidden } from '../http/api-error';
import { AccountLinks } from './account-links';
import { requireGrantable } from './grants';
import { Members, refuseKnownAddress, toUser } from './members';
import { PasswordCheck } from './password-check';

@Injectable()
export class UserEditor {
  constructor(
    private readonly database: Database,
    private readonly members: Members,
    private readonly links: AccountLinks,
    private readonly passwords: PasswordCheck,
    private readonly audit: AuditLog,
  ) {}

  async update(
    caller: Caller,
    orgId: string,
    userId: string,
    body: ParsedOf<'POST /v1/users/:userId', 'body'>,
  ): Promise<ResultOf<'POST /v1/users/:userId'>> {
    const isSelf = userId.toLowerCase() === caller.id;
    if (isSelf && body.email && body.email !== caller.email) {
      refuseImpersonator(caller);
      // Outside the transaction, so that a wrong password stays counted.
      await this.passwords.confirm(caller, body.current_password);
    }

    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      const users = this.database.repository(UserRow);
      const before = await users.findOneByOrFail({ id: userId });
      const changes = {
        name: body.name ?? before.name,
        email: body.email ?? before.email,
        role: body.type ?? before.role,
      };
      const after = { ...before, ...changes };

      if (after.role !== before.role) {
        requireGrantable(caller, org, after.role);
        await this.members.requireSuccessor(org, before);
      }
      if (after.email !== before.email) {
        if (!isSelf && before.passwordHash) throw forbidden('Only its holder can change a registered address.');
        // Links already mailed to the old address must not open the account.
        await this.links.revokeAll(userId);
      }
      const formerEmails = [...new Set([...before.formerEmails, before.email])].filter(
        (email) => email !== after.email,
      );
      await users.update(userId, { ...changes, formerEmails }).catch(refuseKnownAddress);
      const needsInvite = after.email !== before.email && after.status === 'invited';
      const token = needsInvite ? await this.members.invite(org, after, { mail: true }) : null;

      const summary = `Changed ${describePerson(before)}, ${before.role}, to ${describePerson(after)}, ${after.role}`;
      await this.audit.record(caller, 'user.update', orgId, summary);
      return { ...toUser(after), invite_id: token };
    });
  }
}
