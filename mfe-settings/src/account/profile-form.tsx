import { request } from '@brandwright/api-client';
import { refreshUser, useAuth } from '@brandwright/auth';
import { ROLE_LABELS, type SessionUser } from '@brandwright/contracts';
import { useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { PasswordInput, TextInput } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { SettingsCard } from '../components/settings-card';

export function ProfileForm({ user }: { user: SessionUser }): ReactElement {
  const { firm } = useAuth();
  const isNewAddress = (email: string): boolean => email.trim().toLowerCase() !== user.email;
  const form = useForm({
    values: { name: user.name, email: user.email, current_password: '' },
    labels: { name: 'Name', email: 'Email', current_password: 'Your password' },
    required: ['name', 'email'],
    onSubmit: async (values) => {
      const body = isNewAddress(values.email) ? values : { name: values.name };
      await request('POST /v1/users/:userId', { params: { userId: user.id }, body });
      await refreshUser();
      toast.success('Your details were saved.');
    },
  });
  const { name, email, current_password: password } = form.values;
  const changesEmail = isNewAddress(email);

  return (
    <SettingsCard
      title="Profile"
      description={[ROLE_LABELS[user.type], firm?.name].filter(Boolean).join(' at ')}
      submitLabel="Save Changes"
      canSubmit={changesEmail ? password !== '' : name.trim() !== user.name}
      form={form}
    >
      <TextInput {...form.field('name')} autoComplete="name" />
      <TextInput {...form.field('email')} type="email" autoComplete="email" readOnly={user.impersonating} />
      {changesEmail && (
        <PasswordInput
          {...form.field('current_password')}
          description="Needed to change the address that you sign in with."
          autoComplete="current-password"
        />
      )}
    </SettingsCard>
  );
}
