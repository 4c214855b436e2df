import { usePagedCall } from '@brandwright/api-client';
import { useUser } from '@brandwright/auth';
import { ROLE_LABELS, type Org, type User } from '@brandwright/contracts';
import { openModal } from '@brandwright/remote-sdk';
import { Box, Button } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { NameCell, type Column } from '../components/data-table';
import { ListTools, useListFilter } from '../components/list-tools';
import { PagedTable } from '../components/paged-table';
import { Section } from '../components/section';
import { StatusBadge, type Status } from '../components/status-badge';
import { MemberMenu } from './member-menu';
import { grantableRoles } from './permissions';
import { isFull, seatsInUse } from './seats';

const INVITE_FAILED: Status = { label: 'Invite not mailed', tone: 'bad' };

const STATUSES: Record<User['status'], Status> = {
  active: { label: 'Active', tone: 'good' },
  invited: { label: 'Invited', tone: 'waiting' },
  deactivated: { label: 'Deactivated', tone: 'quiet' },
};

const statusOf = (user: User): Status => (user.invite_failed ? INVITE_FAILED : STATUSES[user.status]);

const COLUMNS: Column<User>[] = [
  {
    heading: 'Name',
    cell: (user) => (
      <NameCell
        note={
          <>
            <div>{user.email}</div>
            <Box hiddenFrom="sm">{`${ROLE_LABELS[user.type]} · ${statusOf(user).label}`}</Box>
          </>
        }
      >
        {user.name}
      </NameCell>
    ),
  },
  { heading: 'Role', kind: 'detail', cell: ({ type }) => ROLE_LABELS[type] },
  { heading: 'Status', kind: 'detail', cell: (user) => <StatusBadge {...statusOf(user)} /> },
  { heading: 'Actions', kind: 'actions', cell: (member) => <MemberMenu member={member} /> },
];

export function UsersSection({ firm }: { firm: Org }): ReactElement {
  const filter = useListFilter(['oldest', 'newest', 'name', 'name_descending'], 'users_');
  const list = usePagedCall('GET /v1/orgs/:orgId/users', { params: { orgId: firm.id }, query: filter.query });
  const mayInvite = grantableRoles(useUser().type, firm.is_provider).length > 0;
  const { teamMembers, maxTeamMembers } = firm.subscription;
  const advice = teamMembers > maxTeamMembers ? ' Everyone keeps their account.' : ' Deactivate someone to free one.';
  const invite = (
    <Button variant="default" disabled={isFull(firm)} onClick={() => openModal('user', { orgId: firm.id })}>
      Invite User
    </Button>
  );
  return (
    <Section
      title="Users"
      note={`Seats in use: ${seatsInUse(firm)}.${isFull(firm) ? advice : ''}`}
      action={mayInvite && invite}
    >
      <ListTools noun="users" filter={filter} />
      <PagedTable label="Users" list={list} columns={COLUMNS} q={filter.query.q} empty="This firm has no users." />
    </Section>
  );
}
