import { call, type CallResult } from '@brandwright/api-client';
import { toast } from '@brandwright/toast';
import { useNavigate } from '@brandwright/ui';
import { useEffect, useState } from 'react';
import { FALLBACK_PATH } from '../routing/routes';

export const DEAD_LINK_TOAST = 'dead-link';

type Lookup = 'GET /v1/invites/:token' | 'GET /v1/resets/:token';

/** Whom a mailed link is for, and a way to ask again. A dead one leads to the login screen, with the reason. */
export function useLink(name: Lookup, token: string): [CallResult<Lookup> | null, () => void] {
  const navigate = useNavigate();
  // Not a query: signing in empties the query cache, and a second lookup would find the link used.
  const [lookup, setLookup] = useState<CallResult<Lookup> | null>(null);
  useEffect(() => {
    if (lookup) return;
    void call(name, { params: { token } }).then((result) => {
      const isDead = result.status === 'error' && [400, 404, 410].includes(result.httpStatus);
      if (!isDead) return setLookup(result);
      toast.error(result.message, { key: DEAD_LINK_TOAST, noRemove: true });
      return navigate(FALLBACK_PATH, { replace: true });
    });
  }, [lookup, name, token, navigate]);
  return [lookup, () => setLookup(null)];
}
