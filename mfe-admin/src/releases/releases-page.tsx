import { useCall } from '@brandwright/api-client';
import { Button, PageHeader, QueryState, SegmentedControl, Stack, useSearchParams } from '@brandwright/ui';
import { PlusIcon } from '@phosphor-icons/react/Plus';
import { useState, type ReactElement } from 'react';
import { AdminPage } from '../components/admin-page';
import { AddRemoteModal } from './add-remote-modal';
import { LiveRelease, TrialRelease } from './live-release';
import { MoveList, ReleaseList } from './release-history';
import { TokenList } from './token-list';

function RemoteDetail({ name }: { name: string }): ReactElement {
  const query = useCall('GET /v1/remotes/:name', { params: { name } }, { poll: 15_000 });
  return (
    <QueryState query={query} errorTitle="The releases could not be loaded">
      {(remote) => (
        <Stack gap={40}>
          <Stack gap="md">
            <LiveRelease remote={remote} />
            {remote.trial && <TrialRelease remote={remote} release={remote.trial.release} />}
          </Stack>
          <ReleaseList remote={remote} />
          <MoveList remote={remote} />
          <TokenList remote={remote} />
        </Stack>
      )}
    </QueryState>
  );
}

export function ReleasesPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const [isAdding, setIsAdding] = useState(false);
  const remotes = useCall('GET /v1/remote-pointers', {});
  const show = (remote: string): void => setSearch({ remote }, { replace: true });
  return (
    <AdminPage>
      <PageHeader
        title="Releases"
        description="What each team has published, and which release browsers load."
        actions={
          <Button variant="default" leftSection={<PlusIcon aria-hidden />} onClick={() => setIsAdding(true)}>
            Add Remote
          </Button>
        }
      />
      <QueryState query={remotes} errorTitle="The remotes could not be loaded">
        {(pointers) => {
          const names = pointers.map(({ name }) => name);
          const chosen = names.find((name) => name === search.get('remote')) ?? names[0] ?? '';
          return (
            <Stack gap="lg">
              <SegmentedControl
                aria-label="Remote"
                fullWidth
                withItemsBorders={false}
                style={{ flexWrap: 'wrap' }}
                data={names.map((name) => ({ value: name, label: name.replace('mfe-', '') }))}
                value={chosen}
                onChange={show}
              />
              <RemoteDetail key={chosen} name={chosen} />
            </Stack>
          );
        }}
      </QueryState>
      {isAdding && <AddRemoteModal onAdded={show} onClose={() => setIsAdding(false)} />}
    </AdminPage>
  );
}
