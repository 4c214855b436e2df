import { InviteLinkModal, NameCell, PagedTable, StatusBadge, type Column, type Status } from '@brandwright/admin-ui';
import { request, useAction, usePagedCall } from '@brandwright/api-client';
import { useBrandPath } from '@brandwright/auth';
import { STAGE_LABELS, type ClientProgress, type ClientStage, type Sort, type User } from '@brandwright/contracts';
import { Anchor, Box, formatDate, Link, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';

/** Clients answer and submit while the home office watches. */
export const POLL_MILLISECONDS = 10_000;

const TONES: Record<ClientStage, Status['tone']> = {
  invited: 'quiet',
  not_started: 'quiet',
  answering: 'waiting',
  choosing: 'waiting',
  pending: 'waiting',
  complete: 'good',
};

function ResendInvite({ owner }: { owner: User }): ReactElement {
  const resending = useAction(() => request('POST /v1/users/:userId/invite', { params: { userId: owner.id } }));
  return (
    <>
      <Anchor
        component="button"
        type="button"
        size="xs"
        display="block"
        py={4}
        aria-label={`Resend Invite to ${owner.name}`}
        disabled={resending.isPending}
        onClick={() => resending.mutate()}
      >
        Resend Invite
      </Anchor>
      {resending.data && <InviteLinkModal title="New Invite Link" invite={resending.data} onClose={resending.reset} />}
    </>
  );
}

function ClientCell({ client: { name, owner, brand_id: brandId } }: { client: ClientProgress }): ReactElement {
  const brandPath = useBrandPath();
  return (
    <NameCell
      note={
        owner && (
          <>
            {owner.name}
            <Box component="span" visibleFrom="sm">
              {' '}
              · {owner.email}
            </Box>
          </>
        )
      }
    >
      {brandId ? <Link to={brandPath(`/brands/${brandId}`)}>{name}</Link> : name}
    </NameCell>
  );
}

function ProgressCell({ client: { stage, position, owner } }: { client: ClientProgress }): ReactElement {
  return (
    <>
      <StatusBadge label={STAGE_LABELS[stage]} tone={TONES[stage]} />
      {position && (
        <Text size="xs" c="dimmed" mt={4}>
          {position.percent}% · {position.section}
        </Text>
      )}
      {owner?.invite_failed && (
        <Text size="xs" c="var(--bw-danger)" mt={4}>
          The invite could not be mailed.
        </Text>
      )}
      {owner?.status === 'invited' && <ResendInvite owner={owner} />}
    </>
  );
}

const COLUMNS: Column<ClientProgress>[] = [
  { heading: 'Client', cell: (client) => <ClientCell client={client} /> },
  { heading: 'Progress', cell: (client) => <ProgressCell client={client} /> },
  { heading: 'Last change', kind: 'detail', cell: (client) => formatDate(client.updated_at) },
];

export function ClientList({
  orgId,
  query,
}: {
  orgId: string;
  query: { q: string; sort: Sort; stage?: ClientStage };
}): ReactElement {
  const list = usePagedCall('GET /v1/orgs/:orgId/clients', { params: { orgId }, query }, { poll: POLL_MILLISECONDS });
  const empty = query.stage
    ? 'No client is at this stage.'
    : 'No clients yet. Add one, or import many from a spreadsheet.';
  return <PagedTable label="Clients" list={list} columns={COLUMNS} q={query.q} empty={empty} />;
}
