import { isDeepStrictEqual } from 'node:util';
import { BrandWriter, isRestart, type BrandWrite, type SavedAnswers } from '@brandwright/brands';
import { can, type ParsedOf } from '@brandwright/contracts';
import { Database } from '@brandwright/database';
import { readPeople, restoreAnswers, type Answers } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { forbidden } from '../http/api-error';
import { keepErased } from '../questionnaire/erased-answers';
import { parseAnswers } from '../questionnaire/parse-answers';

type Save = ParsedOf<'POST /v1/brands/:brandId', 'body'>;

@Injectable()
export class AnswersService {
  constructor(
    private readonly database: Database,
    private readonly writer: BrandWriter,
    private readonly audit: AuditLog,
  ) {}

  async save(caller: Caller, brandId: string, body: Save): Promise<{ revision: number }> {
    const { currentSlide: slide, base_revision: revision, tab } = body;
    const place = { slide, from: { userId: caller.id, tab } };
    const answers = parseAnswers(body.survey_answers);
    if (can(caller, 'editPeople') && !isRestart(answers) && !caller.impersonator) {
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
    if (caller.impersonator) await this.recordImpersonated(caller, change.brand.orgId, previous, answers);
  }

  /** Only moving from slide to slide changes nothing. */
  private async recordImpersonated(caller: Caller, orgId: string, before: Answers, after: Answers): Promise<void> {
    const shown = (answers: Answers): Answers => restoreAnswers({ ...answers, currentSlide: null });
    if (isDeepStrictEqual(shown(before), shown(after))) return;
    if (isRestart(after)) await this.audit.record(caller, 'answers.erase', orgId, 'Restarted the questionnaire');
    else await this.audit.recordImpersonated(caller, 'answers.change', orgId, 'Changed answers in the questionnaire');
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
