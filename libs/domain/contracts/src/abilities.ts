import type { Org } from './calls/orgs';
import { ROLES, STAFF, type Role } from './roles';

/** Someone who acts. While impersonating, that is the target. */
export interface Actor {
  role: Role;
  orgId: string;
  orgType: Org['type'];
}

interface Grant {
  /** Staff hold it over every firm, and the other roles over their own. */
  roles: readonly Role[];
  /** The firms over which the owner of a parent firm holds it, whatever `roles` says. */
  parentOwner?: readonly ('own' | 'clients')[];
}

const SUPERUSER: Grant = { roles: ['superuser'] };

const GRANTS = {
  /** See a firm and its brands, pick a board and comment. Everyone who is signed in. */
  view: { roles: ROLES, parentOwner: ['own', 'clients'] },
  changeBrands: { roles: [...STAFF, 'owner', 'admin', 'editor'], parentOwner: ['own', 'clients'] },
  /** Edit or remove a brand's people, and have bios written. */
  editPeople: { roles: ['superuser', 'owner', 'editor'], parentOwner: ['own', 'clients'] },
  /** A firm's settings, team and billing. Each client firm manages itself. */
  manageFirm: { roles: [...STAFF, 'owner', 'admin'], parentOwner: ['own'] },
  /** Create and list a parent firm's clients, and set the rules for their brands. */
  manageClients: { roles: STAFF, parentOwner: ['own'] },
  /** Be a home office: reach one's own client firms. */
  haveClients: { roles: [], parentOwner: ['own', 'clients'] },
  /** Be an expert: give demos, and review, edit and publish a submitted brand. */
  expert: { roles: ['superuser'], parentOwner: ['clients'] },
  /** End a compliance officer's return. Never a firm's own owner. */
  liftReturns: { roles: ['superuser'], parentOwner: ['clients'] },
  /** The admin area, and a reach to every firm. */
  administer: { roles: STAFF },
  createBrands: SUPERUSER,
  setPlans: SUPERUSER,
  impersonate: SUPERUSER,
  manageReleases: SUPERUSER,
  /** The outbox, which holds live links. */
  readOutbox: SUPERUSER,
  /** Audit events that belong to no firm. */
  auditSystem: SUPERUSER,
  /** Choose prompts and models, and use the messaging sandbox. */
  tuneGeneration: SUPERUSER,
} satisfies Record<string, Grant>;

export type Ability = keyof typeof GRANTS;

export const ABILITIES = Object.keys(GRANTS) as [Ability, ...Ability[]];

/**
 * Whether `actor` has an ability over a firm, or with no firm given, over any. The firm must be one that they reach,
 * which the server checks first: so for a parent's owner, any other firm is a client.
 */
export function can(actor: Actor, ability: Ability, orgId?: string): boolean {
  const { roles, parentOwner = [] }: Grant = GRANTS[ability];
  const isOwn = orgId === actor.orgId;
  if (actor.role === 'owner' && actor.orgType === 'parent') {
    return orgId === undefined ? parentOwner.length > 0 : parentOwner.includes(isOwn ? 'own' : 'clients');
  }
  return roles.includes(actor.role) && (orgId === undefined || isOwn || STAFF.includes(actor.role));
}

/** Whether nobody outside the provider's own firm has an ability. */
export function isStaffOnly(ability: Ability): boolean {
  const { roles, parentOwner }: Grant = GRANTS[ability];
  return !parentOwner && roles.every((role) => STAFF.includes(role));
}

/** Whether `actor` may grant `target`, or change someone who holds it. Staff ranks are a superuser's alone to give. */
export function mayManage(actor: Role, target: Role): boolean {
  if (STAFF.includes(target)) return actor === 'superuser';
  const { roles }: Grant = GRANTS.manageFirm;
  return roles.includes(actor) && ROLES.indexOf(actor) <= ROLES.indexOf(target);
}
