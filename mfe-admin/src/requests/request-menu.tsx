import { request, useAction } from '@brandwright/api-client';
import { useAuth, useCan } from '@brandwright/auth';
import type { FirmRequest } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { ActionIcon, confirm, ListPopup } from '@brandwright/ui';
import { DotsThreeIcon } from '@phosphor-icons/react/DotsThree';
import type { ReactElement } from 'react';

export function RequestMenu({ wish }: { wish: FirmRequest }): ReactElement {
  const sendsMail = useAuth().config?.sendsMail;
  const can = useCan();
  const { mutate: close } = useAction(async (state: 'done' | 'declined') => {
    await request('POST /v1/requests/:request/close', { params: { request: wish.id }, body: { state } });
    toast.success(`The request of ${wish.org_name} was closed.`);
  });

  async function grant(): Promise<void> {
    const notice = sendsMail ? ', and its owners are told' : '. No mail server is set, so tell its owners yourself';
    const message = `${wish.org_name} moves to Professional at once${notice}. Nothing is charged here.`;
    if (await confirm({ title: 'Grant this upgrade?', message, confirmLabel: 'Grant Upgrade' })) close('done');
  }

  const items = [
    wish.kind === 'upgrade' && can('setPlans') && { label: 'Grant Upgrade', onSelect: () => void grant() },
    wish.kind === 'consultation' && { label: 'Mark as Done', onSelect: () => close('done') },
    { label: 'Decline', danger: true, onSelect: () => close('declined') },
  ];
  return (
    <ListPopup items={items}>
      <ActionIcon variant="subtle" color="gray" size="lg" aria-label={`Answer ${wish.org_name}`}>
        <DotsThreeIcon size={22} weight="bold" aria-hidden />
      </ActionIcon>
    </ListPopup>
  );
}
