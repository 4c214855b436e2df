import { useAuth, useCan } from '@brandwright/auth';
import { EmptyState, PageHeader } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { SettingsPage } from '../pages';
import classes from './settings-layout.module.css';

export function SettingsPageFrame({ page }: { page: SettingsPage }): ReactElement {
  const can = useCan();
  const { firm } = useAuth();
  if (!firm || !can(page.ability)) {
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
      <page.Content firm={firm} />
    </div>
  );
}
