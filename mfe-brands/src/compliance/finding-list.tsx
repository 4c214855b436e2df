import type { RecordedFinding, Severity } from '@brandwright/contracts';
import { Badge, Text } from '@brandwright/ui';
import type { ReactElement, ReactNode } from 'react';
import classes from './finding-list.module.css';

const SEVERITIES: Record<Severity, { label: string; color: string; rank: number }> = {
  block: { label: 'Blocking', color: 'var(--bw-danger)', rank: 0 },
  evidence: { label: 'Needs evidence', color: 'var(--bw-warning)', rank: 1 },
  warn: { label: 'Advice', color: 'var(--bw-text-muted)', rank: 2 },
};

const CONTEXT_CHARACTERS = 70;

function Excerpt({ text, start, end, quote }: RecordedFinding): ReactElement {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  return (
    <q className={classes.excerpt}>
      {before.length > CONTEXT_CHARACTERS ? before.slice(-CONTEXT_CHARACTERS).replace(/^\S*/, '…') : before}
      <mark>{quote}</mark>
      {after.length > CONTEXT_CHARACTERS ? after.slice(0, CONTEXT_CHARACTERS).replace(/\S*$/, '…') : after}
    </q>
  );
}

const recordedReason = ({ reason }: RecordedFinding): ReactNode => reason && <p>Reason for publishing: {reason}</p>;

interface FindingListProps<Found> {
  findings: Found[];
  /** By default, the reason on record. */
  renderReason?: (finding: Found) => ReactNode;
}

/** The gravest first. */
export function FindingList<Found extends RecordedFinding>({
  findings,
  renderReason = recordedReason,
}: FindingListProps<Found>): ReactElement {
  if (findings.length === 0) {
    return (
      <Text size="sm" c="dimmed">
        The automated check found nothing. It does not replace a person’s review.
      </Text>
    );
  }
  const sorted = findings.toSorted(
    (first, second) => SEVERITIES[first.severity].rank - SEVERITIES[second.severity].rank,
  );
  return (
    <ul className={classes.findings}>
      {sorted.map((finding, index) => (
        <li key={index}>
          <div className={classes.heading}>
            {finding.label}
            <Badge variant="dot" flex="none" color={SEVERITIES[finding.severity].color}>
              {SEVERITIES[finding.severity].label}
            </Badge>
          </div>
          {finding.quote && <Excerpt {...finding} />}
          <p>
            {finding.message} {finding.suggestion}
          </p>
          <small>{finding.source}</small>
          {renderReason(finding)}
        </li>
      ))}
    </ul>
  );
}
