import { z } from 'zod';
import type { CallTable } from '../call';

const link = z.string().nullable();

const publicConfigSchema = z.object({
  providerName: z.string(),
  tenants: z.array(z.object({ slug: z.string() })),
  /** A link that is not set is not shown. */
  links: z.object({ support: link, terms: link, privacy: link, contact: link }),
  /** False without a mail server, when every message stays in the outbox. */
  sendsMail: z.boolean(),
  stripePublishableKey: z.string().nullable(),
});
export type PublicConfig = z.infer<typeof publicConfigSchema>;

export const systemCalls = {
  'GET /health/live': { summary: 'Whether the process answers' },
  'GET /health/ready': { summary: 'Whether the product can be used' },
  'GET /openapi.json': { summary: 'This document', reply: 'file' },
  'GET /v1/config': { summary: 'What the shell needs before anyone signs in', response: publicConfigSchema },
} satisfies CallTable;
