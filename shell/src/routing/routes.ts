import { DEFAULT_PREFIX } from '@brandwright/auth';
import type { DeclaredAddress, LiveRemote } from '@brandwright/contracts';
import { matchRoutes } from '@brandwright/ui';

export type WorkspaceRoute =
  | ({ kind: 'remote'; owner: LiveRemote } & DeclaredAddress)
  | { kind: 'redirect'; to: string }
  /** No live release has the home page. */
  | { kind: 'missing' };

type Entry = WorkspaceRoute | { kind: 'register' } | { kind: 'reset' };

/** With the address's brand prefix or else the default, and its token where it has one. */
type Route = Entry & { prefix: string; token: string };

/** Where a screen sends someone for whom it has nothing. Once they are signed in, it leads on to the home page. */
export const FALLBACK_PATH = `/${DEFAULT_PREFIX}`;

const HOME = `${FALLBACK_PATH}/brands`;

const OWN: { path: string; entry: Entry }[] = [
  { path: '/register/:token', entry: { kind: 'register' } },
  { path: '/reset/:token', entry: { kind: 'reset' } },
];

const PREFIX = ':brand_prefix';

const firstSegment = (path: string): string => path.split('/')[1] ?? '';

export const withPrefix = (path: string, prefix: string): string => path.replace(PREFIX, () => prefix);

/** Whether an address asks for a page of its own, as a link in a mail does, and not just for the product. */
export function namesPage(route: WorkspaceRoute, pathname: string, prefix: string): boolean {
  return route.kind === 'redirect' ? route.to !== HOME : route.kind === 'remote' && pathname !== `/${prefix}/brands`;
}

/** What the shell shows at an address, by the declarations of these releases. */
export function routeOf(pathname: string, remotes: LiveRemote[]): Route {
  const declared = remotes.flatMap((owner) =>
    owner.declaration.addresses.map((address) => ({
      path: address.path,
      entry: { ...address, kind: 'remote' as const, owner },
    })),
  );
  const all = [...OWN, ...declared];
  const under = (segment: string): typeof all => all.filter(({ path }) => firstSegment(path) === segment);

  // A top-level name is never a brand prefix, and any other name is.
  const first = firstSegment(pathname);
  const topLevel = under(first.toLowerCase());
  const prefix = first && topLevel.length === 0 ? first : DEFAULT_PREFIX;
  const match = matchRoutes(topLevel.length > 0 ? topLevel : under(PREFIX), pathname)?.[0];

  const found = { prefix, token: match?.params.token ?? '' };
  const entry = match?.route.entry;
  if (!entry) {
    return pathname === HOME ? { ...found, kind: 'missing' } : { ...found, kind: 'redirect', to: HOME };
  }
  if (entry.kind === 'remote' && entry.redirect) {
    return { ...found, kind: 'redirect', to: withPrefix(entry.redirect, prefix) };
  }
  return { ...found, ...entry };
}
