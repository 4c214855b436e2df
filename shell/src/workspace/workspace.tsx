import { useAuth, useBrandPath, useCan } from '@brandwright/auth';
import { Button, EmptyState, Link, Navigate, useLocation } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';
import { Header } from '../header/header';
import { ModalHost } from '../remotes/modal-host';
import { PreviewBanner } from '../remotes/preview-banner';
import { RemotePage } from '../remotes/remote-page';
import { useReloadOffer } from '../remotes/use-reload-offer';
import { isWaiting, type Member } from '../routing/access';
import type { WorkspaceRoute } from '../routing/route-table';
import { ExpiredSessionModal } from '../sign-in/expired-session-modal';
import { WaitingPage } from './waiting-page';
import classes from './workspace.module.css';

interface WorkspaceProps {
  member: Member;
  route: WorkspaceRoute;
}

function Content({ member, route }: WorkspaceProps): ReactElement {
  const can = useCan();
  const brandPath = useBrandPath();

  if (route.kind === 'redirect') return <Navigate to={route.to} replace />;
  if (route.ability && !can(route.ability)) {
    return (
      <EmptyState
        title="You do not have access to this page"
        message="It is not part of your role. If you need it, ask whoever invited you."
        action={
          <Button component={Link} to={brandPath('/brands')} variant="default">
            Go to Your Brands
          </Button>
        }
      />
    );
  }
  if (route.needsBrand && isWaiting(member)) return <WaitingPage firmName={member.firm.name} />;
  return <RemotePage owner={route.owner} />;
}

/** All that a signed-in user sees: the header, the page, and the modals above them. */
export function Workspace({ member, route }: WorkspaceProps): ReactElement {
  const { expired } = useAuth();
  const { pathname } = useLocation();
  useReloadOffer();

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <>
      <PreviewBanner />
      <Header member={member} flowName={route.kind === 'remote' ? route.name : undefined} />
      <main id="content" tabIndex={-1} className={classes.content}>
        <Content member={member} route={route} />
      </main>
      <ModalHost />
      {expired && <ExpiredSessionModal user={member.user} />}
    </>
  );
}
