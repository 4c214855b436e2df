import { useAction } from '@brandwright/api-client';
import { useCan } from '@brandwright/auth';
import { BioButton, PersonList, toRoster, withPerson, type RosterRow } from '@brandwright/firm-forms';
import { openModal } from '@brandwright/remote-sdk';
import { Button, confirm, Group, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { AnswerProps } from '../slide/question-props';
import { useMayInvite, withdrawInvite, type Team } from './use-team';

/** Which form to open. Without a row, it is for someone new. */
export interface Opening {
  row?: RosterRow;
  writesBio?: boolean;
  withoutAccount?: boolean;
}

interface TeamListProps extends AnswerProps {
  team: Team | null;
  onOpen: (opening: Opening) => void;
  onDone: () => void;
}

const QUIET = { variant: 'subtle', size: 'compact-md', fz: 'sm' } as const;

export function TeamList({ team, answers, update, onOpen, onDone }: TeamListProps): ReactElement {
  const mayEdit = useCan()('editPeople');
  const mayInvite = useMayInvite(team);
  const rows = toRoster(answers, team?.members ?? []);
  const isFull = team !== null && team.subscription.teamMembers >= team.subscription.maxTeamMembers;

  const withdrawal = useAction(withdrawInvite);

  async function remove({ person, member }: RosterRow): Promise<void> {
    const message = 'Are you sure you want to remove this person?';
    if (!(await confirm({ message, confirmLabel: 'Remove', danger: true }))) return;
    update((current) => withPerson(current, person, null));
    // Any other role was invited in Settings, to work on the brand and not to appear in it.
    if (mayInvite && member?.status === 'invited' && member.type === 'viewer') withdrawal.mutate(member);
  }

  function renderActions(row: RosterRow): ReactElement | null {
    const { name } = row.person;
    if (!row.isInBrand) {
      return (
        <Button {...QUIET} aria-label={`Add Details for ${name}`} onClick={() => onOpen({ row })}>
          Add Details
        </Button>
      );
    }
    if (!mayEdit) return null;
    return (
      <Group gap={2}>
        <BioButton
          {...QUIET}
          person={row.person}
          aria-label={`Generate Bio for ${name}`}
          onClick={() => onOpen({ row, writesBio: true })}
        />
        <Button {...QUIET} aria-label={`Edit ${name}`} onClick={() => onOpen({ row })}>
          Edit
        </Button>
        <Button {...QUIET} aria-label={`Remove ${name}`} onClick={() => void remove(row)}>
          Remove
        </Button>
      </Group>
    );
  }

  return (
    <Stack gap="lg">
      {rows.length > 0 ? (
        <PersonList rows={rows} renderActions={renderActions} />
      ) : (
        <Text c="dimmed">Nobody is here yet. The people you add appear on your style boards.</Text>
      )}
      {team && (
        <Group justify="space-between" gap="xs">
          <Text size="sm" c="dimmed" flex="1 1 240px">
            {team.subscription.teamMembers} of {team.subscription.maxTeamMembers} seats taken.
            {isFull && ' Someone without an account takes no seat, and still gets a card.'}
          </Text>
          {isFull && mayInvite && team.subscription.tier === 'essential' && (
            <Button {...QUIET} onClick={() => openModal('upgrade', { orgId: team.orgId })}>
              Upgrade Your Plan
            </Button>
          )}
        </Group>
      )}
      <Group gap="sm">
        <Button autoFocus={!isFull} data-autofocus={!isFull || undefined} disabled={isFull} onClick={() => onOpen({})}>
          Add New Team Member
        </Button>
        {team && (
          <Button variant="default" onClick={() => onOpen({ withoutAccount: true })}>
            Add without an account
          </Button>
        )}
        <Button autoFocus={isFull} variant="default" ml="auto" onClick={onDone}>
          Done
        </Button>
      </Group>
    </Stack>
  );
}
