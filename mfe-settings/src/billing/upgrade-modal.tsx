import { request, useCall } from '@brandwright/api-client';
import { useCan, useUser } from '@brandwright/auth';
import type { Billing } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import type { ModalProps } from '@brandwright/remote-sdk';
import { toast } from '@brandwright/toast';
import { Alert, CardModal, QueryState, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { PlanCard } from './plan-card';
import { usePlanChange } from './use-plan-change';

function describeNextStep({ mode, subscription }: Billing): string {
  if (mode === 'requests') return 'Nothing is charged now. We will get in touch to set it up.';
  const renewal = subscription?.ends_at ? ' This withdraws your cancellation, so the plan renews.' : '';
  return subscription
    ? `You are billed the difference for the rest of this billing period at once.${renewal}`
    : 'You enter your card on the next page, which is run by Stripe.';
}

function UpgradeForm({ orgId, onClose }: ModalProps<'upgrade'>): ReactElement {
  const carryOn = usePlanChange();

  async function upgrade(): Promise<void> {
    const change = await request('POST /stripe/upgrade/:orgId', { params: { orgId } }).catch((error: unknown) => {
      toast.error('Could not upgrade plan. Contact the provider for support.');
      throw error;
    });
    onClose();
    carryOn(change, 'professional');
  }
  const form = useForm({ values: {}, labels: {}, onSubmit: upgrade });

  return (
    <QueryState
      query={useCall('GET /v1/orgs/:orgId/billing', { params: { orgId } })}
      errorTitle="Your plan could not be loaded"
    >
      {(billing) =>
        billing.tier === 'professional' ? (
          <Alert role="note">This firm is already on the Professional plan.</Alert>
        ) : (
          <Form form={form} submitLabel="Upgrade" onCancel={onClose}>
            <Text size="sm" c="dimmed">
              {describeNextStep(billing)}
            </Text>
          </Form>
        )
      }
    </QueryState>
  );
}

export function UpgradeModal({ orgId, onClose }: ModalProps<'upgrade'>): ReactElement {
  const { impersonating } = useUser();
  const managesFirm = useCan()('manageFirm', orgId);
  return (
    <CardModal title="Upgrade Your Plan" onClose={onClose}>
      <Stack gap="md">
        <PlanCard orgId={orgId} tier="professional" />
        {managesFirm && !impersonating ? (
          <UpgradeForm orgId={orgId} onClose={onClose} />
        ) : (
          <Alert role="note">
            {impersonating
              ? 'The plan cannot be changed while impersonating.'
              : "Ask the firm's owner or an admin to upgrade."}
          </Alert>
        )}
      </Stack>
    </CardModal>
  );
}
