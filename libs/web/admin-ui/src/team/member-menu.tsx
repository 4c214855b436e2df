import { request, useAction } from '@brandwright/api-client';
import { impersonate, useUser } from '@brandwright/auth';
import type { User } from '@brandwright/contracts';
import { openModal } from '@brandwright/remote-sdk';
import { toast } from '@brandwright/toast';
import { ActionIcon, confirm, ListPopup } from '@brandwright/ui';
import { DotsThreeIcon } from '@phosphor-icons/react/DotsThree';
import { useState, type ReactElement } from 'react';
import { InviteLinkModal, type Invite } from './invite-link-modal';
import { memberActions, type MemberAction } from './permissions';

async function deactivate({ id, name }: User): Promise<void> {
  const message = `${name} will be signed out at once, will not be able to sign in, and will no longer take a seat.`;
  if (!(await confirm({ title: 'Deactivate this user?', message, confirmLabel: 'Deactivate', danger: true }))) return;
  await request('POST /v1/users/:userId/deactivate', { params: { userId: id } });
  toast.success(`${name} was deactivated.`);
}

async function revoke({ id, name, email }: User): Promise<void> {
  const message = `The link for ${email} will stop working, and its seat will be free.`;
  if (!(await confirm({ title: 'Revoke this invite?', message, confirmLabel: 'Revoke', danger: true }))) return;
  await request('POST /v1/users/:userId/revoke', { params: { userId: id } });
  toast.success(`The invite of ${name} was revoked.`);
}

/** Gives the new invite of someone who never registered. */
async function reactivate({ id, name, email }: User): Promise<Invite | null> {
  const { invite_id } = await request('POST /v1/users/:userId/reactivate', { params: { userId: id } });
  toast.success(`${name} was reactivated.`);
  return invite_id ? { invite_id, name, email } : null;
}

export function MemberMenu({ member }: { member: User }): ReactElement | null {
  const offered = memberActions(useUser(), member);
  const [invite, setInvite] = useState<Invite | null>(null);
  const { mutate: perform } = useAction(async (run: () => unknown) => run());
  if (offered.length === 0) return null;

  const params = { userId: member.id };
  const actions: Record<MemberAction, { label: string; run: () => unknown; danger?: boolean }> = {
    edit: { label: 'Edit', run: () => openModal('user', params) },
    resend: { label: 'Resend Invite', run: () => request('POST /v1/users/:userId/invite', { params }).then(setInvite) },
    revoke: { label: 'Revoke Invite', run: () => revoke(member), danger: true },
    reactivate: { label: 'Reactivate', run: () => reactivate(member).then(setInvite) },
    impersonate: { label: 'Impersonate', run: () => impersonate(member.id) },
    deactivate: { label: 'Deactivate', run: () => deactivate(member), danger: true },
  };

  return (
    <>
      <ListPopup items={offered.map((key) => ({ ...actions[key], onSelect: () => perform(actions[key].run) }))}>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label={`Actions for ${member.name}`}>
          <DotsThreeIcon size={22} weight="bold" aria-hidden />
        </ActionIcon>
      </ListPopup>
      {invite && <InviteLinkModal title="New Invite Link" invite={invite} onClose={() => setInvite(null)} />}
    </>
  );
}
