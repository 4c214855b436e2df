import { isDeepStrictEqual } from 'node:util';
import type { StoredBrand } from '@brandwright/brands';
import { LIMITS, type ResultOf } from '@brandwright/contracts';
import type { Database } from '@brandwright/database';
import type { Answers } from '@brandwright/questionnaire';

/** More than a firm would give again by hand, since many of the answers are free text. */
const MOST = 0.75;

// Past the limit the shortest go, so that no run of restarts can push out a finished questionnaire.
const MAKE_ROOM = `
  delete from erased_answers where brand_id = $1 and id not in (
    select id from erased_answers where brand_id = $1 and answers <> $2
    order by length(answers) desc, erased_at desc limit $3)`;

const KEEP = 'insert into erased_answers (brand_id, answers, current_slide, board_ids) values ($1, $2, $3, $4)';

const READ = 'select answers, current_slide, erased_at from erased_answers where brand_id = $1 order by erased_at desc';

const WITH_BOARDS = `
  select answers, board_ids from erased_answers where brand_id = $1 and board_ids <> '{}' order by erased_at desc`;

/**
 * The boards that a restart took away, if it has been undone. An undo is an ordinary save, beneath whatever was
 * answered since, so it is known by this: most of the erased answers are there again.
 */
export async function erasedBoardIds(database: Database, { id, answers }: StoredBrand): Promise<string[]> {
  const { rows } = await database.query<{ answers: string; board_ids: string[] }>(WITH_BOARDS, [id]);
  const present: Answers = JSON.parse(answers);
  const isBack = (erased: Answers): boolean => {
    const entries = Object.entries(erased);
    return entries.filter(([key, value]) => isDeepStrictEqual(present[key], value)).length > entries.length * MOST;
  };
  return rows.find((row) => isBack(JSON.parse(row.answers)))?.board_ids ?? [];
}

/** Keeps a brand's answers as they were before a restart, beside those of earlier ones. The caller holds its lock. */
export async function keepErased(database: Database, brand: StoredBrand): Promise<void> {
  const { id, answers, currentSlide } = brand;
  const boardIds = brand.boardIds.length > 0 ? brand.boardIds : await erasedBoardIds(database, brand);
  await database.query(MAKE_ROOM, [id, answers, LIMITS.keptRestarts - 1]);
  await database.query(KEEP, [id, answers, currentSlide, boardIds]);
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
