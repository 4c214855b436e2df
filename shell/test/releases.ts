import type { Declaration, LiveRemote } from '@brandwright/contracts';

export function release(
  name: string,
  id: string,
  declared: Partial<Declaration>,
  more: Partial<LiveRemote> = {},
): LiveRemote {
  const declaration = { title: name, addresses: [], menu: [], modals: [], ...declared };
  return { name, release: id, entry: `/remotes/${name}/${id}/remoteEntry.js`, shell: 'shell1', declaration, ...more };
}
