import { onUnauthorized } from '@brandwright/api-client';
import { logout } from '@brandwright/auth';
import type { SessionUser } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { CardModal, Text } from '@brandwright/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { LoginForm } from './login-form';

const isInField = (): boolean => document.activeElement?.matches('input, textarea') ?? false;

/**
 * Asks for a new sign-in above the page, which stays as it is, unsent text included. Someone who is in a field only
 * gets a notice, or their next words would go into the password.
 */
export function ExpiredSessionModal({ user }: { user: SessionUser }): ReactElement | null {
  const [isOpen, setIsOpen] = useState(() => !isInField());
  useEffect(() => {
    if (isOpen) return;
    const action = { label: 'Log In Again', onSelect: () => setIsOpen(true) };
    const notice = toast.warning('Your session has ended.', {
      noRemove: true,
      action,
    });
    const stopListening = onUnauthorized(() => setIsOpen((wasOpen) => wasOpen || !isInField()));
    return () => {
      stopListening();
      toast.dismiss(notice);
    };
  }, [isOpen]);

  if (!isOpen) return null;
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
