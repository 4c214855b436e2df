import { useAuth, useBrandPrefix, useCan } from '@brandwright/auth';
import { Navigate, useLocation } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { landingPath } from '../routing/landing-path';
import { namesPage, type WorkspaceRoute } from '../routing/routes';
import { LoginScreen } from '../sign-in/lazy-screens';
import { Splash } from '../startup/splash';
import { Workspace } from './workspace';

/** The login screen for someone signed out, the page that they came for or else their landing page, and from then on the workspace. */
export function SignInGate({ route }: { route: WorkspaceRoute }): ReactElement {
  const { user, firm } = useAuth();
  const prefix = useBrandPrefix();
  const can = useCan();
  const location = useLocation();

  // Known while rendering, so that the address under the login screen never runs a redirect of its own first.
  const [loginLocation, setLoginLocation] = useState<typeof location | null>(null);
  if (!user && loginLocation !== location) setLoginLocation(location);

  // For anyone who signs in after the first, the address is someone else's.
  const [firstUserId, setFirstUserId] = useState(user?.id);
  if (user && !firstUserId) setFirstUserId(user.id);

  if (!user) return <LoginScreen />;
  if (!firm) return <Splash />;
  const mayOpen = route.kind !== 'remote' || can(route.openTo ?? 'view');
  const followsLink = user.id === firstUserId && mayOpen && namesPage(route, location.pathname, prefix);
  if (loginLocation === location && !followsLink) return <Navigate to={landingPath({ user, firm }, prefix)} replace />;
  return <Workspace key={user.id} member={{ user, firm }} route={route} />;
}
