import { useSearchParameter } from '@brandwright/admin-ui';
import { useAuth } from '@brandwright/auth';
import { PageHeader, SegmentedControl } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { AdminPage } from '../components/admin-page';
import { Outbox } from './outbox';
import { Templates } from './templates';

const VIEWS = [
  { value: '', label: 'Outbox' },
  { value: 'templates', label: 'Templates' },
];

export function EmailPreviewPage(): ReactElement {
  const [view, setView] = useSearchParameter('show');
  const outbox = useAuth().config?.sendsMail
    ? 'Every message, and what became of it. Opening one that holds a live link is audited.'
    : 'No mail server is set, so nothing here was mailed. Pass each link on only to its recipient; opening one is audited.';
  return (
    <AdminPage>
      <PageHeader
        title="Email Preview"
        description={view ? 'Each kind of message, written for a fictional firm.' : outbox}
        actions={
          <SegmentedControl aria-label="What to show" data={VIEWS} value={view && 'templates'} onChange={setView} />
        }
      />
      {view ? <Templates /> : <Outbox />}
    </AdminPage>
  );
}
