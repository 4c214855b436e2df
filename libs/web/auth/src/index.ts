export { onBeforeSignOut } from './before-sign-out';
export { DEFAULT_PREFIX, prefixOf, useBrandPath, useBrandPrefix } from './brand-prefix';
export { impersonate, login, logout, register, stopImpersonating } from './sign-in';
export { fetchUser, initializeAuth, refreshFirm, refreshUser } from './session';
export { getAuth, useAuth, useUser, type Auth } from './state';
export { useCan } from './use-can';
