import { can, mayManage, ROLES, type Ability } from '@brandwright/contracts';
import { forbidden } from '../http/api-error';
import type { Caller } from './caller';
import type { Scope } from './scope';

/** Who may make a call. Whatever it says, a path's resource must be within the caller's reach. */
export type Policy = 'public' | SignedInPolicy | DeployPolicy;

/** A superuser, or a deploy token of the remote that the path names. */
export interface DeployPolicy {
  deploy: 'publish' | 'promote';
}

export interface SignedInPolicy {
  /** Over the path's firm, where the path names a resource. */
  ability: Ability;
  /** A further condition on who stands how to the resource. */
  when?: (caller: Caller, scope: Scope) => boolean;
  /** Refused while impersonating: credentials, billing, approvals and links to outside accounts. */
  inPerson?: true;
  /** The body's `type` is a role being granted. */
  grantsRole?: true;
}

export const SIGNED_IN: SignedInPolicy = { ability: 'view' };
export const CONTRIBUTOR: SignedInPolicy = { ability: 'changeBrands' };

export function enforce(policy: SignedInPolicy, caller: Caller, scope: Scope): void {
  const orgId = scope.isImplied ? undefined : scope.orgId;
  if (!can(caller, policy.ability, orgId) || policy.when?.(caller, scope) === false) throw forbidden();
  if (policy.inPerson) refuseImpersonator(caller);
}

export function refuseImpersonator(caller: Caller): void {
  if (caller.impersonator) throw forbidden('This cannot be done while impersonating.');
}

/** Looks at the body before it is validated, because too high a grant is a 403 whatever else is wrong. */
export function refuseHigherGrant(caller: Caller, body: unknown): void {
  const granted = ROLES.find((role) => body instanceof Object && 'type' in body && body.type === role);
  // Forms send one's own role back unchanged.
  if (granted && granted !== caller.role && !mayManage(caller.role, granted)) {
    throw forbidden('Your role cannot grant that role.');
  }
}

export function isExpert(caller: Caller, scope: Scope): boolean {
  return can(caller, 'expert', scope.orgId);
}
