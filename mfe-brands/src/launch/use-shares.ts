import { request } from '@brandwright/api-client';
import type { ShareLink } from '@brandwright/contracts';
import { useMutation, useQuery, type UseMutationResult, type UseQueryResult } from '@brandwright/ui';

interface NewLink {
  label: string;
  own_files?: string[];
}

export interface Shares {
  links: UseQueryResult<ShareLink[]>;
  /** Only its result holds the link's address. */
  creation: UseMutationResult<ShareLink & { url: string }, Error, NewLink>;
  revocation: UseMutationResult<unknown, Error, string>;
}

export function useShares(brandId: string): Shares {
  const params = { brandId };
  const links = useQuery({
    queryKey: ['shares', brandId],
    queryFn: ({ signal }) => request('GET /v1/brands/:brandId/shares', { params, signal }),
  });
  const creation = useMutation({
    mutationFn: (body: NewLink) => request('POST /v1/brands/:brandId/shares', { params, body }),
    onSuccess: () => links.refetch(),
  });
  const revocation = useMutation({
    mutationFn: (shareId: string) =>
      request('POST /v1/brands/:brandId/shares/:shareId/revoke', { params: { brandId, shareId } }),
    onSuccess: (_result, shareId) => {
      if (shareId === creation.data?.id) creation.reset();
      return links.refetch();
    },
  });
  return { links, creation, revocation };
}
