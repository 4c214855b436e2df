import { StatusBadge } from '@brandwright/admin-ui';
import { useCall } from '@brandwright/api-client';
import { PLANS, type Tier } from '@brandwright/contracts';
import { Group, Title } from '@brandwright/ui';
import { CheckIcon } from '@phosphor-icons/react/Check';
import type { ReactElement, ReactNode } from 'react';
import { formatMoney } from './money';
import classes from './plan-card.module.css';

interface PlanCardProps {
  orgId: string;
  tier: Tier;
  isCurrent?: boolean;
  /** What can be done about this plan. */
  children?: ReactNode;
}

export function PlanCard({ orgId, tier, isCurrent, children }: PlanCardProps): ReactElement {
  const plan = PLANS[tier];
  const prices = useCall('GET /v1/orgs/:orgId/prices', { params: { orgId } });
  const price = prices.data?.[tier];
  const noPrice = prices.data || prices.error ? 'The price cannot be shown just now.' : 'Loading the price…';
  const features = [
    'Your logo, style guide and brand kit',
    `Up to ${plan.maxTeamMembers} team members`,
    plan.websiteCopyPages > 0 && `${plan.websiteCopyPages} pages of website copy`,
    plan.consultationHours > 0 && `${plan.consultationHours} hours of strategy consultation`,
  ].filter((feature) => feature !== false);
  return (
    <section aria-label={`${plan.name} plan`} className={classes.plan} data-current={isCurrent || undefined}>
      <Group justify="space-between" gap="xs">
        <Title order={2} size="h3">
          {plan.name}
        </Title>
        {isCurrent && <StatusBadge label="Your plan" tone="waiting" />}
      </Group>
      <p className={classes.price}>
        {price ? (
          <>
            <strong>{formatMoney(price).replace(/\.00$/, '')}</strong> per {price.period}
          </>
        ) : (
          noPrice
        )}
      </p>
      <ul className={classes.features}>
        {features.map((feature) => (
          <li key={feature}>
            <CheckIcon weight="bold" aria-hidden />
            {feature}
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
