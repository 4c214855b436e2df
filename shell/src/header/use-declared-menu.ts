import { useBrandPrefix, useCan } from '@brandwright/auth';
import type { DeclaredMenuEntry } from '@brandwright/contracts';
import { useStore } from '@brandwright/ui';
import { pins } from '../remotes/pinned-releases';
import { routeOf, withPrefix } from '../routing/routes';

const LAST = 1000;

/** The entries that this tab's releases declare for a menu, less those that lead where the user may not go. */
export function useDeclaredMenu(place: DeclaredMenuEntry['place'], isInFlow: boolean): { label: string; to: string }[] {
  const remotes = useStore(pins).remotes ?? [];
  const prefix = useBrandPrefix();
  const can = useCan();

  const isOpen = (path: string): boolean => {
    const first = routeOf(path, remotes);
    const page = first.kind === 'redirect' ? routeOf(first.to, remotes) : first;
    return page.kind === 'remote' && can(page.openTo ?? 'view');
  };
  return remotes
    .flatMap(({ declaration }) => declaration.menu)
    .filter((entry) => entry.place === place && !(isInFlow && entry.hiddenInFlow) && can(entry.openTo ?? 'view'))
    .sort((one, other) => (one.order ?? LAST) - (other.order ?? LAST))
    .map(({ label, to }) => ({ label, to: withPrefix(to, prefix) }))
    .filter(({ to }) => isOpen(to));
}
