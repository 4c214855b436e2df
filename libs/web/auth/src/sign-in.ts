import { request } from '@brandwright/api-client';
import type { SentOf } from '@brandwright/contracts';
import { settleWork } from '@brandwright/ui';
import { fetchUser, storeUser } from './session';
import { getAuth } from './state';

/** These can safely be tried again, so nobody is kept waiting on a silent line. */
const timeoutSeconds = 30;

/** Signs in and loads the user and their firm. Throws an `ApiError` when refused. */
export async function login(body: SentOf<'POST /auth/login', 'body'>): Promise<void> {
  await request('POST /auth/login', { body, quiet: true, timeoutSeconds });
  await storeUser(await fetchUser());
}

/** Accepts an invite, which signs its holder in. Throws an `ApiError` when refused. */
export async function register(body: SentOf<'POST /auth/register', 'body'>): Promise<void> {
  await request('POST /auth/register', { body, quiet: true });
  await storeUser(await fetchUser());
}

/** Saves open work, then signs out. Resolves to false if the user chose to stay, and throws an `ApiError` on failure. */
export async function logout(): Promise<boolean> {
  if (!(await settleWork())) return false;
  if (!getAuth().expired) await request('POST /auth/logout', { quiet: true, timeoutSeconds });
  await storeUser(null);
  return true;
}

async function actAs(userId: string | null): Promise<void> {
  if (!(await settleWork())) return;
  await request('POST /auth/impersonate', { body: { user_id: userId }, quiet: true, timeoutSeconds });
  window.location.assign('/');
}

/** Acts as another user, and reloads at `/`. Throws an `ApiError` when refused. */
export function impersonate(userId: string): Promise<void> {
  return actAs(userId);
}

/** Returns to the superuser's own account, and reloads at `/`. */
export function stopImpersonating(): Promise<void> {
  return actAs(null);
}
