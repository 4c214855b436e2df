import {
  DataTable,
  describeRequest,
  NameCell,
  REQUEST_STATES,
  Section,
  StatusBadge,
  useSearchParameter,
  type Column,
} from '@brandwright/admin-ui';
import { refresh, useCall } from '@brandwright/api-client';
import { useUser } from '@brandwright/auth';
import { TIERS, type Billing, type FirmRequest, type Org } from '@brandwright/contracts';
import { Alert, EmptyState, formatDate, QueryState, SimpleGrid } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';
import { ConsultationForm } from './consultation-form';
import { Invoices } from './invoices';
import { PaymentCard } from './payment-card';
import { PlanAction } from './plan-action';
import { PlanCard } from './plan-card';

const POLL_MILLISECONDS = 2000;

const REQUEST_COLUMNS: Column<FirmRequest>[] = [
  {
    heading: 'Request',
    cell: (wish) => <NameCell note={formatDate(wish.created_at)}>{describeRequest(wish)}</NameCell>,
  },
  { heading: 'Status', cell: ({ state }) => <StatusBadge {...REQUEST_STATES[state]} /> },
];

function BillingDetails({
  orgId,
  billing,
  isAwaiting,
}: {
  orgId: string;
  billing: Billing;
  isAwaiting: boolean;
}): ReactElement {
  const { impersonating } = useUser();
  const { requests, consultation_hours_left: hoursLeft } = billing;
  const isBooked = requests.some(({ kind, state }) => kind === 'consultation' && state === 'open');
  return (
    <>
      {impersonating && <Alert role="note">While impersonating, you cannot change this firm's billing.</Alert>}
      {isAwaiting && <Alert role="status">Waiting for Stripe to confirm. This page updates by itself.</Alert>}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {TIERS.map((tier) => (
          <PlanCard key={tier} orgId={orgId} tier={tier} isCurrent={tier === billing.tier}>
            {!impersonating && !isAwaiting && <PlanAction orgId={orgId} tier={tier} billing={billing} />}
          </PlanCard>
        ))}
      </SimpleGrid>
      {billing.is_customer && <PaymentCard orgId={orgId} subscription={billing.subscription} />}
      {hoursLeft > 0 && !isBooked && !impersonating && <ConsultationForm orgId={orgId} hoursLeft={hoursLeft} />}
      {requests.length > 0 && (
        <Section title="Your requests" note="We get in touch about each open one.">
          <DataTable label="Your requests" columns={REQUEST_COLUMNS} rows={requests} />
        </Section>
      )}
      {billing.is_customer && <Invoices orgId={orgId} />}
    </>
  );
}

function FirmBilling({ orgId }: { orgId: string }): ReactElement {
  // Coming back from Stripe proves nothing: the plan changes when its webhook has arrived.
  const [awaited, setAwaited] = useSearchParameter('awaiting');
  const isSettled = (billing: Billing): boolean => !awaited || billing.subscription?.tier === awaited;
  const query = useCall(
    'GET /v1/orgs/:orgId/billing',
    { params: { orgId } },
    { poll: (billing) => !isSettled(billing) && POLL_MILLISECONDS },
  );
  const hasArrived = Boolean(awaited && query.data && isSettled(query.data));
  useEffect(() => {
    if (!hasArrived) return;
    setAwaited('');
    void refresh();
  }, [hasArrived, setAwaited]);

  return (
    <QueryState query={query} loadingLabel="Loading your plan…" errorTitle="Your plan could not be loaded">
      {(billing) => <BillingDetails orgId={orgId} billing={billing} isAwaiting={!isSettled(billing)} />}
    </QueryState>
  );
}

export function BillingPage({ firm }: { firm: Org }): ReactElement {
  if (!firm.is_provider) return <FirmBilling orgId={firm.id} />;
  return (
    <EmptyState
      title="The provider's own firm is on no plan"
      message="A firm's plan is set on its page in the admin area."
    />
  );
}
