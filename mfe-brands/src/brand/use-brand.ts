import { useCall } from '@brandwright/api-client';
import type { Brand } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';

export function useBrand(brandId: string): UseQueryResult<Brand> {
  // A copy from before a colleague submitted the brand would flash "still in progress".
  return useCall('GET /v1/brands/:brandId', { params: { brandId } }, { gcTime: 0 });
}
