import { toast } from '@brandwright/toast';
import { useState, type ReactElement } from 'react';
import { LoginForm } from './login-form';
import { RecoveryScreen } from './recovery-screen';
import { INVALID_INVITE_TOAST } from './register-screen';
import { SignInLayout } from './sign-in-layout';

export function LoginScreen(): ReactElement {
  const [mode, setMode] = useState<'login' | 'forgot-password'>('login');
  const [email, setEmail] = useState('');

  if (mode === 'login') {
    return (
      <SignInLayout title="Welcome back" description="Log in to pick up where you left off.">
        <LoginForm
          email={email}
          onEmailChange={setEmail}
          onSignedIn={() => toast.dismiss(INVALID_INVITE_TOAST)}
          alternative={{ label: 'Forgot Password', onSelect: () => setMode('forgot-password') }}
        />
      </SignInLayout>
    );
  }

  return <RecoveryScreen email={email} onEmailChange={setEmail} onBack={() => setMode('login')} />;
}
