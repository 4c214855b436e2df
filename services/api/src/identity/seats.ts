import { PLANS } from '@brandwright/contracts';
import type { OrgRow } from '@brandwright/database';

/** The provider's own firm is on no plan. */
const PROVIDER_SEATS = 1000;

export function seatCap(org: OrgRow): number {
  return Math.max(org.isProvider ? PROVIDER_SEATS : PLANS[org.tier].maxTeamMembers, org.seatCap ?? 0);
}
