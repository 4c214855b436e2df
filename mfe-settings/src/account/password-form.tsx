import { request } from '@brandwright/api-client';
import { LIMITS } from '@brandwright/contracts';
import { useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { PasswordInput } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { SettingsCard } from '../components/settings-card';

export function PasswordForm({ email }: { email: string }): ReactElement {
  const form = useForm({
    values: { current_password: '', password: '', repeated: '' },
    labels: { current_password: 'Current password', password: 'New password', repeated: 'Repeat new password' },
    onSubmit: async ({ current_password, password }) => {
      await request('POST /auth/password', { body: { current_password, password } });
      toast.success('Your password was changed.');
    },
  });
  const { current_password: current, password: next, repeated } = form.values;

  return (
    <SettingsCard
      title="Password"
      description="Changing it signs you out everywhere else."
      submitLabel="Change Password"
      canSubmit={current !== '' && next.length >= LIMITS.passwordMinimum && repeated === next}
      form={form}
      // A password manager fills this form in unasked.
      isGuarded={false}
    >
      {/* Tells a password manager which of its entries to update. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordInput {...form.field('current_password')} autoComplete="current-password" />
      <PasswordInput
        {...form.field('password')}
        description={`At least ${LIMITS.passwordMinimum} characters.`}
        autoComplete="new-password"
      />
      <PasswordInput
        {...form.field('repeated')}
        autoComplete="new-password"
        error={!next.startsWith(repeated) && 'The two passwords differ.'}
      />
    </SettingsCard>
  );
}
