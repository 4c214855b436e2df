import { useCall } from '@brandwright/api-client';
import type { Partners } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';

export function usePartners(): UseQueryResult<Partners> {
  return useCall('GET /v1/partners', {});
}
