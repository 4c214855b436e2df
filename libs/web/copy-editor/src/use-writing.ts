import { useCall } from '@brandwright/api-client';
import type { FactSheet, WritingContext } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';

/** The answers and rules that a brand's copy is written from. */
export function useWritingContext(brandId: string): UseQueryResult<WritingContext> {
  return useCall('GET /v1/brands/:brandId/writing/context', { params: { brandId } });
}

export function useFactSheet(brandId: string): UseQueryResult<FactSheet> {
  return useCall('GET /v1/brands/:brandId/writing/sources', { params: { brandId } });
}
