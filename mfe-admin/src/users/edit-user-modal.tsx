import { addressLock, grantableRoles, InviteLinkModal, type Invite } from '@brandwright/admin-ui';
import { request, useCall } from '@brandwright/api-client';
import { refreshUser, useUser } from '@brandwright/auth';
import { STAFF, type User } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { Anchor, CardModal, leave, Link, PasswordInput, QueryState, TextInput, useNavigate } from '@brandwright/ui';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { RoleSelect } from './role-select';

const ACCOUNT_PAGE = '/settings/account';

interface EditFormProps {
  member: User;
  /** A new address ends an open invite, and gets its own. */
  onInvited: (invite: Invite) => void;
  onClose: () => void;
}

function EditForm({ member, onInvited, onClose }: EditFormProps): ReactElement {
  const actor = useUser();
  const navigate = useNavigate();
  const isSelf = member.id === actor.id;
  const roles = isSelf ? [] : grantableRoles(actor.type, STAFF.includes(member.type));
  const lock = addressLock(actor, member);
  const isNewOwnAddress = (email: string): boolean => isSelf && email.trim().toLowerCase() !== member.email;
  const form = useForm({
    values: { name: member.name, email: member.email, type: member.type, current_password: '' },
    labels: { name: 'Name', email: 'Email', type: 'Role', current_password: 'Current password' },
    required: ['name', 'email'],
    onSubmit: async ({ current_password, ...values }) => {
      const body = { ...values, ...(isNewOwnAddress(values.email) && { current_password }) };
      const { invite_id, ...saved } = await request('POST /v1/users/:userId', { params: { userId: member.id }, body });
      if (isSelf) await refreshUser();
      toast.success('Changes saved.');
      if (invite_id) onInvited({ ...saved, invite_id });
      else onClose();
    },
  });
  const needsPassword = isNewOwnAddress(form.values.email);

  function openAccount(event: SyntheticEvent): void {
    event.preventDefault();
    leave(() => {
      onClose();
      void navigate(ACCOUNT_PAGE);
    });
  }

  return (
    <Form
      form={form}
      submitLabel="Save"
      canSubmit={!needsPassword || form.values.current_password !== ''}
      onCancel={onClose}
    >
      <TextInput autoFocus {...form.field('name')} />
      <TextInput type="email" readOnly={lock !== null} description={lock} {...form.field('email')} />
      {needsPassword && (
        <PasswordInput
          {...form.field('current_password')}
          description="Needed to change the address that you sign in with."
          autoComplete="current-password"
        />
      )}
      {roles.includes(member.type) && <RoleSelect roles={roles} form={form} />}
      {isSelf && !actor.impersonating && (
        <Anchor component={Link} to={ACCOUNT_PAGE} size="sm" w="fit-content" onClick={openAccount}>
          Change your password
        </Anchor>
      )}
    </Form>
  );
}

export function EditUserModal({ userId, onClose }: { userId: string; onClose: () => void }): ReactElement {
  const query = useCall('GET /v1/users/:userId', { params: { userId } });
  const [invite, setInvite] = useState<Invite | null>(null);
  if (invite) return <InviteLinkModal title="New Invite Link" invite={invite} onClose={onClose} />;
  return (
    <CardModal title="Edit User" closeOnClickOutside={false} onClose={onClose}>
      <QueryState query={query} errorTitle="The user could not be loaded">
        {(member) => <EditForm member={member} onInvited={setInvite} onClose={onClose} />}
      </QueryState>
    </CardModal>
  );
}
