import { request } from '@brandwright/api-client';
import type { Approvals } from '@brandwright/contracts';
import { useQuery, type UseQueryResult } from '@brandwright/ui';
import { useKit } from '../kit';

function pollOf(approvals: Approvals | undefined): number | false {
  const waiting = approvals?.requests.filter(({ state }) => state === 'waiting') ?? [];
  if (waiting.length === 0) return false;
  return waiting.some(({ delivery }) => delivery === 'queued') ? 2000 : 20_000;
}

/** Asked for again whenever the kit changes, since an approval covers one kit, and while an officer has the link. */
export function useApprovals(brandId: string): UseQueryResult<Approvals> {
  const { query, bundle } = useKit(brandId);
  return useQuery({
    queryKey: ['approvals', brandId, query.data?.state, bundle?.download],
    queryFn: ({ signal }) => request('GET /v1/compliance/:brandId', { params: { brandId }, signal }),
    enabled: !query.isPending,
    refetchInterval: ({ state }) => pollOf(state.data),
  });
}
