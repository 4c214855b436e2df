import type { Answers } from '@brandwright/questionnaire';
import type { Conflict } from '../answer-backend';
import { fromParts, placeOf, toParts } from './answer-parts';
import { isSame, mergeValue, type Side } from './merge-value';

export interface Merged {
  answers: Answers;
  /** Each holds the version of the side that was not kept. */
  conflicts: Conflict[];
}

/**
 * Joins two sets of answers that began from `base`, answer by answer. To keep `theirs` is to change nothing in an
 * answer that they have changed.
 */
export function mergeAnswers(base: Answers, mine: Answers, theirs: Answers, keep: Side = 'mine'): Merged {
  const [baseParts, myParts, theirParts] = [toParts(base), toParts(mine), toParts(theirs)];
  const conflicts: Conflict[] = [];

  function choose(part: string): unknown {
    const [was, here, there] = [baseParts.get(part), myParts.get(part), theirParts.get(part)];
    const { value, clashed } = mergeValue(placeOf(part), [was, here, there], keep);
    const intrudes = keep === 'theirs' && !isSame(was, there) && !isSame(value, there);
    if (keep === 'both' || !(clashed || intrudes)) return value;
    conflicts.push({ part, base: was, other: keep === 'mine' ? there : here });
    // Whole, so that it can be merged again from the same base when either side writes on.
    return keep === 'mine' ? here : there;
  }

  const parts = new Set([...theirParts.keys(), ...myParts.keys()]);
  return { answers: fromParts(new Map([...parts].map((part) => [part, choose(part)]))), conflicts };
}

/** Answers that a restart erased, brought back beneath whatever has been answered since. */
export function restoreErased(erased: Answers, current: Answers): Answers {
  return mergeAnswers({}, current, erased).answers;
}
