import { grantableRoles, InviteLinkModal, useFirm, type Invite } from '@brandwright/admin-ui';
import { request } from '@brandwright/api-client';
import { useUser } from '@brandwright/auth';
import type { Org } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { CardModal, QueryState, Text, TextInput } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { RoleSelect } from './role-select';

interface InviteFormProps {
  firm: Org;
  onInvited: (invite: Invite) => void;
  onCancel: () => void;
}

function InviteForm({ firm, onInvited, onCancel }: InviteFormProps): ReactElement {
  const roles = grantableRoles(useUser().type, firm.is_provider);
  const form = useForm({
    values: { name: '', email: '', type: roles.at(-1) ?? 'viewer' },
    labels: { name: 'Name', email: 'Email', type: 'Role' },
    required: ['name', 'email'],
    onSubmit: (body) => request('POST /v1/orgs/:orgId/users', { params: { orgId: firm.id }, body }).then(onInvited),
  });

  return (
    <Form form={form} submitLabel="Invite" onCancel={onCancel}>
      <Text c="dimmed">Adding to {firm.name}</Text>
      <TextInput data-autofocus {...form.field('name')} />
      <TextInput type="email" {...form.field('email')} />
      <RoleSelect roles={roles} form={form} />
    </Form>
  );
}

export function InviteUserModal({ orgId, onClose }: { orgId: string; onClose: () => void }): ReactElement {
  const query = useFirm(orgId);
  const [invite, setInvite] = useState<Invite | null>(null);
  if (invite) return <InviteLinkModal title="Invite Created" invite={invite} onClose={onClose} />;
  return (
    <CardModal title="Invite User" closeOnClickOutside={false} onClose={onClose}>
      <QueryState query={query} errorTitle="The firm could not be loaded">
        {(firm) => <InviteForm firm={firm} onInvited={setInvite} onCancel={onClose} />}
      </QueryState>
    </CardModal>
  );
}
