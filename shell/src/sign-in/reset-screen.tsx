import { request } from '@brandwright/api-client';
import { refreshUser } from '@brandwright/auth';
import { useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { ErrorState, LoadingState, useNavigate } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { FALLBACK_PATH } from '../routing/routes';
import { AccountForm } from './account-form';
import { LABELS, PasswordField } from './fields';
import { SignInLayout } from './sign-in-layout';
import { useLink } from './use-link';

export function ResetScreen({ token }: { token: string }): ReactElement {
  const navigate = useNavigate();
  const [lookup, retry] = useLink('GET /v1/resets/:token', token);
  const leave = (): void => void navigate(FALLBACK_PATH, { replace: true });

  const form = useForm({
    values: { password: '' },
    labels: { ...LABELS, token: 'The link' },
    required: ['password'],
    onSubmit: async ({ password }) => {
      await request('POST /auth/reset', { body: { token, password }, quiet: true });
      await refreshUser();
      toast.success('Your password has been changed. Log in with the new one.');
      leave();
    },
  });

  return (
    <SignInLayout title="Choose a new password" description="This also logs you out on every device.">
      {!lookup && <LoadingState label="Checking your link…" />}
      {lookup?.status === 'error' && <ErrorState message={lookup.message} onRetry={retry} />}
      {lookup?.status === 'ok' && (
        <AccountForm submitLabel="Reset Password" form={form} alternative={{ label: 'Back to Login', onSelect: leave }}>
          <PasswordField {...form.field('password')} isNew />
        </AccountForm>
      )}
    </SignInLayout>
  );
}
