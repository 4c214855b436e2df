import { Config } from '@brandwright/config';
import type { SignIn } from '@brandwright/contracts';
import { Database, SessionRow } from '@brandwright/database';
import type { Sweep } from '@brandwright/runtime';
import { Injectable } from '@nestjs/common';
import type { CookieOptions, Request, Response } from 'express';
import { LessThan, MoreThan, Not } from 'typeorm';
import type { Caller } from '../access/caller';
import type { SessionGatekeeper } from '../access/gatekeepers';
import { hashToken, newToken } from '../http/tokens';

const COOKIE = 'brandwright_session';

// An impersonation that has run out, or whose target has since been deactivated or promoted, falls back to its owner.
const FIND_CALLER = `
  select sessions.token_hash as key, acting.id, acting.name, acting.email, acting.role, acting.org_id as "orgId", orgs.type as "orgType",
    sessions.id as "sessionId",
    case when target.id is not null
      then json_build_object('id', holder.id, 'name', holder.name, 'email', holder.email) end as impersonator
  from sessions
  join users holder on holder.id = sessions.user_id and holder.status = 'active'
  left join users target on target.id = sessions.impersonated_user_id and sessions.impersonation_ends_at > now()
    and holder.role = 'superuser' and target.role <> 'superuser' and target.status <> 'deactivated'
  join users acting on acting.id = coalesce(target.id, holder.id)
  join orgs on orgs.id = acting.org_id
  where sessions.token_hash = any($1) and sessions.expires_at > now()`;

type Cookies = Record<string, unknown>;

@Injectable()
export class Sessions implements SessionGatekeeper, Sweep {
  private readonly callerOf: (tokenHash: string) => Promise<Caller | undefined>;

  constructor(
    private readonly database: Database,
    private readonly config: Config,
  ) {
    this.callerOf = database.lookup(FIND_CALLER);
  }

  async findCaller(cookies: Cookies): Promise<Caller | undefined> {
    const token = cookies[COOKIE];
    if (typeof token !== 'string') return undefined;
    return this.callerOf(hashToken(token));
  }

  /** Signs the browser in, ending whatever session it had. */
  async begin(userId: string, request: Request, response: Response): Promise<void> {
    const sessions = this.database.repository(SessionRow);
    const token = newToken();
    const expires = new Date(Date.now() + this.config.settings.SESSION_DAYS * 86_400_000);
    await this.forget(request.cookies);
    await sessions.insert({
      tokenHash: hashToken(token),
      userId,
      userAgent: request.get('user-agent')?.slice(0, 300) ?? '',
      expiresAt: expires,
    });
    response.cookie(COOKIE, token, { ...this.cookieOptions(), expires });
  }

  async end(request: Request, response: Response): Promise<void> {
    await this.forget(request.cookies);
    response.clearCookie(COOKIE, this.cookieOptions());
  }

  async endAll(userId: string, exceptSessionId?: string): Promise<void> {
    await this.database.repository(SessionRow).delete({ userId, ...(exceptSessionId && { id: Not(exceptSessionId) }) });
  }

  async list(caller: Caller): Promise<SignIn[]> {
    const sessions = await this.database.repository(SessionRow).find({
      where: { userId: caller.id, expiresAt: MoreThan(new Date()) },
      order: { createdAt: 'DESC' },
      take: 100,
    });
    return sessions.map(({ id, userAgent, createdAt }) => ({
      id,
      user_agent: userAgent,
      current: id === caller.sessionId,
      created_at: createdAt.toISOString(),
    }));
  }

  async endOne(userId: string, id: string): Promise<void> {
    await this.database.repository(SessionRow).delete({ userId, id });
  }

  async sweep(): Promise<void> {
    await this.database.repository(SessionRow).delete({ expiresAt: LessThan(new Date()) });
  }

  private async forget(cookies: Cookies): Promise<void> {
    const token = cookies[COOKIE];
    if (typeof token === 'string') await this.database.repository(SessionRow).delete({ tokenHash: hashToken(token) });
  }

  private cookieOptions(): CookieOptions {
    return { httpOnly: true, sameSite: 'lax', secure: this.config.secureCookies };
  }
}
