import { Config } from '@brandwright/config';
import type { Role, User } from '@brandwright/contracts';
import { Database, OrgRow, UserRow, violates } from '@brandwright/database';
import { inviteMessage, Mailer } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import { conflict } from '../http/api-error';
import { newToken } from '../http/tokens';
import { AccountLinks } from './account-links';
import { seatCap } from './seats';

interface Invite {
  firm: string;
  user: Pick<UserRow, 'id' | 'name' | 'email'>;
  token: string;
}

/** SQL, about a row of `users`. */
export const INVITE_FAILED = `exists (
  select from account_links join mail_messages on link_hash = token_hash
  where user_id = users.id and kind = 'invite' and delivery = 'failed')`;

const WAS_MAILED = `
  select from account_links join mail_messages on link_hash = token_hash where user_id = $1 and kind = 'invite'`;

export function toUser({ id, orgId, name, email, role, status }: UserRow): User {
  return { id, org_id: orgId, name, email, type: role, status };
}

/** For the `catch` of a write to a user's address. */
export function refuseKnownAddress(error: unknown): never {
  throw violates(error, 'users_email') ? conflict('email_taken', 'That email address already has an account.') : error;
}

/** A firm's membership. Each method runs inside the caller's transaction. */
@Injectable()
export class Members {
  constructor(
    private readonly database: Database,
    private readonly config: Config,
    private readonly links: AccountLinks,
    private readonly mailer: Mailer,
  ) {}

  /** Changes to one firm's team take turns, so that the seat cap and the last owner hold under races. */
  lockFirm(orgId: string): Promise<OrgRow> {
    return this.database
      .repository(OrgRow)
      .findOneOrFail({ where: { id: orgId }, lock: { mode: 'for_no_key_update' } });
  }

  async requireFreeSeat(org: OrgRow): Promise<void> {
    const taken = await this.database.repository(UserRow).countBy({ orgId: org.id, status: Not('deactivated') });
    if (taken >= seatCap(org)) throw conflict('team_full', `This firm's ${seatCap(org)} seats are all taken.`);
  }

  add(org: OrgRow, person: { name: string; nameParts?: string[]; email: string; role: Role }): Promise<UserRow> {
    const users = this.database.repository(UserRow);
    return users.save(users.create({ ...person, orgId: org.id, status: 'invited' })).catch(refuseKnownAddress);
  }

  /** Gives the invite's token, which is not stored and cannot be read again. */
  async invite(org: OrgRow, user: UserRow, options: { mail: boolean }): Promise<string> {
    const token = newToken();
    await this.inviteAll([{ firm: org.name, user, token }], options);
    return token;
  }

  /** Many at once wait behind mail that someone is waiting for. */
  async inviteAll(invites: Invite[], options: { mail: boolean }): Promise<void> {
    const links = invites.map(({ user, token }) => ({ userId: user.id, token }));
    await this.links.store('invite', links, this.config.settings.INVITE_DAYS * 24 * 60);
    await this.links.revoke(
      'reminder',
      links.map(({ userId }) => userId),
    );
    if (options.mail) await this.mail(invites);
  }

  /** Mails a second link and leaves the first good. Someone whom staff chose not to mail is not mailed now either. */
  async remind(user: UserRow): Promise<void> {
    if ((await this.database.query(WAS_MAILED, [user.id])).rows.length === 0) return;
    const org = await this.database.repository(OrgRow).findOneByOrFail({ id: user.orgId });
    const token = await this.links.issue('reminder', user.id, this.config.settings.INVITE_DAYS * 24 * 60);
    await this.mail([{ firm: org.name, user, token }]);
  }

  private async mail(invites: Invite[]): Promise<void> {
    const { INVITE_DAYS: days, PROVIDER_NAME: provider } = this.config.settings;
    const letters = invites.map(({ firm, user, token }) => {
      const url = `${this.config.publicUrl}/register/${token}`;
      return { recipient: user.email, message: inviteMessage({ name: user.name, firm, provider, url, days }) };
    });
    await this.mailer.sendAll(letters, letters.length > 1 ? -1 : 0);
  }

  /** Before `user` loses their role or access: a firm keeps an owner, and the provider a superuser. */
  async requireSuccessor(org: OrgRow, user: UserRow): Promise<void> {
    const role = org.isProvider ? 'superuser' : 'owner';
    if (user.role !== role || user.status === 'deactivated') return;
    const status = user.status === 'active' ? 'active' : Not<User['status']>('deactivated');
    if (!(await this.database.repository(UserRow).existsBy({ orgId: org.id, role, status, id: Not(user.id) }))) {
      throw conflict('last_owner', `A firm must keep at least one ${role} who can sign in.`);
    }
  }
}
