import { request, useAction, useCall, type Action } from '@brandwright/api-client';
import type { Asset, AssetList } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';

const POLL_MILLISECONDS = 1000;

export interface Kit {
  brandId: string;
  query: UseQueryResult<AssetList>;
  /** The zip and the single files of the newest finished kit, which stay at hand while another is made. */
  bundle: Asset | undefined;
  files: Asset[];
  regeneration: Action;
}

/** A brand's kit, asked for again until it is no longer being generated. */
export function useKit(brandId: string): Kit {
  const params = { brandId };
  const query = useCall(
    'GET /v1/assets/:brandId',
    { params },
    { poll: ({ state }) => state === 'generating' && POLL_MILLISECONDS },
  );
  const regeneration = useAction(() => request('POST /v1/brands/:brandId/regen', { params }));
  const assets = query.data?.common ?? [];
  return {
    brandId,
    query,
    bundle: assets.find(({ type }) => type === 'bundle'),
    files: assets.filter(({ type }) => type !== 'bundle'),
    regeneration,
  };
}
