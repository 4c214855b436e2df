import { ClientFileButtons, countOf, ListTools, useListFilter, useSearchParameter } from '@brandwright/admin-ui';
import { useCall } from '@brandwright/api-client';
import { CLIENT_STAGES, type Org } from '@brandwright/contracts';
import { openModal } from '@brandwright/remote-sdk';
import { Alert, Button, Group, Stack, Tabs } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { ClientList, POLL_MILLISECONDS } from './client-list';
import { RulesForm } from './rules-form';
import { StageFilter } from './stage-filter';

export function ClientsPage({ firm }: { firm: Org }): ReactElement {
  const filter = useListFilter(['newest', 'oldest', 'name', 'name_descending']);
  const [chosen, setStage] = useSearchParameter('stage');
  const stage = CLIENT_STAGES.find((known) => known === chosen);
  const { data: summary } = useCall(
    'GET /v1/orgs/:orgId/clients/summary',
    { params: { orgId: firm.id } },
    { poll: POLL_MILLISECONDS },
  );
  return (
    <Tabs defaultValue="progress">
      <Tabs.List mb="lg">
        <Tabs.Tab value="progress">Progress</Tabs.Tab>
        <Tabs.Tab value="rules">Brand Rules</Tabs.Tab>
      </Tabs.List>
      {summary && summary.kits_rendering > 0 && (
        <Alert role="status" mb="lg">
          New files are being made for {countOf(summary.kits_rendering, 'brand')}.
        </Alert>
      )}
      <Tabs.Panel value="progress">
        <Stack gap="md">
          <Group gap="sm">
            <Button onClick={() => openModal('newFirm', { parentId: firm.id })}>New Client</Button>
            <ClientFileButtons orgId={firm.id} />
          </Group>
          <StageFilter counts={summary?.stages} stage={stage} onChange={setStage} />
          <ListTools noun="clients" filter={filter} />
          <ClientList orgId={firm.id} query={{ ...filter.query, stage }} />
        </Stack>
      </Tabs.Panel>
      <Tabs.Panel value="rules">
        <RulesForm orgId={firm.id} />
      </Tabs.Panel>
    </Tabs>
  );
}
