import type { Approval, Approvals } from '@brandwright/contracts';

/** The returns that nobody has lifted. */
export function openReturns(approvals: Approvals | undefined): Approval[] {
  return approvals?.requests.filter(({ state, lift }) => state === 'returned' && !lift) ?? [];
}

export function describeStanding(approvals: Approvals): string {
  const { standing, requests } = approvals;
  const [returned] = openReturns(approvals);
  if (standing === 'approved') return 'Your compliance officer approved this kit.';
  if (standing === 'self-approved') return 'This kit is self-approved: no separate reviewer has signed it off.';
  if (returned) {
    const officer = returned.outcome?.name;
    const isResent = requests.some(
      ({ state, sent_to, is_current }) => state === 'waiting' && is_current && sent_to === returned.sent_to,
    );
    const next = isResent ? `It is with ${officer} again.` : `It needs the approval of ${officer}.`;
    return standing === 'returned'
      ? `Your compliance officer returned this kit with comments. ${next}`
      : `The kit has changed since it was returned. ${next}`;
  }
  if (standing === 'waiting') return 'This kit is waiting for your compliance officer.';
  return requests.some(({ outcome, overruled_by }) => outcome?.decision === 'approved' && !overruled_by)
    ? 'The kit has changed since it was approved, and needs approval again.'
    : 'Have your compliance officer sign off on this kit before you use it.';
}
