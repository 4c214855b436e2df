import { createContext, use, useCallback, type Context } from 'react';

/** The prefix of the one tenant. */
export const DEFAULT_PREFIX = 'platform';

/** The shell provides it, since only the live releases tell a prefix from a top-level address. */
export const BrandPrefix: Context<string> = createContext(DEFAULT_PREFIX);

/** The current address's brand prefix, or the default where it has none. */
export function useBrandPrefix(): string {
  return use(BrandPrefix);
}

/** Puts the brand prefix before a path: `brandPath('/brands')` is `/platform/brands`, and `brandPath()` is `/platform`. */
export function useBrandPath(): (path?: string) => string {
  const prefix = useBrandPrefix();
  return useCallback((path = '') => `/${prefix}${path.replace(/^(?=[^/])/, '/')}`, [prefix]);
}
