import { request, useAction } from '@brandwright/api-client';
import type { Remote } from '@brandwright/contracts';
import { Button, Card, confirm, Group, Text } from '@brandwright/ui';
import type { ReactElement, ReactNode } from 'react';

interface ReleaseCardProps {
  title: string;
  release: string | null;
  note: string;
  children: ReactNode;
}

function ReleaseCard({ title, release, note, children }: ReleaseCardProps): ReactElement {
  return (
    <Card component="section" aria-label={title}>
      <Group justify="space-between">
        <div>
          <Text size="sm" c="dimmed">
            {title}
          </Text>
          <Text ff="monospace" size="xl">
            {release ?? 'None'}
          </Text>
          <Text size="sm" c="dimmed">
            {note}
          </Text>
        </div>
        <Group gap="sm">{children}</Group>
      </Group>
    </Card>
  );
}

function originOf({ release, promoted }: Remote): string {
  if (!release) return 'It reaches everyone once a release is promoted.';
  if (promoted) return 'Promoted. It stays live through restarts, and through upgrades while it fits.';
  return 'A build that came with the server. An upgrade replaces it.';
}

export function LiveRelease({ remote }: { remote: Remote }): ReactElement {
  const { name, previous, promoted, built_in, can_roll_back } = remote;
  const params = { name };
  const if_live = remote.release ?? undefined;

  const rollBack = useAction(async () => {
    const message = previous ? `Roll ${name} back to ${previous}?` : `Roll ${name} back? It then has no live release.`;
    if (!(await confirm({ message, confirmLabel: 'Roll Back' }))) return;
    await request('POST /v1/remotes/:name/rollback', { params, body: { if_live } });
  });
  const followServer = useAction(async () => {
    if (!(await confirm(`Serve the build of ${name} that comes with the server, now and after each upgrade?`))) return;
    await request('POST /v1/remotes/:name/promote', { params, body: { release: 'checkout', if_live } });
  });
  const retire = useAction(async () => {
    const message = `Retire ${name}? Its pages and menu entries go for everyone, and its tokens are revoked.`;
    if (!(await confirm({ message, confirmLabel: 'Retire', danger: true }))) return;
    await request('POST /v1/remotes/:name/retire', { params });
  });
  const isBusy = rollBack.isPending || followServer.isPending || retire.isPending;

  return (
    <ReleaseCard title={`Live release of ${name}`} release={remote.release} note={originOf(remote)}>
      {!built_in && (
        <Button variant="default" disabled={isBusy} onClick={() => retire.mutate()}>
          Retire
        </Button>
      )}
      {promoted && remote.has_server_build && (
        <Button variant="default" disabled={isBusy} onClick={() => followServer.mutate()}>
          Use the Server’s Build
        </Button>
      )}
      <Button disabled={isBusy || !can_roll_back} onClick={() => rollBack.mutate()}>
        Roll Back
      </Button>
    </ReleaseCard>
  );
}

export function TrialRelease({ remote, release }: { remote: Remote; release: string }): ReactElement {
  const firms = new Intl.ListFormat('en').format(remote.trial_firms.map(({ name }) => name));
  const end = useAction(async () => {
    if (!(await confirm({ message: `Take ${release} back from ${firms}?`, confirmLabel: 'End Trial' }))) return;
    await request('POST /v1/remotes/:name/rollback', { params: { name: remote.name }, body: { if_live: release } });
  });
  return (
    <ReleaseCard title="On trial" release={release} note={`Given to ${firms}. Promote it to reach everyone.`}>
      <Button variant="default" disabled={end.isPending} onClick={() => end.mutate()}>
        End Trial
      </Button>
    </ReleaseCard>
  );
}
