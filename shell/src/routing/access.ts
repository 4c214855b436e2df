import type { Org, SessionUser } from '@brandwright/contracts';

/** A signed-in user and their firm. */
export interface Member {
  user: SessionUser;
  firm: Org;
}

export function isSuperuser({ user }: Member): boolean {
  return user.type === 'superuser';
}

/** A viewer cannot start a brand, so has nothing to see until a colleague does. */
export function isWaiting({ user, firm }: Member): boolean {
  return user.type === 'viewer' && firm.brands.length === 0;
}
