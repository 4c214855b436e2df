import { z } from 'zod';
import type { CallTable } from '../call';
import { lineSchema } from '../fields';
import { LIMITS } from '../limits';

/** A change to `text.slice(start, end)` that the writer may take or leave. No two overlap. */
export const suggestionSchema = z.object({
  start: z.number(),
  end: z.number(),
  /** The likeliest first. There is at least one. */
  replacements: z.array(z.string()),
  kind: z.enum(['spelling', 'apostrophe', 'shorthand', 'capital', 'grammar']),
  message: z.string(),
  /** Whether the first replacement is beyond doubt, so that it can be accepted unread. */
  certain: z.boolean(),
});
export type Suggestion = z.infer<typeof suggestionSchema>;

export const spellingCalls = {
  'POST /v1/text/suggestions': {
    summary: 'Suggest spelling and grammar, leaving the given names alone. Spans count UTF-16 code units',
    body: z.object({
      // Not cleaned, or the spans would not fit the caller's own text.
      text: z.string().max(LIMITS.proofreadCharacters, `must have at most ${LIMITS.proofreadCharacters} characters`),
      names: z
        .array(lineSchema())
        .max(LIMITS.proofreadNames, `must have at most ${LIMITS.proofreadNames} names`)
        .optional(),
    }),
    response: z.object({ suggestions: z.array(suggestionSchema) }),
  },
} satisfies CallTable;
