import { BrandPrefix, initializeAuth, useAuth } from '@brandwright/auth';
import { closeAllModals } from '@brandwright/remote-sdk';
import { ToastHost } from '@brandwright/toast';
import { ErrorState, forgetWork, useLocation, useStore } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';
import { ErrorBoundary } from './remotes/error-boundary';
import { pinReleases, pins, usePinsOfUser } from './remotes/pinned-releases';
import { RemotePage } from './remotes/remote-page';
import { routeOf } from './routing/routes';
import { RegisterScreen, ResetScreen } from './sign-in/lazy-screens';
import { Splash } from './startup/splash';
import { useStripeJs } from './startup/use-stripe-js';
import { SignInGate } from './workspace/sign-in-gate';

function Screen(): ReactElement {
  const { initialized, config, error } = useAuth();
  const { remotes, error: pinError } = useStore(pins);
  const route = routeOf(useLocation().pathname, remotes ?? []);

  const failure = error ?? pinError;
  if (failure) {
    const retry = (): void => {
      if (error) void initializeAuth();
      if (pinError) void pinReleases();
    };
    return (
      <Splash>
        <ErrorState title="We could not start" message={failure} onRetry={retry} />
      </Splash>
    );
  }
  if (!initialized || !config || !remotes) return <Splash />;
  if (route.kind === 'register') return <RegisterScreen key={route.token} inviteId={route.token} />;
  if (route.kind === 'reset') return <ResetScreen token={route.token} />;
  if (route.kind === 'remote' && route.isPublic) {
    return (
      <BrandPrefix value={route.prefix}>
        <main data-headerless>
          <RemotePage owner={route.owner} />
        </main>
      </BrandPrefix>
    );
  }
  return (
    <BrandPrefix value={route.prefix}>
      <SignInGate route={route} />
    </BrandPrefix>
  );
}

export function App(): ReactElement {
  const userId = useAuth().user?.id;
  useStripeJs();
  usePinsOfUser();

  // Nothing of one person's is left in memory for the next.
  useEffect(() => {
    if (!userId) return;
    return () => {
      forgetWork();
      closeAllModals();
    };
  }, [userId]);

  return (
    <>
      <ErrorBoundary
        resetKey={userId ?? ''}
        fallback={
          <Splash>
            <ErrorState
              title="Something went wrong"
              message="Everything you have saved is safe."
              onRetry={() => window.location.reload()}
            />
          </Splash>
        }
      >
        <Screen />
      </ErrorBoundary>
      <ToastHost />
    </>
  );
}
