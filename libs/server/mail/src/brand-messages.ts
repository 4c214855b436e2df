import type { Message } from './messages';

interface OfBrand {
  firm: string;
  url: string;
}

/** Someone's own words, if they wrote any. */
function quote(author: string, comments: string): string[] {
  return comments ? [`${author} wrote:`, ...comments.split(/\n+/)] : [];
}

export function submittedMessage({ firm, url }: OfBrand): Message {
  return {
    template: 'submitted',
    subject: `We have the brand of ${firm}`,
    paragraphs: [
      'Thank you. Your style board and comments are with our experts, who will finalize the logo, visuals and messaging.',
      'Meanwhile you can download the whole kit as a draft.',
    ],
    action: { label: 'View your brand', url },
    footnote: 'We will write again when the brand is delivered.',
  };
}

export function reviewNeededMessage(facts: OfBrand & { author: string; comments: string; cycle: number }): Message {
  const { firm, url, author, comments, cycle } = facts;
  const event = cycle === 1 ? 'submitted a brand' : 'asked for changes';
  return {
    template: 'review-needed',
    subject: `${firm} ${event}`,
    paragraphs: [`${firm} ${event}. This is round ${cycle} of its review.`, ...quote(author, comments)],
    action: { label: 'Open the studio', url },
    footnote: 'You get this message because you review brands for this firm.',
  };
}

export function deliveredMessage({
  firm,
  url,
  author,
  comments,
}: OfBrand & { author: string; comments: string }): Message {
  return {
    template: 'delivered',
    subject: `The brand of ${firm} is ready`,
    paragraphs: ['Our experts have finalized your logo, visuals and messaging.', ...quote(author, comments)],
    action: { label: 'View your brand', url },
    footnote: 'From that page you can request changes, or send the kit to your compliance officer before you use it.',
  };
}

export function complianceMessage(
  facts: OfBrand & { author: string; comments: string; version: number; days: number },
): Message {
  const { firm, url, author, comments, version, days } = facts;
  return {
    template: 'compliance',
    subject: `Compliance review requested: ${firm}`,
    paragraphs: [
      `${author} asks you to review version ${version} of the brand of ${firm}.`,
      ...quote(author, comments),
      'The attached packet holds all the copy, the disclosures and what our automated check found. The link shows ' +
        'every file, and lets you approve them or return them with comments. You need no account.',
    ],
    action: { label: 'Review the brand', url },
    footnote: `The link works for ${days} days. Whoever has it can decide, so please do not forward it.`,
  };
}

interface DecisionFacts extends OfBrand {
  author: string;
  comments: string;
  version: number;
  decision: 'approved' | 'self-approved' | 'returned';
  stillReturnedBy?: string;
}

export function complianceDecisionMessage(facts: DecisionFacts): Message {
  const { firm, url, author, comments, version, decision, stillReturnedBy } = facts;
  return {
    template: 'compliance-decision',
    subject:
      decision === 'self-approved'
        ? `The brand of ${firm} was self-approved`
        : `Compliance ${decision} the brand of ${firm}`,
    paragraphs: [
      `${author} ${decision} the kit of version ${version}.`,
      ...(stillReturnedBy
        ? [`This does not count as its approval, since the return by ${stillReturnedBy} stands.`]
        : []),
      ...quote(author, comments),
    ],
    action: { label: 'See the record', url },
    footnote:
      decision === 'returned'
        ? 'Once the kit is mended, send it to the same officer again.'
        : 'The decision covers exactly the files that were sent. A later kit needs its own.',
  };
}

type ReturnFacts = OfBrand & { officer: string; version: number; author: string };

export function liftNeededMessage({
  firm,
  url,
  officer,
  version,
  author,
  sentTo,
}: ReturnFacts & { sentTo: string }): Message {
  return {
    template: 'lift-needed',
    subject: `${firm} sent a returned brand to another officer`,
    paragraphs: [
      `${officer} returned version ${version} of the brand of ${firm}. ${author} has now sent its kit to ${sentTo}, who cannot approve it while that return stands.`,
      `If ${officer} no longer reviews for this firm, you can lift the return.`,
    ],
    action: { label: 'See the records', url },
    footnote: 'A lift is recorded under your name, with your reason, and approves nothing.',
  };
}

export function returnLiftedMessage({
  firm,
  url,
  officer,
  version,
  author,
  comments,
}: ReturnFacts & { comments: string }): Message {
  return {
    template: 'return-lifted',
    subject: `A return of the brand of ${firm} was lifted`,
    paragraphs: [`${author} lifted the return of version ${version} by ${officer}.`, `The reason: ${comments}`],
    action: { label: 'See the records', url },
    footnote: 'The return stays on record. This message goes to its officer and to the firm’s owners.',
  };
}

export function websiteChoiceMessage({
  firm,
  url,
  author,
  partner,
}: OfBrand & { author: string; partner: string }): Message {
  return {
    template: 'website-choice',
    subject: `${firm} chose ${partner} for its website`,
    paragraphs: [`${author} chose ${partner} to build the website of ${firm}, and expects an introduction.`],
    action: { label: 'View the brand', url },
    footnote: "Once this partner's address or form is in the settings, firms contact it themselves.",
  };
}

const SAMPLE = {
  firm: 'Harbor & Pine',
  url: 'https://brands.example/platform/brands',
  author: 'Pat Quinn',
  comments: 'Please look closely at the tagline.',
};

/** One of each message about a brand, for the preview page. */
export const SAMPLE_BRAND_MESSAGES: Message[] = [
  submittedMessage(SAMPLE),
  reviewNeededMessage({ ...SAMPLE, cycle: 1 }),
  deliveredMessage(SAMPLE),
  complianceMessage({ ...SAMPLE, version: 2, days: 14 }),
  complianceDecisionMessage({ ...SAMPLE, version: 2, decision: 'returned' }),
  liftNeededMessage({ ...SAMPLE, version: 2, officer: 'Dana Reyes', sentTo: 'lee@harbor.example' }),
  returnLiftedMessage({ ...SAMPLE, version: 2, officer: 'Dana Reyes', comments: 'Dana has left the firm.' }),
  websiteChoiceMessage({ ...SAMPLE, partner: 'Website Partner A' }),
];
