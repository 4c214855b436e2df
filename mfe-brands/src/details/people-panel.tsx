import { useCan } from '@brandwright/auth';
import type { User } from '@brandwright/contracts';
import { findMember, PersonList, withPerson, type AnswerProps, type RosterRow } from '@brandwright/firm-forms';
import { readPeople, type Answers, type PersonAnswer } from '@brandwright/questionnaire';
import { ActionIcon, Button, confirm, Group, Text } from '@brandwright/ui';
import { ArrowDownIcon } from '@phosphor-icons/react/ArrowDown';
import { ArrowUpIcon } from '@phosphor-icons/react/ArrowUp';
import { useState, type ReactElement } from 'react';
import { Panel } from '../components/panel';
import { PersonModal } from './person-modal';

const QUIET = { variant: 'subtle', size: 'compact-md', fz: 'sm' } as const;

function moved(answers: Answers, id: string, step: number): Answers {
  const people = readPeople(answers);
  const from = people.findIndex((person) => person.id === id);
  const [person, neighbor] = [people[from], people[from + step]];
  return person && neighbor ? { ...answers, people: people.with(from, neighbor).with(from + step, person) } : answers;
}

/** The brand's people, in the order in which it shows them. None of them needs an account. */
export function PeoplePanel({ members, ...props }: AnswerProps & { members: User[] }): ReactElement {
  const { answers, update } = props;
  const mayEdit = useCan()('editPeople');
  const [opened, setOpened] = useState<{ key: number; before: PersonAnswer | null } | null>(null);
  const people = readPeople(answers);
  const rows = people.map((person) => ({ person, isInBrand: true, member: findMember(members, person.email) }));
  const open = (before: PersonAnswer | null): void => setOpened({ key: (opened?.key ?? 0) + 1, before });

  async function remove(person: PersonAnswer): Promise<void> {
    const message = 'Are you sure you want to remove this person?';
    if (await confirm({ message, confirmLabel: 'Remove', danger: true }))
      update((current) => withPerson(current, person, null));
  }

  function renderActions({ person }: RosterRow): ReactElement {
    const { id, name } = person;
    const mover = (step: number, direction: string, icon: ReactElement): ReactElement => (
      <ActionIcon
        variant="subtle"
        aria-label={`Move ${name} ${direction}`}
        style={{ visibility: people[people.indexOf(person) + step] ? undefined : 'hidden' }}
        onClick={() => update((current) => moved(current, id, step))}
      >
        {icon}
      </ActionIcon>
    );
    return (
      <Group gap={2}>
        {mover(-1, 'up', <ArrowUpIcon />)}
        {mover(1, 'down', <ArrowDownIcon />)}
        <Button {...QUIET} aria-label={`Edit ${name}`} onClick={() => open(person)}>
          Edit
        </Button>
        <Button {...QUIET} aria-label={`Remove ${name}`} onClick={() => void remove(person)}>
          Remove
        </Button>
      </Group>
    );
  }

  const add = (
    <Button variant="default" onClick={() => open(null)}>
      Add a Person
    </Button>
  );
  return (
    <Panel title="People" aside={add}>
      {rows.length > 0 && <PersonList rows={rows} renderActions={mayEdit ? renderActions : undefined} />}
      <Text size="sm" c="dimmed">
        Each gets a card, an email signature and a bio. Nobody added here is invited or takes a seat.
      </Text>
      {opened && (
        <PersonModal
          {...props}
          key={opened.key}
          before={opened.before}
          onSaved={(next) => (next === 'add' ? open(null) : setOpened(null))}
          onClose={() => setOpened(null)}
        />
      )}
    </Panel>
  );
}
