import { useAuth, useBrandPath, useCan } from '@brandwright/auth';
import { Button, EmptyState, Link, Navigate, useLocation, useStore } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';
import { Header } from '../header/header';
import { ModalHost } from '../remotes/modal-host';
import { pins } from '../remotes/pinned-releases';
import { PreviewBanner } from '../remotes/preview-banner';
import { RemotePage } from '../remotes/remote-page';
import { useReloadOffer } from '../remotes/use-reload-offer';
import { isWaiting, type Member } from '../routing/access';
import type { WorkspaceRoute } from '../routing/routes';
import { ExpiredSessionModal } from '../sign-in/lazy-screens';
import { Splash } from '../startup/splash';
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
  if (route.kind === 'missing') {
    return <EmptyState title="This page is not available" message="Please try again later." />;
  }
  if (route.openTo && !can(route.openTo)) {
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
  const { isCurrent } = useStore(pins);
  useReloadOffer();

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  if (!isCurrent) return <Splash />;
  return (
    <>
      <PreviewBanner />
      <Header member={member} flow={route.kind === 'remote' ? route.flow : undefined} />
      <main id="content" tabIndex={-1} className={classes.content}>
        <Content member={member} route={route} />
      </main>
      <ModalHost />
      {expired && <ExpiredSessionModal user={member.user} />}
    </>
  );
}
