import { isDeepStrictEqual } from 'node:util';
import { BrandWriter, isRestart, type BrandWrite, type SavedAnswers } from '@brandwright/brands';
import { can, type ParsedOf } from '@brandwright/contracts';
import { Database } from '@brandwright/database';
import { readPeople, type Answers } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { forbidden } from '../http/api-error';
import { keepErased } from '../questionnaire/erased-answers';
import { parseAnswers } from '../questionnaire/parse-answers';

type Save = ParsedOf<'POST /v1/brands/:brandId', 'body'>;

@Injectable()
export class AnswersService {
  constructor(
    private readonly database: Database,
    private readonly writer: BrandWriter,
  ) {}

  async save(caller: Caller, brandId: string, body: Save): Promise<{ revision: number }> {
    const { currentSlide: slide, base_revision: revision, tab } = body;
    const place = { slide, from: { userId: caller.id, tab } };
    const answers = parseAnswers(body.survey_answers);
    if (can(caller, 'editPeople') && !isRestart(answers)) {
      return { revision: await this.writer.autosave(brandId, { answers, ...place }, revision) };
    }
    return this.writer.write(brandId, { act: 'answer', by: caller, base: { revision } }, async (change) => {
      await this.replace(caller, change, answers, place);
      return { revision: change.brand.revision };
    });
  }

  /** A save that must look at the answers before it. */
  async replace(
    caller: Caller,
    change: BrandWrite,
    answers: Answers,
    place?: Omit<SavedAnswers, 'answers'>,
  ): Promise<void> {
    const previous: Answers = JSON.parse(change.brand.answers);
    if (isRestart(answers)) {
      if (!isRestart(previous)) await keepErased(this.database, change.brand);
    } else if (!can(caller, 'editPeople')) requireSamePeople(previous, answers);
    await change.saveAnswers(answers, place);
  }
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
