import {
  describeRequest,
  NameCell,
  PagedTable,
  REQUEST_STATES,
  SearchField,
  StatusBadge,
  useSearchParameter,
  type Column,
} from '@brandwright/admin-ui';
import { usePagedCall } from '@brandwright/api-client';
import type { FirmRequest } from '@brandwright/contracts';
import { Box, formatDate, Group, Link, PageHeader, SegmentedControl, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { AdminPage } from '../components/admin-page';
import { RequestMenu } from './request-menu';

const VIEWS = [
  { value: '', label: 'Open' },
  { value: 'all', label: 'All' },
];

function FirmCell({ wish }: { wish: FirmRequest }): ReactElement {
  const note = (
    <>
      <Box hiddenFrom="sm">{describeRequest(wish)}</Box>
      {wish.requester}
      {wish.note && (
        <Text size="sm" mt={6} c="var(--bw-text-soft)" style={{ whiteSpace: 'pre-line' }}>
          {wish.note}
        </Text>
      )}
    </>
  );
  return (
    <NameCell note={note}>
      <Link to={`/admin/firms/${wish.org_id}`}>{wish.org_name}</Link>
    </NameCell>
  );
}

const COLUMNS: Column<FirmRequest>[] = [
  { heading: 'Firm', cell: (wish) => <FirmCell wish={wish} /> },
  { heading: 'Asks for', kind: 'detail', cell: describeRequest },
  { heading: 'Asked', kind: 'detail', cell: (wish) => formatDate(wish.created_at) },
  {
    heading: 'Answer',
    kind: 'actions',
    cell: (wish) =>
      wish.state === 'open' ? <RequestMenu wish={wish} /> : <StatusBadge {...REQUEST_STATES[wish.state]} />,
  },
];

export function RequestsPage(): ReactElement {
  const [search, setSearch] = useSearchParameter('q');
  const [view, setView] = useSearchParameter('show');
  const query = { q: search.trim(), state: view ? undefined : ('open' as const) };
  const list = usePagedCall('GET /v1/requests', { query });
  return (
    <AdminPage>
      <PageHeader
        title="Requests"
        description="Firms that have asked for an upgrade or for their consultation hours."
      />
      <Stack gap="md">
        <Group justify="space-between" gap="sm">
          <SearchField label="Search requests" value={search} onSearch={setSearch} />
          <SegmentedControl aria-label="Which requests" data={VIEWS} value={view ? 'all' : ''} onChange={setView} />
        </Group>
        <PagedTable
          label="Requests"
          list={list}
          columns={COLUMNS}
          q={query.q}
          empty="No firm is waiting for an answer."
        />
      </Stack>
    </AdminPage>
  );
}
