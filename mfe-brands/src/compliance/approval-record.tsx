import { describeDelivery, type Approval } from '@brandwright/contracts';
import { Badge, formatDateTime, Group } from '@brandwright/ui';
import type { ReactElement, ReactNode } from 'react';
import { Panel, Words } from '../components/panel';
import classes from './approval-record.module.css';

const STATES: Record<Approval['state'], { label: string; color: string }> = {
  waiting: { label: 'Waiting', color: 'var(--bw-accent)' },
  approved: { label: 'Approved', color: 'var(--bw-success)' },
  'self-approved': { label: 'Self-approved', color: 'var(--bw-warning)' },
  returned: { label: 'Returned', color: 'var(--bw-danger)' },
  expired: { label: 'Expired', color: 'var(--bw-text-muted)' },
  withdrawn: { label: 'Withdrawn', color: 'var(--bw-text-muted)' },
};

const NOT_MAILED = { label: 'Not mailed', color: 'var(--bw-warning)' };

function factsOf({
  outcome,
  lift,
  overruled_by: overruling,
  ...approval
}: Approval): Record<string, string | null | undefined> {
  const decider = [outcome?.name, outcome?.title].filter(Boolean).join(', ');
  return {
    [outcome ? `${STATES[approval.state].label} by` : 'Link ends']: outcome
      ? `${decider}, ${formatDateTime(outcome.created_at)}`
      : formatDateTime(approval.expires_at),
    'Does not count': overruling && `${overruling.name} returned the kit, ${formatDateTime(overruling.created_at)}`,
    'Lifted by': lift && `${lift.by}, ${formatDateTime(lift.created_at)}`,
    'Reason for lifting': lift?.reason,
    'Signed in as': outcome?.signed_in_as,
    'Addressed to': approval.sent_to,
    'Requested by': `${approval.sent_by}, ${formatDateTime(approval.created_at)}`,
    Delivery: describeDelivery(approval),
    Covers: approval.is_current ? 'The current kit' : 'An earlier kit, not the current one',
    'Manifest SHA-256': approval.manifest_hash,
  };
}

/** One record, the same for the firm and for its officer. */
export function ApprovalRecord({ approval, children }: { approval: Approval; children: ReactNode }): ReactElement {
  const isUnmailed = approval.state === 'waiting' && (approval.delivery === 'failed' || approval.delivery === 'kept');
  const { label, color } = isUnmailed ? NOT_MAILED : STATES[approval.state];
  const badge = (
    <Badge variant="dot" size="lg" color={approval.lift || approval.overruled_by ? 'var(--bw-text-muted)' : color}>
      {approval.lift ? 'Return lifted' : label}
    </Badge>
  );
  return (
    <Panel title={`Record of version ${approval.version}${approval.is_draft ? ' (draft)' : ''}`} aside={badge}>
      <Words>{approval.outcome?.comments}</Words>
      <dl className={classes.facts}>
        {Object.entries(factsOf(approval)).map(
          ([term, value]) =>
            value && (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <Group gap="sm">{children}</Group>
    </Panel>
  );
}
