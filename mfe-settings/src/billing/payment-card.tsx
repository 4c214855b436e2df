import { request, useAction } from '@brandwright/api-client';
import { useUser } from '@brandwright/auth';
import type { StripeSubscription } from '@brandwright/contracts';
import { Alert, Button, formatDate, Group } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { SettingsCard } from '../components/settings-card';

const WARNINGS = {
  paid: null,
  overdue: 'Your last payment did not go through. Your plan continues while it is tried again; please check your card.',
  suspended: 'Your subscription is on hold until its open invoice is paid. Your team and your files are kept.',
};

function describe(subscription: StripeSubscription | null): string {
  if (!subscription) return 'You have no subscription at present.';
  const { ends_at: end, renews_at: renewal } = subscription;
  if (end) return `Your subscription is cancelled and ends on ${formatDate(end)}. Your team and your files are kept.`;
  return renewal ? `Your subscription renews on ${formatDate(renewal)}.` : 'You have a subscription.';
}

export function PaymentCard({
  orgId,
  subscription,
}: {
  orgId: string;
  subscription: StripeSubscription | null;
}): ReactElement {
  const { impersonating } = useUser();
  const portal = useAction(async () => {
    const { url } = await request('POST /stripe/portal/:orgId', { params: { orgId }, quiet: true });
    window.location.assign(url);
  });
  const warning = subscription && WARNINGS[subscription.standing];
  return (
    <SettingsCard
      title="Payment"
      description={`${describe(subscription)} You change your card, or cancel, with Stripe.`}
    >
      {warning && <Alert color="red">{warning}</Alert>}
      {!impersonating && (
        <Group justify="flex-end">
          <Button variant="default" loading={portal.isPending} onClick={() => portal.mutate()}>
            Manage Billing
          </Button>
        </Group>
      )}
    </SettingsCard>
  );
}
