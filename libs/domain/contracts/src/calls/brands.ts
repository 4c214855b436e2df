import { z } from 'zod';
import type { CallTable } from '../call';
import { idSchema, lineSchema, pageQuerySchema, textSchema, timeSchema } from '../fields';
import { LIMITS } from '../limits';
import { messagingSchema } from '../messaging';
import { hexSchema, styleguideSchema } from '../styleguide';
import { BRAND_ACTS, BRAND_STATUSES } from '../vocabulary';
import { userSchema } from './users';

export const brandSummarySchema = z.object({
  id: idSchema,
  org_id: idSchema,
  org_name: z.string(),
  /** The submitted brand's name, or else the firm's. */
  name: z.string(),
  /** To show, and to filter by. What can be done is in `acts`. */
  status: z.enum(BRAND_STATUSES),
  /** What the caller may do with it now. */
  acts: z.array(z.enum(BRAND_ACTS)),
  /** Its kit is a draft, which the experts have yet to publish. */
  is_draft: z.boolean(),
  has_boards: z.boolean(),
  /** What a list shows of a submitted brand. */
  preview: z
    .object({ logo: z.string(), ground: hexSchema, colors: z.array(hexSchema), tagline: z.string() })
    .nullable(),
  created_at: timeSchema,
  updated_at: timeSchema,
  submitted_at: timeSchema.nullable(),
});
export type BrandSummary = z.infer<typeof brandSummarySchema>;

export const commentSchema = textSchema(LIMITS.commentCharacters);

/** `take_look_at` and `keep` are the finalize modal's two questions; any other key is a section of the board. */
const feedbackSchema = z
  .record(lineSchema(60), commentSchema)
  .refine((comments) => Object.keys(comments).length <= 50, 'must have at most 50 comments');

const revisionStatusSchema = z.object({ cycle: z.number(), type: z.enum(['user', 'expert']), comments: z.string() });
export type RevisionStatus = z.infer<typeof revisionStatusSchema>;

export const brandSchema = brandSummarySchema.extend({
  /** Rises with every save of the answers. */
  revision: z.number(),
  /** The caller's own place in the questionnaire, until Submit. */
  progress: z
    .object({
      slide: z.string().nullable(),
      /** The last revision that each of their latest tabs wrote. */
      tabs: z.record(z.string(), z.number()),
      /** The latest, whoever made it. */
      restart: z.object({ revision: z.number(), by: z.string() }).nullable(),
    })
    .optional(),
  /** The number of the current version, or 0 before Submit. */
  version: z.number(),
  team: z.array(userSchema),
  /** A JSON object, which includes `currentSlide`, `board_attributes`, `board_previews` and `messaging_preview`. */
  survey_answers: z.string(),
  styleguide: styleguideSchema.nullable(),
  messaging: messagingSchema.nullable(),
  revision_status: revisionStatusSchema.nullable(),
  feedback: z.record(z.string(), z.string()),
  /** Who the firm chose to build its website. */
  provider: z.string().nullish(),
});
export type Brand = z.infer<typeof brandSchema>;

export const brandCalls = {
  'GET /v1/brands/list': {
    summary: 'The brands that the caller can see',
    query: pageQuerySchema.extend({
      status: z.enum(BRAND_STATUSES).optional(),
      org_id: idSchema.optional(),
      sort: z.enum(['newest', 'oldest']).default('newest'),
    }),
    response: brandSummarySchema,
    reply: 'page',
  },
  'POST /v1/brands/start': { summary: "The caller's firm's active brand, made if it has none", response: brandSchema },
  'POST /v1/brands/create': {
    summary: 'Start a further brand for a firm',
    body: z.object({ org_id: idSchema }),
    response: brandSchema,
  },
  'GET /v1/brands/:brandId': { summary: 'A brand', response: brandSchema },
  'POST /v1/brands/:brandId': {
    summary: 'Save the answers. A stale base_revision gives 409',
    body: z.object({
      survey_answers: z.string(),
      currentSlide: lineSchema(100).optional(),
      base_revision: z.int32().min(0).optional(),
      tab: z
        .string()
        .regex(/^[a-z\d-]{1,40}$/, 'must be up to 40 small letters, digits and hyphens')
        .optional(),
    }),
    response: z.object({ revision: z.number() }),
  },
  'POST /v1/brands/:brandId/submit': {
    summary: 'Submit a stored board. Only feedback and comments are read from styleboard',
    body: z.object({
      board_id: idSchema.optional(),
      attribute: lineSchema(40).optional(),
      survey_answers: z.string().optional(),
      styleboard: z
        .object({
          feedback: feedbackSchema.nullish(),
          revision_status: z.object({ comments: commentSchema.nullish() }).nullish(),
        })
        .optional(),
    }),
    response: brandSchema,
  },
} satisfies CallTable;
