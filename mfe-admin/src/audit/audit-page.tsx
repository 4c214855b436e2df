import { NameCell, PagedTable, SearchField, useFirm, useSearchParameter, type Column } from '@brandwright/admin-ui';
import { usePagedCall } from '@brandwright/api-client';
import type { AuditEvent } from '@brandwright/contracts';
import { Anchor, Box, Button, Code, formatDateTime, Group, Link, PageHeader, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { AdminPage } from '../components/admin-page';

function EventCell({ event }: { event: AuditEvent }): ReactElement {
  const note = (
    <>
      {event.acting_as ? `${event.actor}, impersonating ${event.acting_as}` : event.actor}
      <Box hiddenFrom="sm">{formatDateTime(event.created_at)}</Box>
    </>
  );
  return (
    <NameCell note={note}>
      <Text size="sm">{event.summary}</Text>
    </NameCell>
  );
}

const COLUMNS: Column<AuditEvent>[] = [
  { heading: 'What, and by whom', cell: (event) => <EventCell event={event} /> },
  {
    heading: 'Firm',
    kind: 'detail',
    cell: ({ org }) =>
      org && (
        <Anchor component={Link} to={`/admin/firms/${org.id}`} inherit truncate display="block" maw={180}>
          {org.name}
        </Anchor>
      ),
  },
  { heading: 'Action', kind: 'detail', cell: ({ action }) => <Code>{action}</Code> },
  { heading: 'When', kind: 'detail', cell: (event) => formatDateTime(event.created_at) },
];

export function AuditPage(): ReactElement {
  const [search, setSearch] = useSearchParameter('q');
  const [firmId, setFirmId] = useSearchParameter('firm');
  const firm = useFirm(firmId).data;
  const query = { q: search.trim(), org_id: firmId };
  const list = usePagedCall('GET /v1/audit', { query });
  return (
    <AdminPage>
      <PageHeader
        title="Audit Log"
        description={firm ? `What was done at ${firm.name}.` : 'Who did what, at which firm, and when.'}
      />
      <Stack gap="md">
        <Group justify="space-between" gap="sm">
          <SearchField label="Search people, firms and actions" value={search} onSearch={setSearch} />
          {firmId && (
            <Button variant="default" onClick={() => setFirmId('')}>
              Show All Firms
            </Button>
          )}
        </Group>
        <PagedTable
          label="Audit log"
          list={list}
          columns={COLUMNS}
          q={query.q}
          empty="Nothing has been recorded yet."
        />
      </Stack>
    </AdminPage>
  );
}
