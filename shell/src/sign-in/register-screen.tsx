import { call, type CallResult } from '@brandwright/api-client';
import { DEFAULT_PREFIX, getAuth, register } from '@brandwright/auth';
import { toast } from '@brandwright/toast';
import { ErrorState, LoadingState, TextInput, useNavigate } from '@brandwright/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { landingPath } from '../routing/landing-path';
import { FALLBACK_PATH } from '../routing/routes';
import { AccountForm } from './account-form';
import { EmailField, PasswordField } from './fields';
import { SignInLayout } from './sign-in-layout';

export const INVALID_INVITE_TOAST = 'invalid-invite';

interface RegisterFormProps {
  inviteId: string;
  invite: { email: string; name: string };
}

function RegisterForm({ inviteId, invite }: RegisterFormProps): ReactElement {
  const navigate = useNavigate();
  const [name, setName] = useState(invite.name);
  const [password, setPassword] = useState('');

  const submit = async (): Promise<void> => {
    await register({ invite_id: inviteId, email: invite.email, name, password });
    const { user, firm } = getAuth();
    await navigate(user && firm ? landingPath({ user, firm }, DEFAULT_PREFIX) : FALLBACK_PATH, { replace: true });
  };

  return (
    <AccountForm submitLabel="Register" isFilled={name.trim() !== '' && password !== ''} onSubmit={submit}>
      <EmailField value={invite.email} />
      <TextInput
        label="Name"
        name="name"
        autoComplete="name"
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
      />
      <PasswordField isNew value={password} onChange={setPassword} />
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
