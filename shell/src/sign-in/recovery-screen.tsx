import { request } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import type { MailOutlook } from '@brandwright/contracts';
import { Alert } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { AccountForm } from './account-form';
import { EmailField } from './fields';
import { SignInLayout } from './sign-in-layout';

const UNABLE = "Unable to send recovery email. Please contact the provider's support.";

interface RecoveryScreenProps {
  email: string;
  onEmailChange: (email: string) => void;
  onBack: () => void;
}

export function RecoveryScreen({ email, onEmailChange, onBack }: RecoveryScreenProps): ReactElement {
  const { config } = useAuth();
  const [outlook, setOutlook] = useState<MailOutlook>();
  const support = `${config?.providerName} support`;

  async function ask(): Promise<void> {
    setOutlook(undefined);
    setOutlook((await request('POST /v1/users/reset', { body: { email } })).delivery);
  }

  return (
    <SignInLayout
      title="Recover your account"
      description={
        config?.sendsMail
          ? 'We will email you a link for choosing a new password.'
          : `Ask here for a link for choosing a new password, and ${support} can pass it on to you.`
      }
    >
      <AccountForm
        submitLabel="Send Recovery Email"
        isFilled={email.trim() !== ''}
        onSubmit={ask}
        describeError={() => UNABLE}
        alternative={{ label: 'Back to Login', onSelect: onBack }}
      >
        <EmailField value={email} onChange={onEmailChange} />
        {outlook === 'queued' && (
          <Alert color="teal">Recovery email sent successfully! Check your email inbox for next steps.</Alert>
        )}
        {outlook === 'delayed' && <Alert color="red">{UNABLE}</Alert>}
        {outlook === 'kept' && (
          <Alert>
            Nothing was mailed, because this site has no mail server. If this address has an account, {support} can now
            give you its link. Ask them soon, since it expires.
          </Alert>
        )}
      </AccountForm>
    </SignInLayout>
  );
}
