import { countOf, NameCell, PagedTable, SearchField, useSearchParameter, type Column } from '@brandwright/admin-ui';
import { request, useAction, usePagedCall } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import type { OutboxMessage } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { Anchor, Button, formatDateTime, Group, Stack } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { DeliveryCell } from './delivery-cell';
import { MessageModal } from './message-modal';

const POLL_MILLISECONDS = 5000;

async function sendFailed(): Promise<void> {
  const { queued } = await request('POST /v1/outbox/send-failed');
  if (queued > 0) toast.success(`Trying ${countOf(queued, 'message')} again.`);
  else toast.error('Nothing was sent: the links in the failed messages no longer work.');
}

export function Outbox(): ReactElement {
  const [opened, setOpened] = useState<OutboxMessage | null>(null);
  const [search, setSearch] = useSearchParameter('q');
  const q = search.trim();
  const list = usePagedCall('GET /v1/outbox', { query: { q, headers_only: 'true' } }, { poll: POLL_MILLISECONDS });
  const sendsMail = useAuth().config?.sendsMail;
  const sending = useAction(sendFailed);
  const columns: Column<OutboxMessage>[] = [
    {
      heading: 'Message',
      cell: (message) => (
        <NameCell
          note={
            <>
              <div>To {message.to}</div>
              {message.failure}
            </>
          }
        >
          <Anchor component="button" type="button" inherit c="inherit" ta="start" onClick={() => setOpened(message)}>
            {message.subject}
          </Anchor>
        </NameCell>
      ),
    },
    { heading: 'Delivery', cell: (message) => <DeliveryCell message={message} /> },
    { heading: 'Template', kind: 'detail', cell: (message) => message.template },
    { heading: 'Written', kind: 'detail', cell: (message) => formatDateTime(message.created_at) },
  ];
  return (
    <Stack gap="md">
      <Group justify="space-between" gap="sm" wrap="nowrap">
        <SearchField label="Search the outbox" value={search} onSearch={setSearch} />
        <Button variant="default" flex="none" onClick={() => void list.refetch()}>
          Refresh
        </Button>
      </Group>
      {sendsMail && list.data?.some(({ delivery }) => delivery === 'failed') && (
        <Button variant="default" w="fit-content" loading={sending.isPending} onClick={() => sending.mutate()}>
          Send All Failed Mail Again
        </Button>
      )}
      <PagedTable label="Outbox" list={list} columns={columns} q={q} empty="The outbox is empty." />
      {opened && (
        <MessageModal
          message={list.data?.find(({ id }) => id === opened.id) ?? opened}
          onClose={() => setOpened(null)}
        />
      )}
    </Stack>
  );
}
