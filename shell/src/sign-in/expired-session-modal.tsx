import { logout } from '@brandwright/auth';
import type { SessionUser } from '@brandwright/contracts';
import { CardModal, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { LoginForm } from './login-form';

/** Asks for a new sign-in above the page, which stays as it is, unsent text included. */
export function ExpiredSessionModal({ user }: { user: SessionUser }): ReactElement {
  return (
    <CardModal title="Your session has ended" size={440} zIndex={260}>
      <Text c="dimmed" mb="lg">
        Log in again to carry on. Anything you have typed is still on the page.
      </Text>
      <LoginForm
        email={user.impersonating ? '' : user.email}
        alternative={{ label: 'Logout', onSelect: () => void logout() }}
      />
    </CardModal>
  );
}
