import { AccountLinkRow, Database, UserRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { hashToken, newToken } from '../http/tokens';

type Kind = AccountLinkRow['kind'];

const STORE = `
  insert into account_links (user_id, token_hash, kind, expires_at)
  select *, $3, $4 from unnest($1::uuid[], $2::text[])
  on conflict (user_id, kind) do update set token_hash = excluded.token_hash, expires_at = excluded.expires_at`;

const USE_UP = 'delete from account_links where user_id = $1 returning token_hash';

/** Invite and reset links: single-use, expiring, and replaced by the next one. */
@Injectable()
export class AccountLinks {
  constructor(private readonly database: Database) {}

  async issue(kind: Kind, userId: string, minutes: number): Promise<string> {
    const token = newToken();
    await this.store(kind, [{ userId, token }], minutes);
    return token;
  }

  async store(kind: Kind, links: { userId: string; token: string }[], minutes: number): Promise<void> {
    const expiresAt = new Date(Date.now() + minutes * 60_000);
    const columns = [links.map(({ userId }) => userId), links.map(({ token }) => hashToken(token))];
    await this.database.query(STORE, [...columns, kind, expiresAt]);
  }

  /** Whose link it is, while it is still good. */
  async holder(kind: Kind, token: string): Promise<UserRow | null> {
    const link = await this.database
      .repository(AccountLinkRow)
      .findOneBy({ kind, tokenHash: hashToken(token), expiresAt: MoreThan(new Date()) });
    return link && this.database.repository(UserRow).findOneBy({ id: link.userId });
  }

  /** Ends all of a user's links. Of two requests that race, with one link or with two, only one gets true. */
  async useUp(userId: string, token: string): Promise<boolean> {
    const { rows } = await this.database.query<{ token_hash: string }>(USE_UP, [userId]);
    return rows.some(({ token_hash }) => token_hash === hashToken(token));
  }

  async revoke(kind: Kind, userIds: string[]): Promise<void> {
    await this.database.query('delete from account_links where kind = $1 and user_id = any($2)', [kind, userIds]);
  }

  async revokeAll(userId: string): Promise<void> {
    await this.database.repository(AccountLinkRow).delete({ userId });
  }
}
