import { toast } from '@brandwright/toast';
import { useState, type ReactElement } from 'react';
import { LoginForm } from './login-form';
import { RecoveryScreen } from './recovery-screen';
import { SignInLayout } from './sign-in-layout';
import { DEAD_LINK_TOAST } from './use-link';

export function LoginScreen(): ReactElement {
  const [{ isRecovering, email }, show] = useState({ isRecovering: false, email: '' });

  if (!isRecovering) {
    return (
      <SignInLayout title="Welcome back" description="Log in to pick up where you left off.">
        <LoginForm
          email={email}
          onSignedIn={() => toast.dismiss(DEAD_LINK_TOAST)}
          alternative={{ label: 'Forgot Password', onSelect: (typed) => show({ isRecovering: true, email: typed }) }}
        />
      </SignInLayout>
    );
  }

  return <RecoveryScreen email={email} onBack={(typed) => show({ isRecovering: false, email: typed })} />;
}
