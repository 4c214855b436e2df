import type { Disclosure } from '../rule';
import { phrase } from '../text/words';
import type { Exception } from './exceptions';

const CLIENT_STATUS = phrase`(current|former|existing|actual|non|not an?|not) (\w+ )?(clients?|customers?|investors?)|(is|are|was|were|am|been|from|by) (an? |our |their )?(\w+ )?(clients?|customers?)|clients? (since|of \w+ years)`;
/** Enough in the praise itself or its signature, though not in the copy around it. */
const CLIENT = phrase`clients?|customers?`;

const PAYMENT = phrase`(not|never|\w+n't|was|were|is|are|been|nor) (\w+ly )?(paid|compensated)|un(paid|compensated)|(paid|compensated) (testimonial|endorse\w+|promot\w+|spokes\w+|partner\w*|client|for (this|these|it|the|his|her|their))|
  (no|without|receiv\w+|given) ~5 (compensation|payment|pay|discount|gift|referral fee|fee waiver)|compensation (was|is|has been)|we (pay|paid|compensated?|did not (pay|compensate)) (him|her|them|for)`;
const CONFLICT = phrase`conflicts?(?! free)|incentive to (recommend|endorse|promote|refer|speak|give)|(no|an?|any) (other )?(material|business|financial|family|personal) (relationship|interest|ties?|connection)`;

/** How the firm is paid, and its own conflicts, say nothing of the speaker's. */
const OF_THE_FIRM = phrase`(we|our (firm|team|advice|advis[eo]rs|planners))( are|'re| is| have| has| get| receive| take| accept| earn| disclose| avoid| do not| don't| never)|our (conflicts?|compensation|fees?)|advice|fees? (is|are) paid`;
const OF_THE_SPEAKER = phrase`testimonials?|endorse\w+|reviews?|reviewers?|statements?|comments?|quot\w+|speakers?|promoters?|he|she|him|her|them`;

const isOfTheSpeaker = (sentence: string): boolean => OF_THE_SPEAKER.test(sentence) || !OF_THE_FIRM.test(sentence);

const isSaidOfSpeaker = (pattern: RegExp, text: string): boolean =>
  text.split('\n').some((sentence) => pattern.test(sentence) && isOfTheSpeaker(sentence));

/** The three things that SEC Rule 206(4)-1(b)(1) wants beside a testimonial or an endorsement. */
export const SPEAKER_DISCLOSURES: readonly Disclosure[] = [
  {
    subject: 'whether the speaker is a client',
    isMade: ({ nearby, sentence }) => CLIENT.test(sentence) || isSaidOfSpeaker(CLIENT_STATUS, nearby),
  },
  { subject: 'whether the speaker was paid', isMade: ({ nearby }) => isSaidOfSpeaker(PAYMENT, nearby) },
  {
    subject: 'whether the speaker has a material conflict of interest',
    isMade: ({ nearby }) => isSaidOfSpeaker(CONFLICT, nearby),
  },
];

/** "She has no conflicts of interest", in a testimonial's disclosure, is not the firm's claim to have none. */
export const isSpeakersConflict: Exception = ({ sentence, nearby }) =>
  !OF_THE_FIRM.test(sentence) && isSaidOfSpeaker(PAYMENT, nearby) && isSaidOfSpeaker(CLIENT_STATUS, nearby);
