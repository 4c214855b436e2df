import type { Correction } from '@brandwright/contracts';
import { asRecord, asString, type Answers } from './read';

/** How many corrections count, and the characters of each one's parts. */
export const CORRECTION_LIMITS = { count: 1000, key: 200, value: 1500, quote: 3000 } as const;

/** By a fact's id, what the firm said of it, as typed. */
export function readCorrections(answers: Answers): Record<string, Correction> {
  const key = (value: unknown): string => asString(value).slice(0, CORRECTION_LIMITS.key);
  const stored = Object.entries(asRecord(answers.facts))
    .filter(([id, item]) => id && id.length <= CORRECTION_LIMITS.key && asRecord(item) === item)
    .slice(0, CORRECTION_LIMITS.count);
  return Object.fromEntries(
    stored.map(([id, item]) => {
      const { kind, personId, value, quote, slide, use } = asRecord(item);
      const correction: Correction = {
        kind: key(kind),
        personId: key(personId) || null,
        value: asString(value).slice(0, CORRECTION_LIMITS.value),
        quote: asString(quote).slice(0, CORRECTION_LIMITS.quote),
        slide: key(slide),
        // Cut short, it might say what the firm did not.
        use: use === true && asString(value).length <= CORRECTION_LIMITS.value,
      };
      return [id, correction];
    }),
  );
}
