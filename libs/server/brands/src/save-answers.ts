import type { Database } from '@brandwright/database';
import type { Answers } from '@brandwright/questionnaire';
import { statusesOpenTo } from './transitions';

export interface SavedAnswers {
  answers: Answers;
  /** Without it the firm stays on its slide. */
  slide?: string;
}

const SAVE = `
  update brands
  set answers = $2, current_slide = coalesce($3, current_slide), revision = revision + 1, updated_at = clock_timestamp(),
    board_ids = case when $5 then '{}' else board_ids end
  where id = $1 and status = any('{${statusesOpenTo('answer').join()}}') and revision = coalesce($4, revision)
  returning revision`;

/** Empty answers may still name the slide, as the answers that the server gives out do. */
export function isRestart(answers: Answers): boolean {
  return Object.keys(answers).every((key) => key === 'currentSlide');
}

/** Gives the new revision, or nothing if the answers are closed or have moved on. A restart drops the boards. */
export async function saveAnswers(
  database: Database,
  brandId: string,
  { answers, slide }: SavedAnswers,
  baseRevision?: number,
): Promise<number | undefined> {
  const values = [brandId, JSON.stringify(answers), slide, baseRevision, isRestart(answers)];
  return (await database.query<{ revision: number }>(SAVE, values)).rows[0]?.revision;
}
