export { BrandPrefix, DEFAULT_PREFIX, useBrandPath, useBrandPrefix } from './brand-prefix';
export { refreshFirm } from './own-firm';
export { impersonate, login, logout, register, stopImpersonating } from './sign-in';
export { fetchUser, initializeAuth, refreshUser } from './session';
export { getAuth, useAuth, useUser, type Auth } from './state';
export { useCan } from './use-can';
