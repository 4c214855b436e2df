import type { Role } from '@brandwright/contracts';

/** The firm that a request touches. */
export interface Scope {
  orgId: string;
  /** Set when the path names no resource, and the caller's own firm stands in. */
  isImplied?: true;
  /** Set when the resource is a user. */
  user?: { id: string; role: Role };
}

/** How each kind of path parameter leads to its firm. */
export const RESOURCES = {
  orgId: 'select id as key, id as org_id from orgs where id = any($1)',
  userId: 'select id as key, org_id, role from users where id = any($1)',
  brandId: 'select id as key, org_id from brands where id = any($1)',
  boardId: 'select boards.id as key, org_id from boards join brands on brands.id = brand_id where boards.id = any($1)',
  uploadId:
    'select uploads.id as key, org_id from uploads join brands on brands.id = brand_id where uploads.id = any($1)',
  kitId: 'select kits.id as key, org_id from kits join brands on brands.id = brand_id where kits.id = any($1)',
};

export type Resource = keyof typeof RESOURCES;

export function isResourceParameter(name: string): name is Resource {
  return Object.hasOwn(RESOURCES, name);
}
