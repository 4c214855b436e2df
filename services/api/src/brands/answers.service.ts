import { isDeepStrictEqual } from 'node:util';
import { can, type ParsedOf } from '@brandwright/contracts';
import { BrandRow, Database } from '@brandwright/database';
import { readPeople, type Answers } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { conflict, forbidden, type ApiError } from '../http/api-error';
import { keepErased } from '../questionnaire/erased-answers';
import { parseAnswers } from '../questionnaire/parse-answers';

type Save = ParsedOf<'POST /v1/brands/:brandId', 'body'>;

// One statement, because every pause in everyone's typing ends here. Empty answers are a restart, and drop the boards.
const SAVE = `
  update brands
  set answers = $2, current_slide = coalesce($3, current_slide), revision = revision + 1, updated_at = clock_timestamp(),
    board_ids = case when $5 then '{}' else board_ids end
  where id = $1 and status = 'incomplete' and revision = coalesce($4, revision)
  returning revision`;

export function alreadySubmitted(): ApiError {
  return conflict('submitted', 'This brand has been submitted, so its answers and boards can no longer change.');
}

@Injectable()
export class AnswersService {
  constructor(private readonly database: Database) {}

  async save(caller: Caller, brandId: string, body: Save): Promise<{ revision: number }> {
    const answers = parseAnswers(body.survey_answers);
    if (can(caller, 'editPeople') && !isRestart(answers)) return this.write(brandId, answers, body);

    return this.database.transaction(async () => {
      const before = await this.database
        .repository(BrandRow)
        .findOneOrFail({ where: { id: brandId }, lock: { mode: 'for_no_key_update' } });
      // Written first, so that a tab that has not yet seen a colleague's new person is told to merge, not refused.
      const saved = await this.write(brandId, answers, body);
      const previous: Answers = JSON.parse(before.answers);
      if (!isRestart(answers)) requireSamePeople(previous, answers);
      else if (!isRestart(previous)) await keepErased(this.database, before);
      return saved;
    });
  }

  private async write(brandId: string, answers: Answers, body: Save): Promise<{ revision: number }> {
    const values = [brandId, JSON.stringify(answers), body.currentSlide, body.base_revision, isRestart(answers)];
    const [saved] = (await this.database.query<{ revision: number }>(SAVE, values)).rows;
    if (saved) return saved;
    if (!(await this.database.repository(BrandRow).existsBy({ id: brandId, status: 'incomplete' }))) {
      throw alreadySubmitted();
    }
    throw conflict('stale_revision', 'base_revision: the answers have been saved elsewhere since that revision');
  }
}

/** Empty answers may still name the slide, as the answers that the server gives out do. */
function isRestart(answers: Answers): boolean {
  return Object.keys(answers).every((key) => key === 'currentSlide');
}

/** Other roles may add people and restart, but not edit or remove someone. */
function requireSamePeople(before: Answers, after: Answers): void {
  // An id that was never saved can change when someone with the same address is added.
  const detailsIn = (answers: Answers): object[] => readPeople(answers).map(({ id, ...details }) => details);
  const kept = detailsIn(after);
  if (!detailsIn(before).every((person) => kept.some((other) => isDeepStrictEqual(person, other)))) {
    throw forbidden('Only an owner or an editor can edit or remove a person.');
  }
}
