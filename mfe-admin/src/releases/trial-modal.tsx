import { SearchField } from '@brandwright/admin-ui';
import { request, useCall } from '@brandwright/api-client';
import type { Remote } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { CardModal, Checkbox, QueryState, Stack, Text } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';

type Firm = Remote['trial_firms'][number];

const SHOWN = 8;

interface TrialModalProps {
  remote: Remote;
  release: string;
  onClose: () => void;
}

/** Chooses the firms that get a release before everyone else. It starts from those of the present trial. */
export function TrialModal({ remote, release, onClose }: TrialModalProps): ReactElement {
  const [q, setQ] = useState('');
  const found = useCall('GET /v1/orgs', { query: { q, sort: 'name', limit: SHOWN } }, { keepPrevious: true });
  const form = useForm({
    // As text, which is what a form holds.
    values: { chosen: JSON.stringify(remote.trial_firms) },
    labels: { firms: 'Firms' },
    onSubmit: async () => {
      const body = { release, firms: chosen.map(({ id }) => id), if_live: remote.release ?? undefined };
      await request('POST /v1/remotes/:name/promote', { params: { name: remote.name }, body });
      onClose();
    },
  });
  const chosen: Firm[] = JSON.parse(form.values.chosen);
  const isAmong = (firms: Firm[], { id }: Firm): boolean => firms.some((firm) => firm.id === id);
  const toggle = ({ id, name }: Firm, isOn: boolean): void =>
    form.set('chosen', JSON.stringify(isOn ? [...chosen, { id, name }] : chosen.filter((firm) => firm.id !== id)));
  const replaced = remote.trial?.release !== release && remote.trial?.release;

  return (
    <CardModal title="Give to Firms" onClose={onClose}>
      <Stack gap="md">
        <Text c="dimmed">
          Only the firms that you choose get {remote.name} {release}.{replaced && ` It ends the trial of ${replaced}.`}
        </Text>
        <div>
          <SearchField label="Search firms" value={q} onSearch={setQ} />
        </div>
        <Form form={form} submitLabel="Start Trial" canSubmit={chosen.length > 0} onCancel={onClose}>
          <QueryState query={found} errorTitle="The firms could not be loaded">
            {({ data, next_cursor }) => (
              <>
                {[...chosen.filter((firm) => !isAmong(data, firm)), ...data].map((firm) => (
                  <Checkbox
                    key={firm.id}
                    label={firm.name}
                    checked={isAmong(chosen, firm)}
                    onChange={({ currentTarget }) => toggle(firm, currentTarget.checked)}
                  />
                ))}
                {(next_cursor || data.length === 0) && (
                  <Text size="sm" c="dimmed">
                    {next_cursor ? 'Search to find the other firms.' : 'No firm matches this search.'}
                  </Text>
                )}
              </>
            )}
          </QueryState>
        </Form>
      </Stack>
    </CardModal>
  );
}
