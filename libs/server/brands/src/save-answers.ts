import { LIMITS } from '@brandwright/contracts';
import type { Database } from '@brandwright/database';
import type { Answers } from '@brandwright/questionnaire';
import { statusesOpenTo } from './transitions';

export interface SavedAnswers {
  answers: Answers;
  /** Without it the firm stays on its slide. */
  slide?: string;
  /** Who saves, from which tab. A save that is nobody's place in the questionnaire, as Submit's, has none. */
  from?: { userId: string; tab?: string };
}

// The person's row is written with the answers, so a tab that got no reply can always learn whether its save arrived.
export const SAVE_ANSWERS = `
  with saved as (
    update brands
    set answers = $2, current_slide = coalesce($3, current_slide), revision = revision + 1, updated_at = clock_timestamp(),
      board_ids = case when $5 then '{}' else board_ids end
    where id = $1 and status = any('{${statusesOpenTo('answer').join()}}') and revision = coalesce($4, revision)
    returning revision
  ), noted as (
    insert into brand_progress as own (brand_id, user_id, slide, tabs, restart_revision)
    select $1, $6, $3, jsonb_build_object($7::text, revision), case when $5 then revision end
    from saved where $6::uuid is not null
    on conflict (brand_id, user_id) do update
    set slide = coalesce(excluded.slide, own.slide),
      restart_revision = coalesce(excluded.restart_revision, own.restart_revision),
      tabs = excluded.tabs || case when own.tabs ? $7 then own.tabs - $7 else (
        select jsonb_object_agg(key, value)
        from (select * from jsonb_each(own.tabs) order by value desc limit ${LIMITS.rememberedTabs - 1}) as latest) end
  )
  select revision from saved`;

/** Empty answers may still name the slide, as the answers that the server gives out do. */
export function isRestart(answers: Answers): boolean {
  return Object.keys(answers).every((key) => key === 'currentSlide');
}

/** Gives the new revision, or nothing if the answers are closed or have moved on. A restart drops the boards. */
export async function saveAnswers(
  database: Database,
  brandId: string,
  { answers, slide, from }: SavedAnswers,
  baseRevision?: number,
): Promise<number | undefined> {
  const values = [
    brandId,
    JSON.stringify(answers),
    slide,
    baseRevision,
    isRestart(answers),
    from?.userId,
    from?.tab ?? '',
  ];
  return (await database.query<{ revision: number }>(SAVE_ANSWERS, values)).rows[0]?.revision;
}
