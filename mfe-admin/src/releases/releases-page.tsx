import { request } from '@brandwright/api-client';
import { useCan } from '@brandwright/auth';
import { Navigate, PageHeader, QueryState, SegmentedControl, Stack, useQuery, useSearchParams } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { AdminPage } from '../components/admin-page';
import { LiveRelease } from './live-release';
import { MoveList, ReleaseList } from './release-history';
import { TokenList } from './token-list';
import { useRemote } from './use-remote';

function RemoteDetail({ name }: { name: string }): ReactElement {
  return (
    <QueryState query={useRemote(name)} errorTitle="The releases could not be loaded">
      {(remote) => (
        <Stack gap={40}>
          <LiveRelease remote={remote} />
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
  const remotes = useQuery({ queryKey: ['live-remotes'], queryFn: () => request('GET /v1/remotes') });
  if (!useCan()('manageReleases')) return <Navigate to="/admin/firms" replace />;
  return (
    <AdminPage>
      <PageHeader title="Releases" description="What each team has published, and which release browsers load." />
      <QueryState query={remotes} errorTitle="The remotes could not be loaded">
        {(live) => {
          const names = live.map(({ name }) => name);
          const chosen = names.find((name) => name === search.get('remote')) ?? names[0] ?? '';
          return (
            <Stack gap="lg">
              <SegmentedControl
                aria-label="Remote"
                fullWidth
                data={names.map((name) => ({ value: name, label: name.replace('mfe-', '') }))}
                value={chosen}
                onChange={(remote) => setSearch({ remote }, { replace: true })}
              />
              <RemoteDetail key={chosen} name={chosen} />
            </Stack>
          );
        }}
      </QueryState>
    </AdminPage>
  );
}
