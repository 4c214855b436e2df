import type { LiveRemote } from '@brandwright/contracts';
import type { RemoteDefinition } from '@brandwright/remote-sdk';
import { Button, ErrorState, LoadingState, useLocation } from '@brandwright/ui';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from './error-boundary';
import { reportFailure, retryRemote, useRemote } from './remote-loader';
import { reloadOnceSaved } from './use-reload-offer';

const FAILURES = {
  failed: 'could not be loaded',
  'timed-out': 'is taking too long to load',
  crashed: 'ran into a problem',
};

function RemoteFailure({ remote, cause }: { remote: LiveRemote; cause: keyof typeof FAILURES }): ReactElement {
  return (
    <ErrorState
      title={`${remote.declaration.title} ${FAILURES[cause]}`}
      message="Everything you have saved is safe, and you can keep working elsewhere in the meantime."
      onRetry={() => retryRemote(remote)}
      action={
        // A browser may queue a second request for a file behind the one that hangs, which only a reload ends.
        cause !== 'failed' && (
          <Button variant="subtle" onClick={reloadOnceSaved}>
            Reload Page
          </Button>
        )
      }
    />
  );
}

interface RemoteSlotProps {
  remote: LiveRemote;
  /** Wraps the loading and failure states. */
  frame?: (shown: ReactNode) => ReactNode;
  children: (definition: RemoteDefinition) => ReactNode;
}

/** Shows something of a remote's, and confines a slow load, a failed load or a crash to this place. */
export function RemoteSlot({ remote, frame = (shown) => shown, children }: RemoteSlotProps): ReactNode {
  const state = useRemote(remote);
  const { pathname } = useLocation();

  if (state.status === 'loading') return frame(<LoadingState />);
  if (state.status !== 'ready') return frame(<RemoteFailure remote={remote} cause={state.status} />);
  return (
    <ErrorBoundary
      resetKey={pathname}
      onError={(error) => reportFailure(remote, 'crashed', error)}
      fallback={frame(<RemoteFailure remote={remote} cause="crashed" />)}
    >
      <Suspense fallback={frame(<LoadingState />)}>{children(state.definition)}</Suspense>
    </ErrorBoundary>
  );
}
