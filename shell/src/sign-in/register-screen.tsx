import { call, type CallResult } from '@brandwright/api-client';
import { DEFAULT_PREFIX, getAuth, register } from '@brandwright/auth';
import { useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { ErrorState, LoadingState, TextInput, useNavigate } from '@brandwright/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { landingPath } from '../routing/landing-path';
import { FALLBACK_PATH } from '../routing/routes';
import { AccountForm } from './account-form';
import { EmailField, LABELS, PasswordField } from './fields';
import { SignInLayout } from './sign-in-layout';

export const INVALID_INVITE_TOAST = 'invalid-invite';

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
  const navigate = useNavigate();

  // Not a query: registering empties the query cache, and a second lookup would find the invite used.
  const [lookup, setLookup] = useState<CallResult<'GET /v1/invites/:token'> | null>(null);
  useEffect(() => {
    if (lookup) return;
    void call('GET /v1/invites/:token', { params: { token: inviteId } }).then((result) => {
      const isInvalid = result.status === 'error' && [400, 404, 410].includes(result.httpStatus);
      if (!isInvalid) return setLookup(result);
      toast.error(result.message, { key: INVALID_INVITE_TOAST, noRemove: true });
      return navigate(FALLBACK_PATH, { replace: true });
    });
  }, [lookup, inviteId, navigate]);

  return (
    <SignInLayout title="Create your account" description="You have been invited. Choose a password to get started.">
      {!lookup && <LoadingState label="Finding your invite…" />}
      {lookup?.status === 'error' && <ErrorState message={lookup.message} onRetry={() => setLookup(null)} />}
      {lookup?.status === 'ok' && <RegisterForm inviteId={inviteId} invite={lookup.data} />}
    </SignInLayout>
  );
}
