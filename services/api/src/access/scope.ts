import type { Role } from '@brandwright/contracts';

/** The firm that a request touches. */
export interface Scope {
  orgId: string;
  /** Set when the path names no resource, and the caller's own firm stands in. */
  isImplied?: true;
  /** Set when the resource is a user. */
  user?: { id: string; role: Role };
}

/** The name of a path parameter that names something of a firm's. */
export type Resource = `${string}Id`;
