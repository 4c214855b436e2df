import { useWindowEvent } from '@mantine/hooks';
import { use, useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { UNSAFE_NavigationContext as NavigationContext, useLocation, type Navigator, type To } from 'react-router';
import { useStore } from '../state/store';
import { atRisk, declared, leave, mayLose } from './work';

/** The history entry that the page shows. By the time that Back is announced, the browser has left it. */
let shown = { href: '', state: null as unknown };
let isAsking = false;

const withoutHash = (href: string): string => href.replace(/#.*/, '');

/** Back cannot be refused. So the page is told of it only once the user agrees, or else the entry is put back. */
async function holdBack(event: PopStateEvent): Promise<void> {
  const lost = atRisk();
  const { href } = window.location;
  const isJump = href !== shown.href && withoutHash(href) === withoutHash(shown.href);
  if (lost.length === 0 || isJump) return;
  event.stopImmediatePropagation();
  if (isAsking) return;
  isAsking = true;
  const isAgreed = await mayLose(lost);
  isAsking = false;
  if (isAgreed) window.dispatchEvent(new PopStateEvent('popstate', { state: window.history.state }));
  else window.history.pushState(shown.state, '', shown.href);
}

// As the module loads, so that it comes before the router's listener.
window.addEventListener('popstate', holdBack, { capture: true });

/** Asks before a link, Back or a closing tab drops unsaved work. The router's own blocker needs its far larger data mode. */
export function NavigationGuard({ children }: { children: ReactNode }): ReactElement {
  const navigation = use(NavigationContext);
  const location = useLocation();
  const work = useStore(declared);

  useEffect(() => {
    if (!isAsking) shown = { href: window.location.href, state: window.history.state };
  }, [location, work]);

  useWindowEvent('beforeunload', (event) => {
    if (atRisk().length > 0) event.preventDefault();
  });

  const { pathname } = location;
  const guarded = useMemo(() => {
    const { createHref, encodeLocation, go, push, replace } = navigation.navigator;
    // A change of the search alone, such as a filter, keeps the page.
    const staysOnPage = (to: To): boolean => typeof to !== 'string' && to.pathname === pathname;
    const guard =
      (move: Navigator['push']): Navigator['push'] =>
      (to, ...rest) =>
        staysOnPage(to) ? move(to, ...rest) : leave(() => move(to, ...rest));
    return { ...navigation, navigator: { createHref, encodeLocation, go, push: guard(push), replace: guard(replace) } };
  }, [navigation, pathname]);

  return <NavigationContext value={guarded}>{children}</NavigationContext>;
}
