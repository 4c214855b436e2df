import type { Claim, Rule } from '../rule';
import { conflictFree } from '../rules/conflicts';
import type { Exception } from '../rules/exceptions';
import { factualClaim } from '../rules/factual-claim';
import { guarantee } from '../rules/guarantee';
import { performance } from '../rules/performance';
import { isDisclosedRating, rating } from '../rules/rating';
import { regulatorApproval } from '../rules/registration';
import { superlative } from '../rules/superlative';
import { SPEAKER_DISCLOSURES } from '../rules/speaker-disclosures';
import { testimonial } from '../rules/testimonial';
import type { Frame } from './frame';
import { HONORS_RECEIVED, OFFICIAL_FAVOR, PRAISE_OF_THE_FIRM } from './frames/approval';
import { BOASTS } from './frames/boasts';
import { FACTS } from './frames/facts';
import { FREE_ADVICE, PAID_BY_OTHERS } from './frames/free-advice';
import { SELFLESSNESS } from './frames/motives';
import { PROMISES } from './frames/promises';
import { RESULTS } from './frames/results';

export interface ImpliedClaim extends Omit<Claim, 'phrasings'> {
  rule: Rule;
  frames: readonly Frame[];
  unless?: Exception;
  /** The sentence has no innocent reading, so it may be blocked. Any other inference warns at most. */
  isPlain?: true;
  /** Its two halves are often said in a sentence each. */
  spansSentences?: true;
}

/** A sentence gets the first of these that fits, so the narrower come first. */
export const IMPLIED_CLAIMS: readonly ImpliedClaim[] = [
  {
    rule: conflictFree,
    frames: PAID_BY_OTHERS,
    isPlain: true,
    spansSentences: true,
    message:
      'Advice that others pay for is not free: the client bears the cost in the product, and the payment is a conflict of interest.',
    suggestion: 'Say who pays you and that it is a conflict: “Insurers pay us a commission, so we gain if you buy.”',
  },
  {
    rule: conflictFree,
    frames: FREE_ADVICE,
    message: 'This suggests that the advice costs nothing, and leaves out who pays for it.',
    suggestion: 'Say how you are paid, and what the client bears directly or through a product.',
  },
  {
    rule: regulatorApproval,
    frames: OFFICIAL_FAVOR,
    message: 'This suggests that a regulator vouches for the firm. Regulators only register and examine firms.',
    suggestion: 'Say “registered with”, and add: “Registration does not imply a certain level of skill or training.”',
  },
  {
    rule: testimonial,
    frames: PRAISE_OF_THE_FIRM,
    disclosures: SPEAKER_DISCLOSURES,
    message: 'This passes on someone’s praise, which makes it a testimonial or an endorsement.',
    suggestion: 'Remove it, or say beside it whether they are a client, whether they were paid, and any conflict.',
  },
  {
    rule: rating,
    frames: HONORS_RECEIVED,
    unless: isDisclosedRating,
    message: 'This suggests an award or ranking, which must say who gave it, when, and for what period.',
    suggestion: 'Give its exact name, its date and the period that it covers, and say whether you paid for it.',
  },
  {
    rule: performance,
    frames: RESULTS,
    message: 'This suggests what clients have made or can expect to make. That is a performance claim.',
    suggestion:
      'Describe how you invest, and leave results to a presentation that your compliance officer has prepared.',
  },
  {
    rule: guarantee,
    frames: PROMISES,
    message: 'This reads as a promise of an outcome that depends on markets, taxes and life.',
    suggestion: 'Turn the promise into an aim: “We help you work toward…”',
  },
  {
    rule: conflictFree,
    frames: SELFLESSNESS,
    message: 'This suggests that the firm has no interest of its own. Every firm has one, if only its fee.',
    suggestion: 'Say how you are paid, and add: “Our conflicts of interest are described in our Form CRS.”',
  },
  {
    rule: factualClaim,
    frames: FACTS,
    message: 'This states a fact about the firm, which must be current and provable on demand.',
    suggestion: 'Keep the record that proves it, and give the figure with its date.',
  },
  {
    rule: superlative,
    frames: BOASTS,
    message: 'This puts the firm or its tools above others, which you must be able to prove on demand.',
    suggestion: 'Keep the proof on file, or say what you do instead: “We specialize in…”',
  },
];
