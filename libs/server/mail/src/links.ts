import { hash } from 'node:crypto';
import type { Message } from './messages';

const TOKEN = /\/([\w-]{43})$/;

/** The hash of the token that ends a message's link, as the link's own table holds it. Null for an ordinary address. */
export function linkHashOf({ action }: Message): string | null {
  const token = TOKEN.exec(action.url)?.[1];
  return token ? hash('sha256', token) : null;
}

/** SQL: whether the link in the message `mail` has expired, or was used, replaced or withdrawn. */
export const LINK_IS_DEAD = `(
  mail.link_hash is not null
  and not exists (select from account_links where token_hash = mail.link_hash and expires_at > now())
  and not exists (
    select from approval_requests request where token_hash = mail.link_hash and expires_at > now()
      and not exists (select from approval_outcomes where request_id = request.id)))`;
