import { request, useAction, useCall, type Action } from '@brandwright/api-client';
import type { ResultOf } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { useSearchParams, type UseQueryResult } from '@brandwright/ui';
import { useEffect, useRef } from 'react';

const INLINE = { inline: true };

export interface Canva {
  status: UseQueryResult<ResultOf<'GET /v1/canva'>>;
  /** Leaves for Canva's consent screen. Takes the brand to come back to. */
  departure: Action<string | undefined>;
  /** Hands Canva's answer, which is in the address, to the server. */
  arrival: Action<{ code: string; state: string }>;
  disconnection: Action;
}

export function useCanva(): Canva {
  const [search, setSearch] = useSearchParams();
  const status = useCall('GET /v1/canva', {});
  const departure = useAction(async (brand_id: string | undefined) => {
    const { url } = await request('POST /v1/canva/authorize', { body: { brand_id }, quiet: true });
    window.location.assign(url);
  }, INLINE);
  const arrival = useAction(async (body: { code: string; state: string }) => {
    let brand;
    try {
      brand = (await request('POST /v1/canva/connect', { body })).brand_id;
    } finally {
      // The code works once, so it must not stay in the address for a reload to send again.
      setSearch(brand ? { brand } : {}, { replace: true });
    }
  }, INLINE);
  const disconnection = useAction(async () => {
    const { revoked } = await request('POST /v1/canva/disconnect');
    if (!revoked)
      toast.error('Disconnected here, but Canva did not confirm. Remove the app in your Canva settings too.');
  }, INLINE);

  const [code, state] = [search.get('code'), search.get('state')];
  const sentCode = useRef<string>(null);
  const { mutate: arrive } = arrival;
  useEffect(() => {
    if (!code || !state || sentCode.current === code) return;
    sentCode.current = code;
    arrive({ code, state });
  }, [code, state, arrive]);

  return { status, departure, arrival, disconnection };
}
