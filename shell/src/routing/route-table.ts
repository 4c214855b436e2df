import { DEFAULT_PREFIX, prefixOf } from '@brandwright/auth';
import type { Ability } from '@brandwright/contracts';
import type { RemoteName } from '@brandwright/remote-sdk';
import { matchRoutes } from '@brandwright/ui';

export interface RemoteRoute {
  kind: 'remote';
  owner: RemoteName;
  /** The routes on which the header shows the flow's controls. */
  name?: 'Flow' | 'FlowDemo';
  /** Needs no sign-in, and shows no header. */
  isPublic?: boolean;
  /** Shows the waiting page to a viewer whose firm has no brand. */
  needsBrand?: boolean;
  ability?: Ability;
}

export type WorkspaceRoute = RemoteRoute | { kind: 'redirect'; to: string };
type Entry = WorkspaceRoute | { kind: 'register' } | { kind: 'reset' };

/** Where an unknown address leads. */
export const FALLBACK_PATH = `/${DEFAULT_PREFIX}`;

const PREFIXED: Record<string, Entry> = {
  '/:brand_prefix': { kind: 'redirect', to: `/${DEFAULT_PREFIX}/brands` },
  '/:brand_prefix/admin': { kind: 'redirect', to: '/admin' },
  '/:brand_prefix/brands/*': { kind: 'remote', owner: 'mfe-brands', needsBrand: true },
  '/:brand_prefix/review': { kind: 'remote', owner: 'mfe-brands', ability: 'expert' },
  '/:brand_prefix/build': { kind: 'remote', owner: 'mfe-flow', name: 'Flow', needsBrand: true },
  '/:brand_prefix/demo/flow': { kind: 'remote', owner: 'mfe-flow', name: 'FlowDemo', ability: 'expert' },
};

const TOP_LEVEL: Record<string, Entry> = {
  '/admin': { kind: 'redirect', to: '/admin/firms' },
  '/admin/*': { kind: 'remote', owner: 'mfe-admin', ability: 'administer' },
  '/email_preview': { kind: 'remote', owner: 'mfe-admin', ability: 'readOutbox' },
  '/settings': { kind: 'redirect', to: '/settings/account' },
  '/settings/*': { kind: 'remote', owner: 'mfe-settings' },
  '/sandbox/messaging': { kind: 'remote', owner: 'mfe-flow', ability: 'tuneGeneration' },
  '/canva-auth': { kind: 'remote', owner: 'mfe-brands' },
  '/approve/:token': { kind: 'remote', owner: 'mfe-brands', isPublic: true },
  '/share/:token': { kind: 'remote', owner: 'mfe-brands', isPublic: true },
  '/register/:token': { kind: 'register' },
  '/reset/:token': { kind: 'reset' },
};

/** What the shell shows at an address, with the address's token where it has one. */
export function routeOf(pathname: string): Entry & { token: string } {
  const table = prefixOf(pathname) === null ? TOP_LEVEL : PREFIXED;
  const routes = Object.entries(table).map(([path, entry]) => ({ path, entry }));
  const match = matchRoutes(routes, pathname)?.[0];
  return { ...(match?.route.entry ?? { kind: 'redirect', to: FALLBACK_PATH }), token: match?.params.token ?? '' };
}
