/** Highest rank first. */
export const ROLES = ['superuser', 'tenant_admin', 'owner', 'admin', 'editor', 'viewer'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, string> = {
  superuser: 'Superuser',
  tenant_admin: 'Tenant admin',
  owner: 'Owner',
  admin: 'Admin',
  editor: 'Editor',
  viewer: 'Viewer',
};

/** The provider's own people, who reach every firm. */
export const STAFF: readonly Role[] = ['superuser', 'tenant_admin'];
