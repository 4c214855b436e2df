import { AccountLinkRow, Database, UserRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { hashToken, newToken } from '../http/tokens';

type Kind = AccountLinkRow['kind'];

const STORE = `
  insert into account_links (user_id, token_hash, kind, expires_at)
  select *, $3, $4 from unnest($1::uuid[], $2::text[])
  on conflict (user_id, kind) do update set token_hash = excluded.token_hash, expires_at = excluded.expires_at`;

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

  /** Of two requests that race for one link, only one gets true. */
  async use(kind: Kind, token: string): Promise<boolean> {
    const { affected } = await this.database.repository(AccountLinkRow).delete({ kind, tokenHash: hashToken(token) });
    return affected === 1;
  }

  async revokeAll(userId: string): Promise<void> {
    await this.database.repository(AccountLinkRow).delete({ userId });
  }
}
