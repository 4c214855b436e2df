import { describeDelivery, type Approval, type RecordedFinding } from '@brandwright/contracts';

const SELF =
  'The approval came from the link’s sender or from someone whose kit this is, not from a separate reviewer.';

/** Later lines of someone's words are indented, so that they cannot pass for entries of the record. */
function entries(values: Record<string, string | null | undefined>): string[] {
  return Object.entries(values).flatMap(([label, value]) =>
    value ? [`${label}: ${value.replaceAll('\n', '\n    ')}`] : [],
  );
}

/** The record for a person to read. Times are UTC. */
export function toRecordText(approval: Approval, findings: RecordedFinding[], fileCount: number): string {
  const { outcome, lift, overruled_by: overruling } = approval;
  const isSelf = approval.state === 'self-approved';
  const sections = [
    [`Compliance record: ${approval.firm_name}`, ...entries({ Record: approval.id, State: approval.state })],
    entries({
      Version: `${approval.version}${approval.is_draft ? ' (a draft, not yet finalized by the experts)' : ''}`,
      Files: `${fileCount}, in the folder "files", with their hashes in SHA256SUMS`,
      'Manifest SHA-256': approval.manifest_hash,
    }),
    entries({
      'Addressed to': approval.sent_to,
      'Requested by': approval.sent_by,
      'Requested at': approval.created_at,
      'Link valid until': approval.expires_at,
      Delivery: describeDelivery(approval),
      Message: approval.message,
    }),
    entries({
      Decision: outcome ? approval.state : 'none',
      'Self-approved': isSelf ? SELF : null,
      'Name given': outcome?.name,
      'Title given': outcome?.title,
      'Decided at': outcome?.created_at,
      'Browser signed in as': outcome?.signed_in_as,
      Comments: outcome?.comments,
      'Does not count': overruling && `${overruling.name} returned the kit at ${overruling.created_at}.`,
      'Return lifted by': lift?.by,
      'Return lifted at': lift?.created_at,
      'Reason for lifting': lift?.reason,
    }),
    ...findings.map(({ label, severity, rule, quote, message, source, reason }) =>
      entries({
        Finding: `${rule} (${severity}) in ${label}`,
        Wording: quote,
        Concern: `${message} (${source})`,
        'Reason for publishing': reason,
      }),
    ),
    ['To check the files, run in this folder: sha256sum --check SHA256SUMS'],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
