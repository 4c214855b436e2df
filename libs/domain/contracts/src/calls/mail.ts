import { z } from 'zod';
import type { CallTable } from '../call';
import { flagSchema, idSchema, pageQuerySchema, timeSchema } from '../fields';

/** What became of a message. `kept`: no mail server is set. `sent`: the server took it. */
export const deliverySchema = z.enum(['kept', 'queued', 'sent', 'failed']);
export type Delivery = z.infer<typeof deliverySchema>;

/** What awaits a new message. `delayed`: the server is away or refuses our sign-in, and will be tried again. */
export const mailOutlookSchema = z.enum(['kept', 'queued', 'delayed']);
export type MailOutlook = z.infer<typeof mailOutlookSchema>;

const outboxMessageSchema = z.object({
  id: idSchema,
  to: z.string(),
  template: z.string(),
  subject: z.string(),
  /** A `sent` message no longer has its text, which may hold a live link. */
  delivery: deliverySchema,
  /** Why the last try to send it failed. */
  failure: z.string().nullable(),
  /** Whether its text holds an invite, reset or approval link, whose showing is audited. */
  has_link: z.boolean(),
  html: z.string(),
  text: z.string(),
  attachments: z.array(z.object({ filename: z.string(), url: z.string() })),
  created_at: timeSchema,
});
export type OutboxMessage = z.infer<typeof outboxMessageSchema>;

const mailSampleSchema = z.object({ template: z.string(), subject: z.string(), text: z.string(), url: z.string() });
export type MailSample = z.infer<typeof mailSampleSchema>;

export const mailCalls = {
  'GET /v1/outbox': {
    summary:
      'All mail and what became of it, newest first. Each link that it gives is audited; headers_only gives none',
    query: pageQuerySchema.extend({ headers_only: flagSchema }),
    response: outboxMessageSchema,
    reply: 'page',
  },
  'GET /v1/outbox/:message': {
    summary: 'A message. The showing of its link is audited',
    response: outboxMessageSchema,
  },
  'POST /v1/outbox/:message/send': {
    summary: 'Send a failed message again, or one that was kept for want of a server',
  },
  'POST /v1/outbox/send-failed': {
    summary: 'Send every failed message again, but for those whose link no longer works',
    response: z.object({ queued: z.number() }),
  },
  'GET /v1/outbox/:message/html': { summary: 'A message as a sandboxed page, to be framed', reply: 'file' },
  'GET /v1/outbox/:message/attachments/:position': { summary: "One of a message's attachments", reply: 'file' },
  'GET /v1/mail-samples': { summary: 'Each kind of message, with made-up facts', response: z.array(mailSampleSchema) },
  'GET /v1/mail-samples/:position/html': { summary: 'A sample as a sandboxed page, to be framed', reply: 'file' },
} satisfies CallTable;
