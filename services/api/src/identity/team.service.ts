import type { Page, ParsedOf, ResultOf, User } from '@brandwright/contracts';
import { Database, SessionRow, UserRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog, describePerson } from '../audit/audit-log';
import { conflict, notFound } from '../http/api-error';
import { findPage, mapPage } from '../http/paging';
import { SORTS } from '../http/sorts';
import { AccountLinks } from './account-links';
import { requireGrantable } from './grants';
import { INVITE_FAILED, Members, toUser } from './members';
import { Sessions } from './sessions';

type InvitedUser = User & { invite_id: string };

const FOREIGN_KEY_VIOLATION = '23503';

@Injectable()
export class TeamService {
  constructor(
    private readonly database: Database,
    private readonly members: Members,
    private readonly links: AccountLinks,
    private readonly sessions: Sessions,
    private readonly audit: AuditLog,
  ) {}

  async list(orgId: string, query: ParsedOf<'GET /v1/orgs/:orgId/users', 'query'>): Promise<Page<User>> {
    const builder = this.database.repository(UserRow).createQueryBuilder('member').where({ orgId });
    const page = await findPage(builder, query, { search: ['member.name', 'member.email'], ...SORTS[query.sort] });
    const failed = await this.database.query<{ id: string }>(
      `select id from users where id = any($1) and ${INVITE_FAILED}`,
      [page.data.map(({ id }) => id)],
    );
    return mapPage(page, (user) => ({ ...toUser(user), invite_failed: failed.rows.some(({ id }) => id === user.id) }));
  }

  async get(userId: string): Promise<User> {
    return toUser(await this.find(userId));
  }

  invite(caller: Caller, orgId: string, body: ParsedOf<'POST /v1/orgs/:orgId/users', 'body'>): Promise<InvitedUser> {
    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      requireGrantable(caller, org, body.type);
      await this.members.requireFreeSeat(org);
      const user = await this.members.add(org, { name: body.name, email: body.email, role: body.type });
      await this.audit.record(caller, 'user.invite', orgId, `Invited ${describePerson(user)} as ${user.role}`);
      return { ...toUser(user), invite_id: await this.members.invite(org, user, { mail: true }) };
    });
  }

  reinvite(caller: Caller, orgId: string, userId: string): Promise<InvitedUser> {
    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      const user = await this.find(userId);
      if (user.status !== 'invited') throw conflict('not_invited', `${user.name} has no open invite.`);
      await this.audit.record(caller, 'user.reinvite', orgId, `Made a new invite for ${describePerson(user)}`);
      return { ...toUser(user), invite_id: await this.members.invite(org, user, { mail: true }) };
    });
  }

  deactivate(caller: Caller, orgId: string, userId: string): Promise<User> {
    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      const user = await this.find(userId);
      if (user.status === 'deactivated') return toUser(user);
      await this.members.requireSuccessor(org, user);
      await this.links.revokeAll(userId);
      await this.database.repository(UserRow).update(userId, { status: 'deactivated' });
      await this.sessions.endAll(userId);
      await this.audit.record(caller, 'user.deactivate', orgId, `Deactivated ${describePerson(user)}`);
      return toUser({ ...user, status: 'deactivated' });
    });
  }

  reactivate(caller: Caller, orgId: string, userId: string): Promise<ResultOf<'POST /v1/users/:userId/reactivate'>> {
    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      const user = await this.find(userId);
      if (user.status !== 'deactivated') return { ...toUser(user), invite_id: null };
      await this.members.requireFreeSeat(org);
      const status = user.passwordHash ? 'active' : 'invited';
      await this.database.repository(UserRow).update(userId, { status });
      await this.audit.record(caller, 'user.reactivate', orgId, `Reactivated ${describePerson(user)}`);
      const token = status === 'invited' ? await this.members.invite(org, user, { mail: true }) : null;
      return { ...toUser({ ...user, status }), invite_id: token };
    });
  }

  /** Removes the user, so that an address invited into the wrong firm can still join the right one. */
  revoke(caller: Caller, orgId: string, userId: string): Promise<void> {
    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      // The link first, as registering does: whichever of the two takes it, the other sees the outcome.
      await this.links.revokeAll(userId);
      const user = await this.find(userId);
      if (user.status !== 'invited') throw conflict('not_invited', `${user.name} has no open invite.`);
      await this.members.requireSuccessor(org, user);
      await this.database.repository(SessionRow).update({ impersonatedUserId: userId }, { impersonatedUserId: null });
      await this.database.query('delete from users where id = $1', [userId]).catch((error: { code?: string }) => {
        if (error.code !== FOREIGN_KEY_VIOLATION) throw error;
        throw conflict('has_work', `Work has been done in the name of ${user.name}. Deactivate them instead.`);
      });
      await this.audit.record(caller, 'user.revoke', orgId, `Revoked the invite of ${describePerson(user)}`);
    });
  }

  private async find(id: string): Promise<UserRow> {
    const user = await this.database.repository(UserRow).findOneBy({ id });
    if (!user) throw notFound();
    return user;
  }
}
