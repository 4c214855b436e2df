import { z } from 'zod';
import type { CallTable } from '../call';
import { emailSchema, idSchema, lineSchema, nameSchema, timeSchema } from '../fields';
import { commentSchema } from './brands';
import { linkedBrandSchema, standingSchema } from './launch';
import { deliverySchema } from './mail';
import { recordedFindingSchema } from './studio';

const outcomeSchema = z.object({
  /** `withdrawn`: the firm took the link back, or sent a new one, before any decision. */
  decision: z.enum(['approved', 'returned', 'withdrawn']),
  name: z.string(),
  title: z.string(),
  comments: z.string(),
  /** The account that the deciding browser was signed in to, if any. */
  signed_in_as: z.string().nullable(),
  created_at: timeSchema,
});
export type ApprovalOutcome = z.infer<typeof outcomeSchema>;

const approvalSchema = z.object({
  id: idSchema,
  firm_name: z.string(),
  kit_id: idSchema,
  version: z.number(),
  /** Whether the kit was still with the experts when it was sent. */
  is_draft: z.boolean(),
  manifest_hash: z.string(),
  sent_to: z.string(),
  sent_by: z.string(),
  message: z.string(),
  /** What has become of the mail. Only `sent` means that a mail server took it. */
  delivery: deliverySchema,
  /** Whether the link was kept in the outbox for want of a mail server, or a superuser was shown it there. */
  via_outbox: z.boolean(),
  created_at: timeSchema,
  expires_at: timeSchema,
  state: z.enum(['waiting', 'expired', 'approved', 'self-approved', 'returned', 'withdrawn']),
  outcome: outcomeSchema.nullable(),
  /** Of a return: who ended it. Until then it stands. */
  lift: z.object({ by: z.string(), reason: z.string(), created_at: timeSchema }).nullable(),
  /** Of an approval: the return that keeps it from counting. */
  overruled_by: z.object({ name: z.string(), created_at: timeSchema }).nullable(),
  /** Whether it concerns the kit that the firm downloads now. */
  is_current: z.boolean(),
});
export type Approval = z.infer<typeof approvalSchema>;

const approvalsSchema = z.object({
  /** Of the current kit. */
  standing: standingSchema,
  /** Newest first. */
  requests: z.array(approvalSchema),
});
export type Approvals = z.infer<typeof approvalsSchema>;

const officerViewSchema = linkedBrandSchema.extend({
  approval: approvalSchema,
  findings: z.array(recordedFindingSchema),
  /** The brand's returns that still stand. `may_lift`: an approval on this link ends it. */
  open_returns: z.array(
    outcomeSchema
      .pick({ name: true, comments: true, created_at: true })
      .extend({ version: z.number(), may_lift: z.boolean() }),
  ),
  /** Why this link cannot approve now, if so. */
  obstacle: z.string().nullable(),
  /** Whether an approval would be recorded as self-approved, whatever name is given. */
  is_own_kit: z.boolean(),
  packet: z.string(),
  record: z.string(),
});
export type OfficerView = z.infer<typeof officerViewSchema>;

export const approvalCalls = {
  'POST /v1/compliance/:brandId': {
    summary: "Mail a compliance officer the current kit's packet, and a link on which to decide",
    body: z.object({ email: emailSchema, message: commentSchema.default('') }),
    response: approvalSchema,
  },
  'GET /v1/compliance/:brandId': { summary: "A brand's approval records", response: approvalsSchema },
  'POST /v1/compliance/:brandId/requests/:requestId/withdraw': { summary: 'Take back a link that is undecided' },
  'POST /v1/compliance/:brandId/requests/:requestId/lift': {
    summary: "End an officer's return, as the parent's owner or a superuser. It approves nothing",
    body: z.object({ reason: commentSchema.min(1, 'is required') }),
    response: approvalSchema,
  },
  'GET /v1/compliance/:brandId/requests/:requestId/record': {
    summary: 'One approval record with the files that it covers, as a zip',
    reply: 'file',
  },
  'GET /v1/approve/:token': { summary: 'What a compliance officer is asked to decide on', response: officerViewSchema },
  'POST /v1/approve/:token': {
    summary: "Approve or return a kit, once. Approving gives 409 while another's return stands",
    body: z
      .object({
        decision: z.enum(['approved', 'returned']),
        name: nameSchema,
        title: lineSchema().default(''),
        comments: commentSchema.default(''),
      })
      .refine(({ decision, comments }) => decision === 'approved' || comments !== '', {
        path: ['comments'],
        error: 'must say what to change',
      }),
    response: approvalSchema,
  },
  'GET /v1/approve/:token/pictures/:name': { summary: 'A picture of the brand under review', reply: 'file' },
  'GET /v1/approve/:token/files/:assetId': { summary: 'A file of the kit under review', reply: 'file' },
  'GET /v1/approve/:token/record': { summary: "The officer's copy of the record and its files", reply: 'file' },
} satisfies CallTable;
