import { request, useAction } from '@brandwright/api-client';
import { PLANS, type Billing, type Tier } from '@brandwright/contracts';
import { openModal } from '@brandwright/remote-sdk';
import { Button, confirm } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { usePlanChange } from './use-plan-change';

const DOWNGRADE = {
  title: 'Switch to Essential?',
  message: `The rest of this period is credited to your next invoices. No member and no file is removed, but new invites need one of ${PLANS.essential.maxTeamMembers} seats to be free.`,
  confirmLabel: 'Switch Plan',
};

/** The button on a plan's card, where there is something to do. */
export function PlanAction({
  orgId,
  tier,
  billing,
}: {
  orgId: string;
  tier: Tier;
  billing: Billing;
}): ReactElement | null {
  const carryOn = usePlanChange();
  const choosing = useAction(async () =>
    carryOn(await request('POST /stripe/subscribe/:orgId', { params: { orgId }, body: { tier } }), tier),
  );

  if (tier === 'professional') {
    if (billing.tier !== 'essential') return null;
    const isAsked =
      billing.mode === 'requests' && billing.requests.some(({ kind, state }) => kind === 'upgrade' && state === 'open');
    return (
      <Button disabled={isAsked} onClick={() => openModal('upgrade', { orgId })}>
        {isAsked ? 'Upgrade Requested' : 'Upgrade'}
      </Button>
    );
  }

  const isDowngrade = billing.subscription?.tier === 'professional' && billing.subscription.standing === 'paid';
  const isFirst = billing.mode === 'stripe' && !billing.subscription && billing.tier === 'essential';
  if (!isDowngrade && !isFirst) return null;
  const choose = async (): Promise<void> => {
    if (isFirst || (await confirm(DOWNGRADE))) choosing.mutate();
  };
  return (
    <Button variant="default" loading={choosing.isPending} onClick={() => void choose()}>
      {isFirst ? 'Subscribe' : 'Switch to Essential'}
    </Button>
  );
}
