import { request } from '@brandwright/api-client';
import type { FactSheet, WritingContext } from '@brandwright/contracts';
import { useQuery, type UseQueryResult } from '@brandwright/ui';

/** The answers and rules that a brand's copy is written from. */
export function useWritingContext(brandId: string): UseQueryResult<WritingContext> {
  return useQuery({
    queryKey: ['brand-writing-context', brandId],
    queryFn: () => request('GET /v1/brands/:brandId/writing/context', { params: { brandId } }),
    staleTime: 0,
  });
}

export function useFactSheet(brandId: string): UseQueryResult<FactSheet> {
  return useQuery({
    queryKey: ['brand-writing-sources', brandId],
    queryFn: () => request('GET /v1/brands/:brandId/writing/sources', { params: { brandId } }),
    staleTime: 0,
  });
}
