import { useAuth, useBrandPrefix } from '@brandwright/auth';
import { Navigate, useLocation } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { landingPath } from '../routing/landing-path';
import type { WorkspaceRoute } from '../routing/routes';
import { LoginScreen } from '../sign-in/lazy-screens';
import { Splash } from '../startup/splash';
import { Workspace } from './workspace';

/** The login screen for someone signed out, their landing page once they sign in, and from then on the workspace. */
export function SignInGate({ route }: { route: WorkspaceRoute }): ReactElement {
  const { user, firm } = useAuth();
  const prefix = useBrandPrefix();
  const location = useLocation();

  // Known while rendering, so that the address under the login screen never runs a redirect of its own first.
  const [loginLocation, setLoginLocation] = useState<typeof location | null>(null);
  if (!user && loginLocation !== location) setLoginLocation(location);

  if (!user) return <LoginScreen />;
  if (!firm) return <Splash />;
  if (loginLocation === location) return <Navigate to={landingPath({ user, firm }, prefix)} replace />;
  return <Workspace key={user.id} member={{ user, firm }} route={route} />;
}
