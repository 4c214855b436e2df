import { actOnlyAs, ApiError, call, onUnauthorized } from '@brandwright/api-client';
import type { SessionUser } from '@brandwright/contracts';
import { queryClient } from '@brandwright/ui';
import { followFirm } from './own-firm';
import { getAuth, NOTHING_KNOWN, updateAuth } from './state';

const IMPERSONATION_CHECK_MILLISECONDS = 30_000;
let impersonationCheck: ReturnType<typeof setInterval> | undefined;

export async function storeUser(user: SessionUser | null): Promise<void> {
  const before = getAuth();
  actOnlyAs(user?.impersonating ? user.id : null);
  clearInterval(impersonationCheck);
  if (user?.impersonating)
    impersonationCheck = setInterval(() => void checkSession(), IMPERSONATION_CHECK_MILLISECONDS);

  const isSamePerson = user?.id === before.user?.id;
  if (!isSamePerson) {
    queryClient.clear();
  } else if (before.expired) {
    void queryClient.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' });
  }
  updateAuth({ user, initialized: true, expired: false, ...(!isSamePerson && { firm: null }) });
  await followFirm(user?.org_id);
}

/** Looks the user up without storing the result. Only a 401 means signed out: any other failure throws an `ApiError`. */
export async function fetchUser(): Promise<SessionUser | null> {
  const result = await call('GET /auth/user');
  if (result.status === 'ok') return result.data;
  if (result.httpStatus === 401) return null;
  throw new ApiError(result);
}

/** Looks the user up, stores the result and reloads their firm. When the server cannot say, a known user stays. */
export async function refreshUser(): Promise<void> {
  await fetchUser().then(storeUser, (error: Error) => {
    if (!getAuth().initialized) updateAuth({ error: error.message });
  });
}

/** A 401 may also mean a wrong password, so the session itself is asked before anyone is interrupted. */
async function checkSession(): Promise<void> {
  const { user, expired } = getAuth();
  if (!user || expired) return;
  const result = await call('GET /auth/user');
  if (getAuth().user !== user) return;
  if (result.status === 'error' && result.httpStatus === 401) updateAuth({ expired: true });
  // As when it is stopped by hand. The other person's page is not the place to go on as oneself.
  if (result.status === 'ok' && user.impersonating && result.data.id !== user.id) window.location.assign('/');
}

async function loadConfig(): Promise<void> {
  const result = await call('GET /v1/config');
  updateAuth(result.status === 'ok' ? { config: result.data } : { error: result.message });
}

/** Starts afresh: loads the public settings, the user and their firm, and watches for the session's end. */
export async function initializeAuth(): Promise<void> {
  updateAuth(NOTHING_KNOWN);
  onUnauthorized(checkSession);
  await Promise.all([loadConfig(), refreshUser()]);
}
