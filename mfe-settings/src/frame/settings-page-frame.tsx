import { useFirm } from '@brandwright/admin-ui';
import { useCan, useUser } from '@brandwright/auth';
import { EmptyState, PageHeader } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { SettingsPage } from './pages';
import classes from './settings-layout.module.css';

export function SettingsPageFrame({ page }: { page: SettingsPage }): ReactElement {
  const can = useCan();
  // Asked for anew, since colleagues take and free seats. It is the query behind `useAuth().firm`, so it shows at once.
  const firm = useFirm(useUser().org_id).data;
  if (!can(page.ability)) {
    return (
      <EmptyState
        title="You do not have access to this page"
        message="It is not part of your role. If you need it, ask whoever invited you."
      />
    );
  }
  return (
    <div className={classes.content} data-wide={page.isWide}>
      <PageHeader eyebrow="Settings" title={page.title} description={page.description} />
      {firm && <page.Content firm={firm} />}
    </div>
  );
}
