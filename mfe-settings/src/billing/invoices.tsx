import { NameCell, PagedTable, Section, StatusBadge, type Column, type Status } from '@brandwright/admin-ui';
import { usePagedCall } from '@brandwright/api-client';
import type { Invoice } from '@brandwright/contracts';
import { formatDate } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { formatMoney } from './money';

const STATUSES: Partial<Record<string, Status>> = {
  paid: { label: 'Paid', tone: 'good' },
  open: { label: 'Due', tone: 'waiting' },
  uncollectible: { label: 'Unpaid', tone: 'bad' },
  void: { label: 'Void', tone: 'quiet' },
};

function InvoiceCell({ invoice: { id, number, url, created_at } }: { invoice: Invoice }): ReactElement {
  return (
    <NameCell note={formatDate(created_at)}>
      <a href={url ?? undefined} target="_blank" rel="noreferrer">
        {number ?? id}
      </a>
    </NameCell>
  );
}

const COLUMNS: Column<Invoice>[] = [
  { heading: 'Invoice', cell: (invoice) => <InvoiceCell invoice={invoice} /> },
  { heading: 'Amount', cell: formatMoney },
  {
    heading: 'Status',
    cell: ({ status }) => <StatusBadge {...(STATUSES[status] ?? { label: status, tone: 'quiet' })} />,
  },
];

export function Invoices({ orgId }: { orgId: string }): ReactElement {
  const list = usePagedCall('GET /v1/orgs/:orgId/invoices', { params: { orgId } });
  return (
    <Section title="Invoices" note="Open one to pay it or download it.">
      <PagedTable label="Invoices" list={list} columns={COLUMNS} empty="There are no invoices yet." />
    </Section>
  );
}
