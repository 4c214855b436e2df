import { z } from 'zod';
import type { CallTable } from '../call';
import { factSheetSchema } from '../facts';
import { idSchema } from '../fields';

export const factCalls = {
  'POST /v1/facts': {
    summary: 'The facts read from a set of answers, with the corrections that they hold. Nothing is stored',
    body: z.object({ survey_answers: z.string(), brand_id: idSchema.nullish() }),
    response: factSheetSchema,
  },
} satisfies CallTable;
