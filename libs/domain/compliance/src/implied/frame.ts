import type { Span } from '../text/plain-text';
import type { Concept, Sentence } from './sentence';
import { stanceOn, type Stance } from './stance';

/** Where a sentence meets a condition. A bare concept is met by any mention. */
export type Cue = Concept | ((sentence: Sentence) => readonly Span[]);

/** Cues that together make a claim. The rarest goes first, since the rest are then seldom read. */
export type Frame = readonly Cue[];

const locate = (cue: Cue, sentence: Sentence): readonly Span[] =>
  typeof cue === 'function' ? cue(sentence) : sentence.mentions(cue);

export function fits(frame: Frame, sentence: Sentence): boolean {
  return frame.every((cue) => locate(cue, sentence).length > 0);
}

const held =
  (...stances: Stance[]) =>
  (cue: Cue): Cue =>
  (sentence) =>
    locate(cue, sentence).filter((mention) => stances.includes(stanceOn(sentence, mention)));

/** Said outright: not denied, and not an aim, a wish or a possibility. */
export const asserted: (cue: Cue) => Cue = held('asserted');
/** Denied outright, in whatever way: "never", "without", "say goodbye to", "is off the table". */
export const ruledOut: (cue: Cue) => Cue = held('negated');
/** Said outright either way, for wording that holds its own negation. */
export const unhedged: (cue: Cue) => Cue = held('asserted', 'negated');

export function either(...cues: Cue[]): Cue {
  return (sentence) => {
    const mentions: Span[] = [];
    for (const cue of cues) mentions.push(...locate(cue, sentence));
    return mentions;
  };
}

export function absent(cue: Cue): Cue {
  return (sentence) => (locate(cue, sentence).length > 0 ? [] : [{ start: 0, end: 0 }]);
}

/** About eight words: near enough to be a subject and its verb, or a verb and its object. */
const REACH = 48;

/** The mentions of `second` that come soon after one of `first`. */
export function inOrder(first: Cue, second: Cue): Cue {
  return (sentence) => {
    const leads = locate(first, sentence);
    if (leads.length === 0) return leads;
    return locate(second, sentence).filter(({ start }) =>
      leads.some(({ end }) => end <= start && start - end <= REACH),
    );
  };
}
