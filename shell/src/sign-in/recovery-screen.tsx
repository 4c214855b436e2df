import { call } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import type { MailOutlook } from '@brandwright/contracts';
import { useForm } from '@brandwright/form';
import { Alert } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { AccountForm } from './account-form';
import { EmailField, LABELS } from './fields';
import { SignInLayout } from './sign-in-layout';

const UNABLE = "Unable to send recovery email. Please contact the provider's support.";

interface RecoveryScreenProps {
  email: string;
  /** Told the address that has been typed. */
  onBack: (email: string) => void;
}

export function RecoveryScreen({ email, onBack }: RecoveryScreenProps): ReactElement {
  const { config } = useAuth();
  const [outlook, setOutlook] = useState<MailOutlook>();
  const support = `${config?.providerName} support`;

  const form = useForm({
    values: { email },
    labels: LABELS,
    required: ['email'],
    keepsValues: true,
    onSubmit: async (body) => {
      setOutlook(undefined);
      const result = await call('POST /v1/users/reset', { body });
      if (result.status === 'error') throw new Error(UNABLE);
      setOutlook(result.data.delivery);
    },
  });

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
        form={form}
        alternative={{ label: 'Back to Login', onSelect: () => onBack(form.values.email) }}
      >
        <EmailField {...form.field('email')} />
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
