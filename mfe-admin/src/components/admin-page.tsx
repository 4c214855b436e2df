import { useCan } from '@brandwright/auth';
import type { Ability } from '@brandwright/contracts';
import { Page } from '@brandwright/ui';
import type { ReactElement, ReactNode } from 'react';
import { TabLinks, type TabLink } from './tab-links';

const AREAS: (TabLink & { ability: Ability })[] = [
  { to: '/admin/firms', label: 'Firms', ability: 'administer' },
  { to: '/admin/requests', label: 'Requests', ability: 'administer' },
  { to: '/admin/audit', label: 'Audit Log', ability: 'administer' },
  { to: '/admin/releases', label: 'Releases', ability: 'manageReleases' },
  { to: '/email_preview', label: 'Email Preview', ability: 'readOutbox' },
];

/** A top-level page of the admin area, under links to the others that the user may open. */
export function AdminPage({ children }: { children: ReactNode }): ReactElement {
  const can = useCan();
  const areas = AREAS.filter(({ ability }) => can(ability));
  return (
    <Page>
      <TabLinks label="Admin area" links={areas} />
      {children}
    </Page>
  );
}
