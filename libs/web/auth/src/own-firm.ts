import { callQuery } from '@brandwright/api-client';
import type { Org } from '@brandwright/contracts';
import { queryClient, QueryObserver } from '@brandwright/ui';
import { getAuth, updateAuth } from './state';

let observer: QueryObserver<Org> | null = null;

/** Keeps `useAuth().firm` as fresh as any screen's data: it is the same query that a screen would make. */
export async function followFirm(orgId: string | undefined): Promise<void> {
  observer?.destroy();
  observer = orgId ? new QueryObserver(queryClient, callQuery('GET /v1/orgs/:orgId', { params: { orgId } })) : null;
  observer?.subscribe(({ data, error }) => {
    if (data && data !== getAuth().firm) updateAuth({ firm: data });
    // A page that is working keeps the firm it has.
    else if (error && !getAuth().firm) updateAuth({ error: error.message });
  });
  await observer?.refetch({ cancelRefetch: false });
}

/** Reloads the user's firm, for a change that `request` has not made or for one that must be waited for. */
export async function refreshFirm(): Promise<void> {
  await observer?.refetch();
}
