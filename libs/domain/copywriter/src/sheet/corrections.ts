import type { Correction, Fact, FactForm } from '@brandwright/contracts';
import { typeset } from '@brandwright/english';
import { isBacking } from '../firm/backing';
import type { Guard } from '../guard/guard';

const GONE = 'The answer that this came from has changed. Is it still true?';
const ORPHANED = 'The heading that this went under has gone. Should it be used by itself?';

/** The firm's own wording is used as it stands, unless it may never be generated. */
function confirmed(fact: Fact, { value: typed, use }: Correction, guard: Guard): Fact {
  const value = typeset(typed);
  if (!use) return { ...fact, value: value || fact.value, state: 'declined', doubt: null };
  const [objection] = guard.prohibitions(value);
  if (objection)
    return {
      ...fact,
      value,
      state: 'asked',
      doubt: `“${value.slice(objection.start, objection.end)}”: ${objection.message}`,
    };
  return { ...fact, value, state: 'confirmed', doubt: null };
}

/**
 * The facts with the firm's word on them. A correction whose words have left the answers is kept, as a question: the firm
 * typed it, but may have changed its mind. `stands` says whether a quote is still in its answer.
 */
export function applyCorrections(
  facts: Fact[],
  corrections: Record<string, Correction>,
  { forms, guard, stands }: { forms: FactForm[]; guard: Guard; stands(correction: Correction): boolean },
): Fact[] {
  const formOf = ({ kind, personId }: Pick<Fact, 'kind' | 'personId'>): FactForm | undefined =>
    forms.find((form) => form.kind === kind && form.personId === personId);
  // A sentence that went under a strength outlasts it, as a question.
  const rehomed = (fact: Fact): Fact =>
    formOf(fact) || !isBacking(fact.kind)
      ? fact
      : { ...fact, kind: 'practice', ...(fact.state !== 'declined' && { state: 'asked', doubt: ORPHANED }) };
  const known = new Set(facts.map(({ id }) => id));
  const corrected = facts.map((fact) => {
    const correction = Object.hasOwn(corrections, fact.id) ? corrections[fact.id] : undefined;
    return correction ? confirmed(fact, correction, guard) : fact;
  });
  const added = Object.entries(corrections).flatMap(([id, correction]): Fact[] => {
    const { use, ...given } = correction;
    if (known.has(id) || !(formOf(correction) || isBacking(correction.kind)) || (!use && !stands(correction)))
      return [];
    const fact = confirmed({ ...given, id, state: 'asked', doubt: null }, correction, guard);
    return [stands(correction) ? fact : { ...fact, state: 'asked', doubt: GONE }];
  });
  // Where there can be only one of a kind, the one that the firm added takes the place of the one that was read.
  const isReplaced = (fact: Fact): boolean =>
    formOf(fact)?.several === false &&
    fact.state !== 'confirmed' &&
    added.some((other) => other.state === 'confirmed' && formOf(other) === formOf(fact));
  return [...corrected.filter((fact) => !isReplaced(fact)), ...added].map(rehomed);
}
