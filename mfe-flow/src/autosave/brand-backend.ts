import { call, refresh } from '@brandwright/api-client';
import type { Brand } from '@brandwright/contracts';
import { asString, findSlide, readPeople, restoreAnswers, type Answers } from '@brandwright/questionnaire';
import type { AnswerBackend, SavedProgress, SaveFailure } from './answer-backend';
import { createDeviceDrafts } from './device-drafts';

/** Browsers refuse a keepalive request above 64 KB, and a character takes up to three bytes. */
const KEEPALIVE_CHARACTERS = 20_000;
const REFUSALS = [400, 403, 404, 409, 413];

/** A brand's saved progress, without the parts of the answers that the server owns. */
export function readProgress(brand: Brand): SavedProgress {
  const { currentSlide, board_previews, board_attributes, messaging_preview, ...answers } = restoreAnswers(
    JSON.parse(brand.survey_answers),
  );
  return { answers, slide: findSlide(answers, asString(currentSlide)).key, revision: brand.revision };
}

function toFailure({ message, httpStatus }: { message: string; httpStatus: number }): SaveFailure {
  return { outcome: 'failed', message, temporary: !REFUSALS.includes(httpStatus) };
}

const addressesOf = (answers: Answers): string[] => readPeople(answers).map(({ email }) => email);

/** Saves to a brand on the server, and keeps this user's unsent work in the browser. */
export function createBrandBackend(brandId: string, userId: string, loaded: Answers): AnswerBackend {
  const params = { brandId };
  let addresses = addressesOf(loaded);
  return {
    async save({ answers, slide }, baseRevision) {
      const body = { survey_answers: JSON.stringify(answers), currentSlide: slide, base_revision: baseRevision };
      const keepalive = body.survey_answers.length < KEEPALIVE_CHARACTERS;
      const result = await call('POST /v1/brands/:brandId', { params, body, keepalive });
      if (result.status === 'ok') {
        // Autosave refreshes no screen, but a person who is removed may give up a seat.
        const before = addresses;
        addresses = addressesOf(answers);
        if (before.some((address) => !addresses.includes(address))) void refresh();
        return { outcome: 'saved', revision: result.data.revision };
      }
      if (result.httpStatus !== 409) return toFailure(result);
      const latest = await call('GET /v1/brands/:brandId', { params });
      if (latest.status === 'error') return toFailure(latest);
      // A brand that has been submitted meanwhile also answers 409, and no merge can help with that.
      const mergeable = latest.data.status === 'incomplete' && latest.data.revision !== baseRevision;
      return mergeable ? { outcome: 'stale', latest: readProgress(latest.data) } : toFailure(result);
    },
    async load() {
      const latest = await call('GET /v1/brands/:brandId', { params });
      return latest.status === 'ok' ? readProgress(latest.data) : null;
    },
    drafts: createDeviceDrafts(brandId, userId),
  };
}
