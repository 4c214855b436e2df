import { z } from 'zod';
import type { CallTable } from '../call';
import { emailSchema, idSchema, lineSchema, nameSchema, timeSchema } from '../fields';
import { commentSchema } from './brands';
import { linkedBrandSchema } from './launch';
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
  /** Whether the link lay in the outbox, where the provider's superusers could read it, and not in the officer's mail. */
  via_outbox: z.boolean(),
  created_at: timeSchema,
  expires_at: timeSchema,
  state: z.enum(['waiting', 'expired', 'approved', 'returned', 'withdrawn']),
  outcome: outcomeSchema.nullable(),
  /** Whether it concerns the kit that the firm downloads now. */
  is_current: z.boolean(),
});
export type Approval = z.infer<typeof approvalSchema>;

const approvalsSchema = z.object({
  /** Where the current kit stands: the newest decision on it, or else whether a link is out. */
  standing: z.enum(['unsent', 'waiting', 'approved', 'returned']),
  /** Newest first. */
  requests: z.array(approvalSchema),
});
export type Approvals = z.infer<typeof approvalsSchema>;

const officerViewSchema = linkedBrandSchema.extend({
  approval: approvalSchema,
  findings: z.array(recordedFindingSchema),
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
  'GET /v1/compliance/:brandId/requests/:requestId/record': {
    summary: 'One approval record with the files that it covers, as a zip',
    reply: 'file',
  },
  'GET /v1/approve/:token': { summary: 'What a compliance officer is asked to decide on', response: officerViewSchema },
  'POST /v1/approve/:token': {
    summary: 'Approve or return a kit, once',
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
