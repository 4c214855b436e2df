import { setTimeout as sleep } from 'node:timers/promises';
import { Config } from '@brandwright/config';
import type { MailOutlook, ParsedOf } from '@brandwright/contracts';
import { Database, UserRow } from '@brandwright/database';
import { Mailer, resetMessage } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog, describePerson } from '../audit/audit-log';
import { invalid, notFound } from '../http/api-error';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { AccountLinks } from './account-links';
import { Members } from './members';
import { PasswordCheck } from './password-check';
import { hashPassword } from './passwords';
import { Sessions } from './sessions';

const RESETS_PER_ADDRESS: RateLimit = { name: 'reset', count: 10, minutes: 60, what: 'reset requests' };
const RESETS_PER_PLACE: RateLimit = { name: 'reset-place', count: 200, minutes: 60, what: 'reset requests' };

/** Far longer than writing the mail takes, so that the time of the reply does not tell a known address. */
const RESET_REPLY_MILLISECONDS = 400;

const DEAD_INVITE = 'This invite has expired or was already used. Ask for a new one.';
const DEAD_RESET = 'This reset link has expired or was already used. Ask for a new one.';

/** Every way in which a password comes to be set. */
@Injectable()
export class CredentialsService {
  constructor(
    private readonly database: Database,
    private readonly config: Config,
    private readonly links: AccountLinks,
    private readonly members: Members,
    private readonly sessions: Sessions,
    private readonly passwords: PasswordCheck,
    private readonly limits: RateLimits,
    private readonly mailer: Mailer,
    private readonly audit: AuditLog,
  ) {}

  async invited(token: string): Promise<UserRow> {
    const user = (await this.links.holder('invite', token)) ?? (await this.links.holder('reminder', token));
    if (user?.status !== 'invited') throw notFound(DEAD_INVITE);
    return user;
  }

  async register({ invite_id, email, name, password }: ParsedOf<'POST /auth/register', 'body'>): Promise<UserRow> {
    const user = await this.invited(invite_id);
    if (email !== user.email) throw invalid('email', 'must be the address that was invited');
    const passwordHash = await hashPassword(password);
    await this.database.transaction(async () => {
      if (!(await this.links.useUp(user.id, invite_id))) throw notFound(DEAD_INVITE);
      await this.database.repository(UserRow).update(user.id, { name, passwordHash, status: 'active' });
    });
    return { ...user, name };
  }

  async requestReset(email: string, place: string): Promise<{ delivery: MailOutlook }> {
    await this.limits.spend(RESETS_PER_PLACE, place);
    await this.limits.spend(RESETS_PER_ADDRESS, email);
    const [delivery] = await Promise.all([
      this.mailer.outlook(),
      sleep(RESET_REPLY_MILLISECONDS),
      this.mailResetLink(email),
    ]);
    return { delivery };
  }

  private async mailResetLink(email: string): Promise<void> {
    const user = await this.database.repository(UserRow).findOneBy({ email });
    if (user?.status === 'invited') return this.database.transaction(() => this.members.remind(user));
    if (user?.status !== 'active') return;
    const { RESET_MINUTES: minutes, PROVIDER_NAME: provider } = this.config.settings;
    await this.database.transaction(async () => {
      const url = `${this.config.publicUrl}/reset/${await this.links.issue('reset', user.id, minutes)}`;
      await this.mailer.send(email, resetMessage({ name: user.name, provider, url, minutes }));
    });
  }

  async resetting(token: string): Promise<UserRow> {
    const user = await this.links.holder('reset', token);
    if (user?.status !== 'active') throw notFound(DEAD_RESET);
    return user;
  }

  async completeReset(token: string, password: string): Promise<void> {
    const user = await this.resetting(token);
    const passwordHash = await hashPassword(password);
    await this.database.transaction(async () => {
      if (!(await this.links.useUp(user.id, token))) throw notFound(DEAD_RESET);
      await this.replacePassword(user.id, passwordHash);
      await this.passwords.unlock(user.email);
      const summary = `Reset the password of ${describePerson(user)}`;
      await this.audit.record('The holder of a reset link', 'user.reset', user.orgId, summary);
    });
  }

  async changePassword(caller: Caller, current: string, password: string): Promise<void> {
    await this.passwords.confirm(caller, current);
    const passwordHash = await hashPassword(password);
    await this.database.transaction(() => this.replacePassword(caller.id, passwordHash, caller.sessionId));
  }

  private async replacePassword(userId: string, passwordHash: string, keptSessionId?: string): Promise<void> {
    await this.database.repository(UserRow).update(userId, { passwordHash });
    await this.links.revokeAll(userId);
    await this.sessions.endAll(userId, keptSessionId);
  }
}
