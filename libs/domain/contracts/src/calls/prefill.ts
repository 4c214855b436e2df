import { z } from 'zod';
import type { CallTable } from '../call';
import { idSchema, lineSchema, textSchema } from '../fields';
import { LIMITS } from '../limits';

const suggestedPersonSchema = z.object({
  name: z.string(),
  title: z.string(),
  designations: z.string(),
  email: z.string(),
  phone: z.string(),
  bio: z.string(),
});
/** What a source does not say of them is empty. */
export type SuggestedPerson = z.infer<typeof suggestedPersonSchema>;

const prefillSuggestionSchema = z.object({
  slide: z.string(),
  /** Which of the slide's fields, such as `phone`, `people` or `linkedin`. Empty where it has only one. */
  field: z.string(),
  /** Text, the key of an option, a person, or for a logo a `data:` address. */
  value: z.union([z.string(), suggestedPersonSchema]),
  /** The words of the source that say so, with " … " for a gap. */
  quote: z.string(),
  /** The address of the page that holds the quote. Empty for a text or a file. */
  page: z.string(),
});
/** One answer, or part of one, that a firm's own material gives. */
export type PrefillSuggestion = z.infer<typeof prefillSuggestionSchema>;

export const prefillCalls = {
  'GET /v1/prefill': {
    summary: 'Whether this installation reads websites',
    response: z.object({ websites: z.boolean() }),
  },
  'POST /v1/brands/:brandId/prefill': {
    summary: "Suggest answers from a text, a PDF or Word upload, or the firm's website. It changes no answer",
    body: z
      .object({
        text: textSchema(LIMITS.sourceCharacters).min(1, 'is empty').optional(),
        url: lineSchema(2000).min(1, 'is empty').optional(),
        upload_id: idSchema.optional(),
      })
      .refine((body) => Object.keys(body).length === 1, 'must have exactly one of text, url and upload_id'),
    response: z.object({
      suggestions: z.array(prefillSuggestionSchema),
      /** What was left unread, in words. */
      notices: z.array(z.string()),
    }),
  },
} satisfies CallTable;
