import type { CallName } from '@brandwright/contracts';
import { queryClient, type QueryKey } from '@brandwright/ui';

const isRead = ({ queryKey }: { queryKey: QueryKey }): boolean => String(queryKey[0]).startsWith('GET ');

let underWay: Promise<unknown> = Promise.resolve();

/**
 * Loads again what is on screen, and forgets what is not: every GET, or those of one call. A screen shows a handful,
 * so this costs little, and no table of which change affects which call can fall behind the server.
 */
export async function refresh(name?: CallName): Promise<void> {
  const filters = name ? { queryKey: [name] } : { predicate: isRead };
  queryClient.removeQueries({
    ...filters,
    predicate: (query) => (Boolean(name) || isRead(query)) && !query.getObserversCount(),
  });
  // A first load that is still on its way began before the change.
  underWay = queryClient.cancelQueries(filters).then(() => queryClient.invalidateQueries(filters));
  await underWay;
}

/** Resolves once the latest refresh has ended, well or not. */
export async function refreshed(): Promise<void> {
  await underWay;
}

/** Shows `update`'s value under a key. A reply that is still on its way would bring back the old one, so it is dropped. */
export function replaceData<Data>(queryKey: QueryKey, update: (current: Data | undefined) => Data | undefined): void {
  void queryClient.cancelQueries({ queryKey, exact: true });
  queryClient.setQueryData<Data>(queryKey, update);
}
