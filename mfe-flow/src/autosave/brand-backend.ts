import { call, refresh } from '@brandwright/api-client';
import type { Brand } from '@brandwright/contracts';
import { asString, findSlide, readPeople, restoreAnswers, type Answers } from '@brandwright/questionnaire';
import { FIRST_SLIDE } from '../slide/landmarks';
import type { AnswerBackend, LatestProgress, SaveFailure } from './answer-backend';
import { createDeviceDrafts } from './device-drafts';
import { missedRestart } from './draft';

/** Browsers refuse a keepalive request above 64 KB, and a character takes up to three bytes. */
const KEEPALIVE_CHARACTERS = 20_000;
/** After this a request counts as lost. Long answers get more, at the pace of a poor line. */
const TIMEOUT_SECONDS = 15;
const CHARACTERS_A_SECOND = 10_000;
const REFUSALS = [400, 403, 404, 409, 413];

/** A brand's saved progress, without the parts of the answers that the server owns. */
export function readProgress(brand: Brand): LatestProgress {
  const { currentSlide, board_previews, board_attributes, messaging_preview, ...answers } = restoreAnswers(
    JSON.parse(brand.survey_answers),
  );
  const { slide: ownSlide = null, tabs = {}, restart = null } = brand.progress ?? {};
  const slide = missedRestart({ tabs, restart }) ? FIRST_SLIDE : (ownSlide ?? asString(currentSlide));
  return { answers, slide: findSlide(answers, slide).key, revision: brand.revision, tabs, restart };
}

export function toFailure({ message, httpStatus }: { message: string; httpStatus: number }): SaveFailure {
  return { outcome: 'failed', message, temporary: !REFUSALS.includes(httpStatus) };
}

const addressesOf = (answers: Answers): string[] => readPeople(answers).map(({ email }) => email);

/** Saves to a brand on the server, and keeps this user's unsent work in the browser. */
export function createBrandBackend(brandId: string, userId: string, loaded: Answers): AnswerBackend {
  const params = { brandId };
  let addresses = addressesOf(loaded);
  return {
    async save({ answers, slide, tab, isRestart }, baseRevision) {
      const body = { survey_answers: JSON.stringify(answers), currentSlide: slide, base_revision: baseRevision, tab };
      const keepalive = body.survey_answers.length < KEEPALIVE_CHARACTERS;
      const timeoutSeconds = TIMEOUT_SECONDS + body.survey_answers.length / CHARACTERS_A_SECOND;
      const result = await call('POST /v1/brands/:brandId', { params, body, keepalive, timeoutSeconds });
      if (result.status === 'ok') {
        // Autosave refreshes no screen, but a person who is removed may give up a seat, and a restart drops the boards.
        const before = addresses;
        addresses = addressesOf(answers);
        if (isRestart || before.some((address) => !addresses.includes(address))) void refresh();
        return { outcome: 'saved', revision: result.data.revision };
      }
      if (result.httpStatus !== 409) return toFailure(result);
      const latest = await call('GET /v1/brands/:brandId', { params, timeoutSeconds });
      if (latest.status === 'error') return toFailure(latest);
      // A brand that has been submitted meanwhile also answers 409, and no merge can help with that.
      const mergeable = latest.data.acts.includes('answer') && latest.data.revision !== baseRevision;
      return mergeable ? { outcome: 'stale', latest: readProgress(latest.data) } : toFailure(result);
    },
    async load() {
      const latest = await call('GET /v1/brands/:brandId', { params });
      return latest.status === 'ok' ? readProgress(latest.data) : null;
    },
    drafts: createDeviceDrafts(brandId, userId),
  };
}
