import { request } from '@brandwright/api-client';
import type { Approvals } from '@brandwright/contracts';
import { useQuery, type UseQueryResult } from '@brandwright/ui';
import { useKit } from '../kit';

const POLL_MILLISECONDS = 20_000;

/** Asked for again whenever the kit changes, since an approval covers one kit, and while an officer has the link. */
export function useApprovals(brandId: string): UseQueryResult<Approvals> {
  const { query, bundle } = useKit(brandId);
  return useQuery({
    queryKey: ['approvals', brandId, query.data?.state, bundle?.download],
    queryFn: ({ signal }) => request('GET /v1/compliance/:brandId', { params: { brandId }, signal }),
    enabled: !query.isPending,
    refetchInterval: ({ state }) =>
      Boolean(state.data?.requests.some((each) => each.state === 'waiting')) && POLL_MILLISECONDS,
  });
}
