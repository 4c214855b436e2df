import { z } from 'zod';
import type { CallTable } from '../call';
import { timeSchema } from '../fields';

const erasedSchema = z.object({
  survey_answers: z.string(),
  currentSlide: z.string().nullable(),
  erased_at: timeSchema,
});

export const answerCalls = {
  'GET /v1/brands/:brandId/erased-answers': {
    summary: 'What the last restart erased, and earlier ones, newest first. Saving one again undoes that restart',
    response: z.object({ erased: erasedSchema.nullable(), earlier: z.array(erasedSchema) }),
  },
} satisfies CallTable;
