import type { Answers } from '@brandwright/questionnaire';
import type { Choice, Conflict, Draft } from '../answer-backend';
import { placeOf, toParts, withPart } from './answer-parts';
import { mergeValue } from './merge-value';

const SIDES = { shown: 'mine', other: 'theirs', both: 'both' } as const;

/** What an answer becomes by a choice. Lines and fields that only one side changed are in every outcome. */
export function outcomeOf(answers: Answers, { part, base, other }: Conflict, choice: Choice): unknown {
  const shown = toParts(answers).get(part);
  const { value, clashed } = mergeValue(placeOf(part), [base, shown, other], SIDES[choice]);
  return clashed ? value : { shown, other, both: value }[choice];
}

export function settle<State extends Draft>(draft: State, conflict: Conflict, choice: Choice): State {
  return {
    ...draft,
    answers: withPart(draft.answers, conflict.part, outcomeOf(draft.answers, conflict, choice)),
    conflicts: draft.conflicts.filter((open) => open !== conflict),
  };
}

/** Before a restart, after which nobody would be asked. */
export function keepAllVersions<State extends Draft>(draft: State): State {
  return draft.conflicts.reduce((settled, conflict) => settle(settled, conflict, 'both'), draft);
}

/** The answers with one version of each that is in conflict with the server's put in its place. */
export function withVersions(answers: Answers, conflicts: Conflict[], version: 'base' | 'other'): Answers {
  return conflicts.reduce(
    (result, conflict) => (conflict.isLeftOver ? result : withPart(result, conflict.part, conflict[version])),
    answers,
  );
}

/** What may be saved while conflicts are open: everything else. */
export function agreedAnswers({ answers, conflicts }: Draft): Answers {
  return withVersions(answers, conflicts, 'other');
}
