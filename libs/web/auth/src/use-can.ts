import { can, type Ability } from '@brandwright/contracts';
import { useAuth } from './state';

/**
 * Asks whether the user has an ability, over a firm if one is given: `can('expert', brand.org_id)`. That decides what
 * is offered; the server decides what is allowed, from the same table.
 */
export function useCan(): (ability: Ability, orgId?: string) => boolean {
  const { user, firm } = useAuth();
  const actor = user && firm && { role: user.type, orgId: firm.id, orgType: firm.type };
  return (ability, orgId) => actor !== null && can(actor, ability, orgId);
}
