import { request, useAction } from '@brandwright/api-client';
import type { Release, Remote } from '@brandwright/contracts';
import { Badge, Button, confirm, Group } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { TrialModal } from './trial-modal';

export function ReleaseActions({ remote, release }: { remote: Remote; release: Release }): ReactElement {
  const params = { name: remote.name };
  const [isChoosing, setIsChoosing] = useState(false);
  const preview = useAction(async () => {
    await request('POST /v1/remotes/:name/preview', { params, body: { release: release.id } });
    window.location.reload();
  });
  const promote = useAction(async () => {
    const message = `Make ${release.id} the live release of ${remote.name} for everyone?`;
    if (!(await confirm({ message, confirmLabel: 'Promote' }))) return;
    const body = { release: release.id, if_live: remote.release ?? undefined };
    await request('POST /v1/remotes/:name/promote', { params, body });
  });
  if (release.id === remote.release) {
    return (
      <Group justify="flex-end">
        <Badge color="green">Live</Badge>
      </Group>
    );
  }

  const disabled = preview.isPending || promote.isPending || release.mismatches.length > 0;
  const look = { size: 'xs', variant: 'default', disabled };
  return (
    <Group gap="xs" justify="flex-end" miw={{ md: 'max-content' }}>
      {release.id === remote.trial?.release && <Badge>On trial</Badge>}
      <Button {...look} onClick={() => preview.mutate()}>
        Preview
      </Button>
      <Button {...look} onClick={() => setIsChoosing(true)}>
        Give to Firms
      </Button>
      <Button {...look} onClick={() => promote.mutate()}>
        Promote
      </Button>
      {isChoosing && <TrialModal remote={remote} release={release.id} onClose={() => setIsChoosing(false)} />}
    </Group>
  );
}
