import { z } from 'zod';
import type { CallTable } from '../call';
import { factSchema, factSheetSchema } from '../facts';
import { lineSchema, nameSchema, textSchema } from '../fields';
import { COPY_SOURCES, messagingSchema } from '../messaging';
import { PASSAGE_LIMITS } from '../passages';
import { OPERATING_MODELS, STYLES } from '../vocabulary';
import { boardSchema } from './boards';
import { findingSchema } from './check';

const PROMPT_CHARACTERS = 10_000;

const promptSchema = textSchema(PROMPT_CHARACTERS).nullish();
const objectSchema = z.record(z.string(), z.unknown());
const answersSchema = z.union(
  [objectSchema, z.array(z.unknown()), z.string()],
  'must be an object or a list of answers',
);
/** Names one passage. Its `path` in `messaging.copy` changes when a list does, and its `id` never. */
const placeSchema = z.object({ id: lineSchema(300).nullish(), path: lineSchema(100).nullish() });
export type PassagePlace = z.infer<typeof placeSchema>;

const generatedSchema = messagingSchema.extend({
  findings: z.array(findingSchema.extend({ path: z.string() })),
  /** Why a model wrote none of it, or not all. */
  notice: z.string().nullable(),
  /** What the guards kept out. Superusers only. */
  refusals: z.array(z.object({ id: z.string(), path: z.string(), text: z.string(), problem: z.string() })),
});
export type GeneratedMessaging = z.infer<typeof generatedSchema>;

const progressSchema = z.object({
  /** `off`: no model was asked. `limited`: the firm has used its drafts for this hour. */
  state: z.enum(['off', 'writing', 'done', 'failed', 'limited']),
  /** Requests to the model. */
  done: z.number(),
  total: z.number(),
  notice: z.string().nullable(),
});
export type WritingStatus = z.infer<typeof progressSchema>;

const contextSchema = z.object({
  operatingModel: z.enum(OPERATING_MODELS),
  avoidedTerms: z.array(z.string()),
  modelAvailable: z.boolean(),
  answers: z.array(z.object({ slide: z.string(), question: z.string(), answer: z.string() })),
});
export type WritingContext = z.infer<typeof contextSchema>;

export const writingCalls = {
  'POST /v1/generation/messaging': {
    summary: 'Write a whole copy from answers, and store nothing. Only a superuser’s prompts, model and plan count',
    body: z.object({
      /** Stored answers, as an object or as JSON, or the summary or its list of `{slide, question, answer}`. */
      answers: answersSchema,
      about: objectSchema.nullish(),
      /** More answers, in the same forms. */
      questions: answersSchema.nullish(),
      style: z.enum(STYLES).nullish(),
      subscription: z.union([objectSchema, z.string()]).nullish(),
      commonPrompt: promptSchema,
      additionalContext: promptSchema,
      refinement1Text: promptSchema,
      refinement2Text: promptSchema,
      /** `composer` asks for no model. */
      aiModel: lineSchema().nullish(),
    }),
    response: generatedSchema,
  },
  'POST /v1/generation/messaging/bio': {
    summary: 'Write a short and a long bio from a person’s details. Only a superuser’s prompt and model count',
    body: z.object({
      name: nameSchema,
      bio: z.union([textSchema(10_000), z.object({ title: textSchema(10_000) })], 'must be a text'),
      /** By the keys of `BIO_FIELDS`. With any of them, `bio` may be empty. */
      bio_fields: z.record(z.string(), lineSchema(1000)).nullish(),
      title: lineSchema().nullish(),
      designations: lineSchema().nullish(),
      firm_name: lineSchema().nullish(),
      operating_model: z.enum(OPERATING_MODELS).nullish(),
      language_to_avoid: textSchema(10_000).nullish(),
      prompt: promptSchema,
      aiModel: lineSchema().nullish(),
    }),
    response: z.object({
      source: z.enum(COPY_SOURCES),
      /** The same as `long`. */
      bio: z.string(),
      short: z.string(),
      long: z.string(),
      notice: z.string().nullable(),
    }),
  },
  'GET /v1/generation/defaults': {
    summary: 'The built-in prompt, and the configured model if there is one',
    response: z.object({ commonPrompt: z.string(), model: z.string().nullable() }),
  },
  'GET /v1/brands/:brandId/writing': {
    summary: 'How far the model is with the boards’ copy',
    response: progressSchema,
  },
  'POST /v1/brands/:brandId/writing': {
    summary: 'Ask the model again for the passages of the boards that it has not written',
    response: progressSchema,
  },
  'GET /v1/brands/:brandId/writing/sources': {
    summary: 'The facts that a brand’s copy is written from, and what was left out of it',
    response: factSheetSchema,
  },
  'GET /v1/brands/:brandId/writing/context': {
    summary: 'The answers and rules that a brand’s copy is written from',
    response: contextSchema,
  },
  'POST /v1/boards/:boardId/copy': {
    summary: 'Replace one passage, which gives a new board',
    body: placeSchema.extend({ text: textSchema(PASSAGE_LIMITS.body).min(1, 'is required') }),
    response: boardSchema,
  },
  'POST /v1/boards/:boardId/copy/rewrite': {
    summary: 'Have one passage rewritten as asked, which gives a new board',
    body: placeSchema.extend({ instruction: lineSchema(300).min(1, 'is required') }),
    response: boardSchema,
  },
  'POST /v1/boards/:boardId/copy/choose': {
    summary: 'Choose between a passage’s present wording and its other one, which gives a new board',
    body: placeSchema.extend({ wording: z.enum(['present', 'other']) }),
    response: boardSchema,
  },
  'POST /v1/facts/proposals': {
    summary: 'Have the model propose further facts from answers, each for the firm to confirm. Nothing is stored',
    body: z.object({ survey_answers: z.string() }),
    response: z.object({
      facts: z.array(factSchema),
      /** Why the model proposed nothing. Null when it answered, and when there is no model. */
      notice: z.string().nullable(),
    }),
  },
} satisfies CallTable;
