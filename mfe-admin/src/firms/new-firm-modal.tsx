import { InviteLinkModal, useFirm, type Invite } from '@brandwright/admin-ui';
import { request } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import { Form, useForm } from '@brandwright/form';
import type { ModalProps } from '@brandwright/remote-sdk';
import { CardModal, Checkbox, SimpleGrid, Text, TextInput } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';

const LABELS = {
  name: 'Firm name',
  owner_first: 'Owner first name',
  owner_last: 'Owner last name',
  owner_email: 'Owner email',
  sendsEmail: 'Email the invite to the owner',
};

export function NewFirmModal({ parentId, onClose }: ModalProps<'newFirm'>): ReactElement {
  const parent = useFirm(parentId).data;
  const sendsMail = useAuth().config?.sendsMail;
  const [invite, setInvite] = useState<Invite | null>(null);
  const form = useForm({
    values: { name: '', owner_first: '', owner_last: '', owner_email: '', sendsEmail: true },
    labels: LABELS,
    required: ['name', 'owner_first', 'owner_last', 'owner_email'],
    onSubmit: async ({ sendsEmail, ...values }) => {
      const { invite_id } = await request('POST /v1/orgs', {
        body: {
          ...values,
          type: parentId ? 'client' : 'parent',
          parent_id: parentId ?? null,
          suppress_email: !sendsEmail,
        },
      });
      setInvite({
        invite_id,
        name: `${values.owner_first} ${values.owner_last}`,
        email: values.owner_email,
        isUnmailed: !sendsEmail,
      });
    },
  });

  if (invite) return <InviteLinkModal title="Firm Created" invite={invite} onClose={onClose} />;
  return (
    <CardModal title={parentId ? 'New Client Account' : 'New Firm'} closeOnClickOutside={false} onClose={onClose}>
      <Form form={form} submitLabel="Create" onCancel={onClose}>
        {parent && <Text c="dimmed">Adding to {parent.name}</Text>}
        <TextInput data-autofocus {...form.field('name')} />
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput {...form.field('owner_first')} />
          <TextInput {...form.field('owner_last')} />
        </SimpleGrid>
        <TextInput type="email" {...form.field('owner_email')} />
        <Checkbox
          {...form.checkbox('sendsEmail')}
          description={`${sendsMail ? 'Either way, you' : 'This site has no mail server, so nothing is mailed. You'} get the link to copy next.`}
        />
      </Form>
    </CardModal>
  );
}
