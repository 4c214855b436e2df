import { useCall } from '@brandwright/api-client';
import type { Approvals } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';
import { useKit } from '../kit';

function pollOf(approvals: Approvals): number | false {
  const waiting = approvals.requests.filter(({ state }) => state === 'waiting');
  if (waiting.length === 0) return false;
  return waiting.some(({ delivery }) => delivery === 'queued') ? 2000 : 20_000;
}

/** Asked for again whenever the kit changes, since an approval covers one kit, and while an officer has the link. */
export function useApprovals(brandId: string): UseQueryResult<Approvals> {
  const { query, bundle } = useKit(brandId);
  return useCall('GET /v1/compliance/:brandId', query.isPending ? null : { params: { brandId } }, {
    keyedBy: [brandId, query.data?.state, bundle?.download],
    poll: pollOf,
  });
}
