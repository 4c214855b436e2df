import type { Approval, Approvals } from '@brandwright/contracts';

/** The returns that nobody has lifted. */
export function openReturns(approvals: Approvals | undefined): Approval[] {
  return approvals?.requests.filter(({ state, lift }) => state === 'returned' && !lift) ?? [];
}

/** Why an officer may not have the kit yet, unless a link to it has been mailed. */
function describeUnmailed(links: Approval[]): string | null {
  const [newest] = links;
  if (!newest || links.some(({ delivery }) => delivery === 'sent')) return null;
  if (newest.delivery === 'queued') return `The email to ${newest.sent_to} is waiting for the mail server.`;
  return newest.delivery === 'kept'
    ? `Nothing was mailed to ${newest.sent_to}. Ask the provider’s support to pass the link on.`
    : `The email to ${newest.sent_to} could not be sent. Check the address and send it again.`;
}

export function describeStanding(approvals: Approvals): string {
  const { standing, requests } = approvals;
  const [returned] = openReturns(approvals);
  if (standing === 'approved') return 'Your compliance officer approved this kit.';
  if (standing === 'self-approved') return 'This kit is self-approved: no separate reviewer has signed it off.';
  const links = requests.filter(({ state, is_current }) => state === 'waiting' && is_current);
  if (returned) {
    const officer = returned.outcome?.name;
    const resent = links.filter(({ sent_to }) => sent_to === returned.sent_to);
    const next =
      resent.length > 0
        ? (describeUnmailed(resent) ?? `It is with ${officer} again.`)
        : `It needs the approval of ${officer}.`;
    return standing === 'returned'
      ? `Your compliance officer returned this kit with comments. ${next}`
      : `The kit has changed since it was returned. ${next}`;
  }
  if (links.length > 0) return describeUnmailed(links) ?? 'This kit is waiting for your compliance officer.';
  return requests.some(({ outcome, overruled_by }) => outcome?.decision === 'approved' && !overruled_by)
    ? 'The kit has changed since it was approved, and needs approval again.'
    : 'Have your compliance officer sign off on this kit before you use it.';
}
