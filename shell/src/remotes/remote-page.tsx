import type { LiveRemote } from '@brandwright/contracts';
import { Navigate, useRoutes, type RouteObject } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { FALLBACK_PATH } from '../routing/routes';
import { RemoteSlot } from './remote-slot';

function RemoteRoutes({ routes }: { routes: RouteObject[] }): ReactElement | null {
  return useRoutes([...routes, { path: '*', element: <Navigate to={FALLBACK_PATH} replace /> }]);
}

/** The page that `owner` has for the current address. */
export function RemotePage({ owner }: { owner: LiveRemote }): ReactElement {
  return (
    <RemoteSlot key={owner.name} remote={owner}>
      {({ routes }) => <RemoteRoutes routes={routes} />}
    </RemoteSlot>
  );
}
