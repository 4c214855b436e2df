import { useCall } from '@brandwright/api-client';
import type { Org } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';

export function useFirm(orgId: string | null | undefined): UseQueryResult<Org> {
  return useCall('GET /v1/orgs/:orgId', orgId ? { params: { orgId } } : null);
}
