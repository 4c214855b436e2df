import { DEFAULT_PREFIX, getAuth, register } from '@brandwright/auth';
import { useForm } from '@brandwright/form';
import { ErrorState, LoadingState, TextInput, useNavigate } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { landingPath } from '../routing/landing-path';
import { FALLBACK_PATH } from '../routing/routes';
import { AccountForm } from './account-form';
import { EmailField, LABELS, PasswordField } from './fields';
import { SignInLayout } from './sign-in-layout';
import { useLink } from './use-link';

interface RegisterFormProps {
  inviteId: string;
  invite: { email: string; name: string };
}

function RegisterForm({ inviteId, invite }: RegisterFormProps): ReactElement {
  const navigate = useNavigate();
  const form = useForm({
    values: { email: invite.email, name: invite.name, password: '' },
    labels: LABELS,
    required: ['name', 'password'],
    keepsValues: true,
    onSubmit: async (values) => {
      await register({ ...values, invite_id: inviteId });
      const { user, firm } = getAuth();
      await navigate(user && firm ? landingPath({ user, firm }, DEFAULT_PREFIX) : FALLBACK_PATH, { replace: true });
    },
  });

  return (
    <AccountForm form={form} submitLabel="Register">
      <EmailField {...form.field('email')} readOnly />
      <TextInput {...form.field('name')} autoComplete="name" />
      <PasswordField {...form.field('password')} isNew />
    </AccountForm>
  );
}

export function RegisterScreen({ inviteId }: { inviteId: string }): ReactElement {
  const [lookup, retry] = useLink('GET /v1/invites/:token', inviteId);
  return (
    <SignInLayout title="Create your account" description="You have been invited. Choose a password to get started.">
      {!lookup && <LoadingState label="Finding your invite…" />}
      {lookup?.status === 'error' && <ErrorState message={lookup.message} onRetry={retry} />}
      {lookup?.status === 'ok' && <RegisterForm inviteId={inviteId} invite={lookup.data} />}
    </SignInLayout>
  );
}
