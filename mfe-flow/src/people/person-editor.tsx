import { refreshed, useAction } from '@brandwright/api-client';
import {
  addressTaken,
  findMember,
  PersonForm,
  sameAddress,
  withPerson,
  type AfterSave,
  type FormPerson,
} from '@brandwright/firm-forms';
import { describeRefusal } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { Alert, Button, useUnsavedWork } from '@brandwright/ui';
import type { ReactElement, ReactNode } from 'react';
import type { AnswerProps } from '../slide/question-props';
import type { FormDraft } from './form-draft';
import { correctInvite, inviteViewer, useMayInvite, withdrawInvite, type Invite, type Team } from './use-team';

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
  const { before, person, memberId, withoutAccount } = draft;
  const member = findMember(team?.members ?? [], person.email);
  const mayInvite = useMayInvite(team);
  const account = team?.members.find(({ id }) => id === memberId);
  // Until an invite is used there is no user, and what was mistyped can be put right here.
  const invitee = account?.status === 'invited' ? account : undefined;
  const correctsInvite = mayInvite && invitee && (member !== invitee || person.name.trim() !== invitee.name);
  const takesSeat = mayInvite && !before && !account && !member && !withoutAccount;
  const freeSeats = team ? team.subscription.maxTeamMembers - team.subscription.teamMembers : Infinity;
  useUnsavedWork(hasChanges, { discard: onDiscard, isKept: form.brandId !== null });

  function save(next: AfterSave): void {
    update((current) => withPerson(current, before, { ...person, email: person.email.trim() }));
    onSaved(next);
  }

  async function updateAccounts(): Promise<Invite | null> {
    if (!invitee) return team && inviteViewer(team, person);
    if (!member || member === invitee) return correctInvite(invitee, person);
    // The right address is a member's already.
    await withdrawInvite(invitee);
    return null;
  }

  function describeEmail(): string | null {
    if (takesSeat) return 'We’ll invite them as a viewer, which takes a seat.';
    if (!invitee || member === invitee) return null;
    if (!mayInvite) return `Their invite went to ${invitee.email}. An owner can correct it in Settings.`;
    return `The invite to ${invitee.email} will stop working${member ? '' : ', and this address gets a new one'}.`;
  }

  const invitation = useAction(
    async (next: AfterSave) => {
      try {
        const invite = await updateAccounts();
        if (invite) onInvited(invite);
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
    return addressTaken(answers, person.email);
  }

  return (
    <PersonForm
      {...form}
      person={person}
      answers={answers}
      isLocked={account !== undefined && !invitee}
      emailNote={describeEmail()}
      emailError={findEmailError()}
      isSaving={invitation.isPending}
      mayAddAnother={withoutAccount || freeSeats > (takesSeat ? 1 : 0)}
      onSave={takesSeat || correctsInvite ? invitation.mutate : save}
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
