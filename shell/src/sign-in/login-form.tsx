import { ApiError } from '@brandwright/api-client';
import { login } from '@brandwright/auth';
import { useForm } from '@brandwright/form';
import type { ReactElement } from 'react';
import { AccountForm } from './account-form';
import { EmailField, LABELS, PasswordField } from './fields';

/** Too many attempts and a lost connection keep their own messages, since a better password would not help. */
function reword(error: Error): never {
  const isRefusal = error instanceof ApiError && [400, 401].includes(error.httpStatus);
  throw isRefusal ? new Error('Invalid email or password') : error;
}

interface LoginFormProps {
  /** What the address field starts with. */
  email: string;
  onSignedIn?: () => void;
  /** Told the address that has been typed. */
  alternative: { label: string; onSelect: (email: string) => void };
}

export function LoginForm({ email, onSignedIn, alternative }: LoginFormProps): ReactElement {
  const form = useForm({
    values: { email, password: '' },
    labels: LABELS,
    required: ['email', 'password'],
    keepsValues: true,
    onSubmit: (body) => login(body).then(onSignedIn, reword),
  });
  return (
    <AccountForm
      form={form}
      submitLabel="Login"
      alternative={{ ...alternative, onSelect: () => alternative.onSelect(form.values.email) }}
    >
      <EmailField {...form.field('email')} />
      <PasswordField {...form.field('password')} />
    </AccountForm>
  );
}
