import { z } from 'zod';
import type { CallTable } from '../call';
import { idSchema, lineSchema, pageQuerySchema, textSchema, timeSchema } from '../fields';
import { brandSchema, brandSummarySchema, commentSchema } from './brands';
import { findingSchema } from './check';

const queuedBrandSchema = brandSummarySchema.extend({ waiting_since: timeSchema, cycle: z.number() });
export type QueuedBrand = z.infer<typeof queuedBrandSchema>;

/** A passage's id, or that of a detail such as `styleguide.people.PERSON_ID.title`, and where it stood at the time. */
const place = { passage_id: z.string(), path: z.string() };

/** Why a blocking finding was published all the same. `quote` is the wording at fault. */
const findingOverrideSchema = z.object({ ...place, rule: z.string(), quote: z.string(), reason: z.string() });
export type FindingOverride = z.infer<typeof findingOverrideSchema>;

/** A finding in one passage of a brand, with the reason for publishing it if one is on record. */
export const reviewFindingSchema = findingSchema.extend({
  ...place,
  label: z.string(),
  text: z.string(),
  quote: z.string(),
  reason: z.string().nullable(),
});
export type ReviewFinding = z.infer<typeof reviewFindingSchema>;

/** An approval's record is never altered, so one that is older than passages' ids has none. */
export const recordedFindingSchema = reviewFindingSchema.partial({ passage_id: true });
export type RecordedFinding = z.infer<typeof recordedFindingSchema>;

/** `before` and `after` hold one text, or colours as `#rrggbb`, or the URLs of pictures. Either may be empty. */
export const brandChangeSchema = z.object({
  label: z.string(),
  kind: z.enum(['text', 'colors', 'pictures']),
  before: z.array(z.string()),
  after: z.array(z.string()),
  /** With `path`, set for a change of the copy. */
  passage_id: z.string().optional(),
  path: z.string().optional(),
});
export type BrandChange = z.infer<typeof brandChangeSchema>;

const remarkSchema = z.object({ author: z.string(), comments: z.string(), cycle: z.number(), created_at: timeSchema });

/** What the firm said on submitting, or in a request for changes. `feedback` is by section of the board. */
const reviewRoundSchema = remarkSchema.extend({ feedback: z.record(z.string(), z.string()) });
export type ReviewRound = z.infer<typeof reviewRoundSchema>;

const brandVersionSchema = remarkSchema.extend({
  id: idSchema,
  number: z.number(),
  /** `update`: made outside the review, as when a parent firm changes its rules. */
  origin: z.enum(['submit', 'publish', 'details', 'update']),
  /** From the version before. */
  changes: z.array(brandChangeSchema),
  overrides: z.array(findingOverrideSchema),
  /** The zip of its newest finished kit. */
  download: z.string().nullable(),
});
export type BrandVersion = z.infer<typeof brandVersionSchema>;

const draftReviewSchema = z.object({ findings: z.array(reviewFindingSchema), changes: z.array(brandChangeSchema) });
export type DraftReview = z.infer<typeof draftReviewSchema>;

const givenReasonSchema = z
  .object({
    passage_id: lineSchema().optional(),
    path: lineSchema().optional(),
    rule: lineSchema(),
    quote: z.string().max(5000),
    reason: textSchema(2000),
  })
  .refine(({ passage_id: id, path }) => id || path, 'must have a passage_id or a path');

export const studioCalls = {
  'GET /v1/review': {
    summary: 'The brands that wait for the caller to review them, longest wait first',
    query: pageQuerySchema,
    response: queuedBrandSchema,
    reply: 'page',
  },
  'GET /v1/brands/:brandId/rounds': {
    summary: 'What the firm asked for in each round of review, newest first',
    response: z.array(reviewRoundSchema),
  },
  'GET /v1/boards/:boardId/review': {
    summary: "A draft's findings, and how it differs from the brand's current version",
    response: draftReviewSchema,
  },
  'POST /v1/brands/:brandId/publish': {
    summary: "Deliver the experts' draft. Each blocking finding needs a reason, and a stale board_id gives 409",
    body: z.object({
      board_id: idSchema,
      comments: commentSchema.default(''),
      overrides: z.array(givenReasonSchema).max(500).default([]),
    }),
    response: brandSchema,
  },
  'POST /v1/brands/:brandId/request-changes': {
    summary: 'Send a delivered brand back to the experts',
    body: z.object({ comments: commentSchema.min(1, 'is required') }),
    response: brandSchema,
  },
  'GET /v1/brands/:brandId/versions': {
    summary: "A brand's versions and what each changed, newest first. q searches their comments",
    query: pageQuerySchema,
    response: brandVersionSchema,
    reply: 'page',
  },
} satisfies CallTable;
