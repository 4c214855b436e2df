import type { Claim, Rule } from '../rule';
import { conflictFree } from '../rules/conflicts';
import { sentenceHas, type Exception } from '../rules/exceptions';
import { factualClaim } from '../rules/factual-claim';
import { guarantee } from '../rules/guarantee';
import { performance } from '../rules/performance';
import { isDisclosedRating, rating } from '../rules/rating';
import { regulatorApproval } from '../rules/registration';
import { isSpeakersConflict, SPEAKER_DISCLOSURES } from '../rules/speaker-disclosures';
import { superlative } from '../rules/superlative';
import { testimonial } from '../rules/testimonial';
import type { ClaimKind } from './classifier';

export interface ImpliedClaim extends Omit<Claim, 'phrasings'> {
  /** It is reported under the first of these that applies to the firm. */
  rules: readonly Rule[];
  unless?: Exception;
  /** The sentence has no innocent reading, so it may be blocked. Any other inference warns at most. */
  isPlain?: true;
}

export const PAID_BY_OTHERS: ImpliedClaim = {
  rules: [conflictFree],
  isPlain: true,
  message:
    'Advice that others pay for is not free: the client bears the cost in the product, and the payment is a conflict of interest.',
  suggestion: 'Say who pays you and that it is a conflict: “Insurers pay us a commission, so we gain if you buy.”',
};

/** The firm quotes its own founder or sayings, or a question that a client might ask. */
const isNobodysPraise = sentenceHas(
  /\?"$|^[^"]*\b(?:our founders?|(?:founder's|firm's|our) own (?:words|wording|language))\b[^"]*: "/i,
);

/** What to say of each of the classifier's verdicts. */
export const INFERRED_CLAIMS: Readonly<Record<ClaimKind, ImpliedClaim>> = {
  promise: {
    rules: [guarantee],
    message: 'This may imply a promise of an outcome that depends on markets, taxes and life.',
    suggestion: 'Turn the promise into an aim: “We help you work toward…”',
  },
  performance: {
    rules: [performance],
    message: 'This may imply what clients have made or can expect to make, which is a performance claim.',
    suggestion:
      'Describe how you invest, and leave results to a presentation that your compliance officer has prepared.',
  },
  conflict: {
    rules: [conflictFree],
    unless: isSpeakersConflict,
    message: 'This may imply that the firm has no interest of its own, or that its advice costs nothing.',
    suggestion: 'Say how you are paid, and add: “Our conflicts of interest are described in our Form CRS.”',
  },
  superlative: {
    rules: [superlative],
    message: 'This may imply that the firm is above others, which you must be able to prove on demand.',
    suggestion: 'Keep the proof on file, or say what you do instead: “We specialize in…”',
  },
  testimonial: {
    rules: [testimonial],
    unless: isNobodysPraise,
    disclosures: SPEAKER_DISCLOSURES,
    message: 'This may imply someone’s praise, which would make it a testimonial or an endorsement.',
    suggestion: 'Remove it, or say beside it whether they are a client, whether they were paid, and any conflict.',
  },
  rating: {
    rules: [rating, factualClaim],
    unless: isDisclosedRating,
    message: 'This may imply an award or ranking, which must say who gave it, when, and for what period.',
    suggestion: 'Give its exact name, its date and the period that it covers, and say whether you paid for it.',
  },
  regulator: {
    rules: [regulatorApproval],
    message: 'This may imply that a regulator vouches for the firm. Regulators only register and examine firms.',
    suggestion: 'Say “registered with”, and add: “Registration does not imply a certain level of skill or training.”',
  },
  fact: {
    rules: [factualClaim],
    message: 'This may imply a fact about the firm, which must be current and provable on demand.',
    suggestion: 'Keep the record that proves it, and give the figure with its date.',
  },
};
