import { request, useAction, useCall, type Action } from '@brandwright/api-client';
import type { ShareLink } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';

interface NewLink {
  label: string;
  own_files?: string[];
}

export interface Shares {
  links: UseQueryResult<ShareLink[]>;
  /** Only its result holds the link's address. */
  creation: Action<NewLink, ShareLink & { url: string }>;
  revocation: Action<string>;
}

export function useShares(brandId: string): Shares {
  const params = { brandId };
  const links = useCall('GET /v1/brands/:brandId/shares', { params });
  const creation = useAction((body: NewLink) => request('POST /v1/brands/:brandId/shares', { params, body }), {
    inline: true,
  });
  const revocation = useAction(
    async (shareId: string) => {
      await request('POST /v1/brands/:brandId/shares/:shareId/revoke', { params: { brandId, shareId } });
      if (shareId === creation.data?.id) creation.reset();
    },
    { inline: true },
  );
  return { links, creation, revocation };
}
