import { hash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Only this is stored, so a copy of the database opens no session and no link. */
export function hashToken(token: string): string {
  return hash('sha256', token);
}
