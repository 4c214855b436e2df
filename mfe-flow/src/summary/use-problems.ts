import { toRoster } from '@brandwright/firm-forms';
import { findPrintProblems, findProblems, toBrief, type Problem } from '@brandwright/questionnaire';
import { useTeam } from '../people/use-team';
import type { AnswerProps } from '../slide/question-props';

/** What stands between the answers and the boards: unfinished ones, and details that could not be printed. */
export function useProblems({ brandId, answers }: AnswerProps): Problem[] {
  const roster = toRoster(answers, useTeam(brandId).data?.members ?? []);
  const shown = { ...answers, people: roster.filter(({ isInBrand }) => isInBrand).map(({ person }) => person) };
  const unfinished = findProblems(answers);
  const unprintable = findPrintProblems(toBrief(shown), shown);
  return [...unfinished, ...unprintable.filter(({ slide }) => unfinished.every((other) => other.slide !== slide))];
}
