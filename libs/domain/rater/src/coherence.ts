import { GENERIC, GRAMMAR, stem, SUBJECTS } from './lexicon';
import { toLowerPlain } from './measure';
import type { Guide } from './questions';
import { oddsOfShuffling } from './word-order';

/** Why words that look particular may still say nothing, and the best rating that such an answer can have. */
export interface Jumble {
  ceiling: number;
  advice: string;
}

const UNREADABLE = 'We couldn’t make sentences of these words. Say it as you would to a client.';
const JUMBLES = {
  scrambled: { ceiling: 1, advice: UNREADABLE },
  garbled: {
    ceiling: 6,
    advice: 'Some of this is hard to follow. Read it over, and put full stops between the thoughts.',
  },
  elsewhere: { ceiling: 2, advice: 'We couldn’t tell what this says about your firm or its clients.' },
  unparted: {
    ceiling: 4,
    advice: 'These words run together. Put commas between the items, and say a little about each.',
  },
  keywords: { ceiling: 3, advice: 'These are words, and not yet an answer. Say what you do about each, and for whom.' },
  terse: { ceiling: 6, advice: 'Add a sentence or two that tie these together.' },
} satisfies Record<string, Jumble>;

const WORD = /[\p{L}\p{N}]+(?:'\p{L}+)?/gu;
const MARK = /[^\p{L}\p{N} '’-]| - /u;
const FEWEST_TO_JUDGE = 8;
/** More words than this with nothing to join them are no phrase. */
const LONGEST_PHRASE = 6;
const ODDS = { scrambled: 2.5, garbled: 0.8, written: -1.5 };
/** Speech needs no marks, but is half made of joining words. Notes need few of those, but have marks. */
const RUN_ON = 18;
const LEAST = {
  glue: 0.1,
  glueOfList: 0.03,
  glueOfRunOn: 0.36,
  glueOfProse: 0.47,
  glueOfSpokenList: 0.2,
  subject: 0.12,
};

/** Numbers and shorthand such as "w" join a hurried answer as "of" and "the" join a careful one. */
const isGlue = (word: string): boolean => GRAMMAR.has(stem(word)) || word.length < 3 || /\d/.test(word);
const isOnSubject = (word: string): boolean => GENERIC.has(stem(word)) || SUBJECTS.has(stem(word));

function unjoinedWords(stretch: string[], leastGlue: number): number {
  if (stretch.length >= RUN_ON && stretch.filter(isGlue).length < stretch.length * leastGlue) return stretch.length;
  const runs = stretch.map((word) => (isGlue(word) ? ' ' : 'x')).join('');
  return runs.replace(/x+/g, (run) => (run.length > LONGEST_PHRASE ? run : '')).replaceAll(' ', '').length;
}

/** Tells a heap of words from an answer, however hurried. Counting particular words cannot: a heap has the most. */
export function findJumble(text: string, { asksFor }: Pick<Guide, 'asksFor'>): Jumble | undefined {
  const stretches = text
    .split(MARK)
    .map((stretch): string[] => toLowerPlain(stretch).match(WORD) ?? [])
    .filter(({ length }) => length > 0);
  const words = stretches.flat();
  if (words.length < FEWEST_TO_JUDGE) return undefined;
  const odds = oddsOfShuffling(toLowerPlain(text.replaceAll('\n', ',')));
  if (odds > ODDS.scrambled) return JUMBLES.scrambled;

  const content = words.filter((word) => !isGlue(word));
  const isBare = content.length > words.length * (1 - LEAST.glue);
  const isElsewhere = content.filter(isOnSubject).length < content.length * LEAST.subject;
  // A dictated list has no commas, but its items are still phrases.
  const leastGlue =
    asksFor === 'list' && odds < ODDS.garbled && words.length < 2 * RUN_ON ? LEAST.glueOfSpokenList : LEAST.glueOfRunOn;
  const isUnparted = stretches.reduce((sum, stretch) => sum + unjoinedWords(stretch, leastGlue), 0) > words.length / 2;
  if (isUnparted) return asksFor === 'list' && !isElsewhere ? JUMBLES.unparted : JUMBLES.scrambled;
  if (asksFor === 'taste' || asksFor === 'wording') {
    if (isBare && isElsewhere && words.length > 2 * FEWEST_TO_JUDGE) return JUMBLES.keywords;
  } else if (isElsewhere && content.length >= FEWEST_TO_JUDGE * (odds < ODDS.written || asksFor === 'list' ? 2 : 1)) {
    return JUMBLES.elsewhere;
  } else if (isBare) {
    const isKeywords = words.length < stretches.length * 1.3;
    if (asksFor !== 'list') return isKeywords || words.length > 3 * FEWEST_TO_JUDGE ? JUMBLES.keywords : JUMBLES.terse;
    const hasNoGlue = content.length > words.length * (1 - LEAST.glueOfList) && words.length > RUN_ON;
    if (isKeywords || hasNoGlue) return JUMBLES.terse;
  }
  // Fifty words of prose show their order plainly, so there it is a fault to leave any doubt.
  const isLongProse = words.length >= 50 && content.length < words.length * (1 - LEAST.glueOfProse);
  return odds > (isLongProse ? ODDS.written : ODDS.garbled) && !isBare && words.length > 3 * FEWEST_TO_JUDGE
    ? JUMBLES.garbled
    : undefined;
}
