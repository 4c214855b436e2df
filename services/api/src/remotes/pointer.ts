import type { RemotePointer } from '@brandwright/contracts';
import type { RemoteRow } from '@brandwright/database';

/** Among promotions, it stands for whichever build came with the server. */
export const CHECKOUT = 'checkout';

/** A server that is started where a held release was built goes on serving the build that it had before. */
export function serverBuild({ serverBuilds, held }: RemoteRow): string | null {
  return serverBuilds.findLast((id) => !held.includes(id)) ?? serverBuilds.at(-1) ?? null;
}

export function lastPromotion({ promotions, followsServer }: RemoteRow): string | null {
  return promotions.at(-1) ?? (followsServer ? CHECKOUT : null);
}

export function liveRelease(remote: RemoteRow): string | null {
  const promotion = lastPromotion(remote);
  return promotion === CHECKOUT ? serverBuild(remote) : promotion;
}

export function isPromoted({ promotions }: RemoteRow): boolean {
  return (promotions.at(-1) ?? CHECKOUT) !== CHECKOUT;
}

/** What a member of this firm gets, or with none, a visitor. */
export function releaseFor(remote: RemoteRow, firmId?: string): string | null {
  return firmId && remote.trial?.firmIds.includes(firmId) ? remote.trial.release : liveRelease(remote);
}

export function withoutLastPromotion(remote: RemoteRow): RemoteRow {
  return { ...remote, promotions: remote.promotions.slice(0, -1) };
}

export function toPointer(remote: RemoteRow): RemotePointer {
  const { name, promotions, trial } = remote;
  return {
    name,
    release: liveRelease(remote),
    promoted: isPromoted(remote),
    can_roll_back: promotions.length > 0,
    previous: promotions.length > 0 ? liveRelease(withoutLastPromotion(remote)) : null,
    trial: trial && { release: trial.release, firm_ids: trial.firmIds },
  };
}

/** A remote with no release. */
export function newRemote(name: string): RemoteRow {
  return { name, followsServer: false, retired: false, serverBuilds: [], held: [], promotions: [], trial: null };
}
