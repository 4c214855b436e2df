import type { StoredBrand } from '@brandwright/brands';
import { LIMITS, type ResultOf } from '@brandwright/contracts';
import type { Database } from '@brandwright/database';

// Past the limit the shortest go, so that no run of restarts can push out a finished questionnaire.
const MAKE_ROOM = `
  delete from erased_answers where brand_id = $1 and id not in (
    select id from erased_answers where brand_id = $1 and answers <> $2
    order by length(answers) desc, erased_at desc limit $3)`;

const KEEP = 'insert into erased_answers (brand_id, answers, current_slide) values ($1, $2, $3)';

const READ = 'select answers, current_slide, erased_at from erased_answers where brand_id = $1 order by erased_at desc';

/** Keeps a brand's answers as they were before a restart, beside those of earlier ones. The caller holds its lock. */
export async function keepErased(database: Database, { id, answers, currentSlide }: StoredBrand): Promise<void> {
  await database.query(MAKE_ROOM, [id, answers, LIMITS.keptRestarts - 1]);
  await database.query(KEEP, [id, answers, currentSlide]);
}

export async function readErased(
  database: Database,
  brandId: string,
): Promise<ResultOf<'GET /v1/brands/:brandId/erased-answers'>> {
  const { rows } = await database.query<{ answers: string; current_slide: string | null; erased_at: Date }>(READ, [
    brandId,
  ]);
  const [erased = null, ...earlier] = rows.map((row) => ({
    survey_answers: row.answers,
    currentSlide: row.current_slide,
    erased_at: row.erased_at.toISOString(),
  }));
  return { erased, earlier };
}
