import { request } from '@brandwright/api-client';
import { refreshUser } from '@brandwright/auth';
import { toast } from '@brandwright/toast';
import { useNavigate } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { FALLBACK_PATH } from '../routing/routes';
import { AccountForm } from './account-form';
import { PasswordField } from './fields';
import { SignInLayout } from './sign-in-layout';

export function ResetScreen({ token }: { token: string }): ReactElement {
  const navigate = useNavigate();
  const [password, setPassword] = useState('');
  const leave = (): void => void navigate(FALLBACK_PATH, { replace: true });

  const submit = async (): Promise<void> => {
    await request('POST /auth/reset', { body: { token, password } });
    await refreshUser();
    toast.success('Your password has been changed. Log in with the new one.');
    leave();
  };

  return (
    <SignInLayout title="Choose a new password" description="This also logs you out on every device.">
      <AccountForm
        submitLabel="Reset Password"
        isFilled={password !== ''}
        onSubmit={submit}
        alternative={{ label: 'Back to Login', onSelect: leave }}
      >
        <PasswordField isNew value={password} onChange={setPassword} />
      </AccountForm>
    </SignInLayout>
  );
}
