import { refreshed, useAction } from '@brandwright/api-client';
import {
  findMember,
  PersonForm,
  sameAddress,
  withPerson,
  type AfterSave,
  type FormPerson,
} from '@brandwright/firm-forms';
import { describeRefusal } from '@brandwright/form';
import { readPeople } from '@brandwright/questionnaire';
import { toast } from '@brandwright/toast';
import { Alert, Button, useUnsavedWork } from '@brandwright/ui';
import type { ReactElement, ReactNode } from 'react';
import type { AnswerProps } from '../slide/question-props';
import type { FormDraft } from './form-draft';
import { inviteViewer, useMayInvite, type Invite, type Team } from './use-team';

interface PersonEditorProps extends AnswerProps {
  team: Team | null;
  draft: FormDraft;
  hasChanges: boolean;
  onDiscard: () => void;
  onChange: (changes: Partial<FormPerson>) => void;
  onInvited: (invite: Invite) => void;
  onSaved: (next: AfterSave) => void;
  onCancel: () => void;
  children: ReactNode;
}

/** The person form with what saving it does: someone new to the firm is invited as a viewer, which takes a seat. */
export function PersonEditor({
  team,
  draft,
  hasChanges,
  onDiscard,
  answers,
  update,
  onInvited,
  onSaved,
  ...form
}: PersonEditorProps): ReactElement {
  const { before, person, memberId } = draft;
  const member = findMember(team?.members ?? [], person.email);
  const takesSeat = useMayInvite(team) && !before && !member;
  const freeSeats = team ? team.subscription.maxTeamMembers - team.subscription.teamMembers : Infinity;
  useUnsavedWork(hasChanges, { discard: onDiscard, isKept: form.brandId !== null });

  function save(next: AfterSave): void {
    update((current) => withPerson(current, before, { ...person, email: person.email.trim() }));
    onSaved(next);
  }

  const invitation = useAction(
    async (next: AfterSave) => {
      try {
        if (team) onInvited(await inviteViewer(team, person));
      } catch (error) {
        toast.error('Failed to add user');
        throw error;
      }
      // The next form counts the free seats.
      await refreshed();
      save(next);
    },
    { inline: true },
  );

  function findEmailError(): string | null {
    if (!person.email.trim() || (before && sameAddress(before.email, person.email))) return null;
    if (member?.status === 'deactivated') return 'This address belongs to a deactivated member.';
    const namesake = readPeople(answers).find(({ email }) => sameAddress(email, person.email));
    return namesake ? `${namesake.name} already has this address.` : null;
  }

  return (
    <PersonForm
      {...form}
      person={person}
      answers={answers}
      isLocked={memberId !== undefined}
      emailNote={takesSeat ? 'We’ll invite them as a viewer, which takes a seat.' : null}
      emailError={findEmailError()}
      isSaving={invitation.isPending}
      mayAddAnother={freeSeats > (takesSeat ? 1 : 0)}
      onSave={takesSeat ? invitation.mutate : save}
    >
      {form.children}
      {invitation.error && (
        <Alert color="orange" title="We could not invite this person">
          {describeRefusal(invitation.error, { name: 'Name', email: 'Email' }).map(({ message }) => `${message} `)}They
          can still appear in your brand.
          <Button display="block" mt="xs" size="xs" variant="default" onClick={() => save('close')}>
            Save Without an Account
          </Button>
        </Alert>
      )}
    </PersonForm>
  );
}
