import { hash } from 'node:crypto';
import type { Rating } from '@brandwright/contracts';
import { LanguageModel, ModelError } from '@brandwright/model';
import { findQuestion, GOOD_RATING, rateAnswer } from '@brandwright/rater';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { ApiError } from '../../http/api-error';
import { RateLimits, type RateLimit } from '../../http/rate-limits';

const MODEL_RATINGS: RateLimit = { name: 'model-ratings', count: 400, minutes: 60, what: 'ratings' };
const MODEL_CHARACTERS = 8000;
/** Someone is watching the banner. */
const TIMEOUT_SECONDS = 10;
const REST_AFTER_OUTAGE_SECONDS = 60;

const INSTRUCTIONS = `A financial advisory firm is answering a questionnaire, from which its brand's copy will be written.
Rate how much "answer" gives a copywriter to work with, as a reply to "question", from 0 to 10.
0 to 3: off the question, nonsense, repetition, or what any firm could say. 4 to 6: some real detail.
7 to 10: names, numbers, places or events that are this firm's alone. Length and polish earn nothing.
As "feedback", give up to three short suggestions about what this answer lacks, speaking to the writer as "you".
Below 7, give at least one. Never suggest promises, performance figures, testimonials or superlatives.`;

const replySchema = z.object({ rating: z.number(), feedback: z.array(z.string()) });

/** Rates with the language model when there is one, and otherwise, or when it fails, with the built-in rater. */
@Injectable()
export class RatingService {
  /** Going back to a slide must neither cost another request nor change its rating. */
  private readonly rated = new LRUCache<string, Rating>({ max: 2000 });
  private restsUntil = 0;

  constructor(
    private readonly model: LanguageModel,
    private readonly rateLimits: RateLimits,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async rate(orgId: string, question: string, text: string): Promise<Rating> {
    const builtIn: Rating = { ...rateAnswer(question, text), source: 'rater' };
    if (!this.model.available || text === '' || text.length > MODEL_CHARACTERS) return builtIn;
    const key = hash('sha256', JSON.stringify([orgId, question, text]));
    const known = this.rated.get(key);
    if (known || Date.now() < this.restsUntil) return known ?? builtIn;
    try {
      await this.rateLimits.spend(MODEL_RATINGS, orgId);
      const rating = await this.askModel(question, text);
      this.rated.set(key, rating);
      return rating;
    } catch (error) {
      if (error instanceof ApiError) return builtIn;
      if (!(error instanceof ModelError)) throw error;
      if (error.outage) this.restsUntil = Date.now() + REST_AFTER_OUTAGE_SECONDS * 1000;
      this.logger.warn({ failure: error.failure }, 'The built-in rater answered in place of the language model');
      return builtIn;
    }
  }

  private async askModel(question: string, answer: string): Promise<Rating> {
    const reply = await this.model.generate({
      schema: replySchema,
      instructions: INSTRUCTIONS,
      data: { question: findQuestion(question).wording, answer },
      replyTokens: 1000,
      timeoutSeconds: TIMEOUT_SECONDS,
    });
    const rating = Math.round(reply.rating);
    const feedback = [...new Set(reply.feedback.map((line) => line.trim()))].filter(
      (line) => line && line.length <= 500,
    );
    if (rating < 0 || rating > 10 || (rating < GOOD_RATING && feedback.length === 0)) throw new ModelError('malformed');
    return { rating, feedback: feedback.slice(0, 3), source: 'model' };
  }
}
