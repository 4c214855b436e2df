import { LIMITS } from '@brandwright/contracts';
import type { TextFieldProps } from '@brandwright/form';
import { PasswordInput, TextInput } from '@brandwright/ui';
import type { ReactElement } from 'react';

export const LABELS = { email: 'Email', name: 'Name', password: 'Password' };

export function EmailField(props: TextFieldProps & { readOnly?: boolean }): ReactElement {
  return <TextInput {...props} type="email" autoComplete="username" />;
}

export function PasswordField({ isNew, ...props }: TextFieldProps & { isNew?: boolean }): ReactElement {
  return (
    <PasswordInput
      {...props}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      description={isNew && `At least ${LIMITS.passwordMinimum} characters.`}
      data-autofocus
    />
  );
}
