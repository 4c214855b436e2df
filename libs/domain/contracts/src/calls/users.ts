import { z } from 'zod';
import type { CallTable } from '../call';
import { emailSchema, idSchema, nameSchema, newPasswordSchema, pageQuerySchema } from '../fields';
import { LIMITS } from '../limits';
import { ROLES } from '../roles';
import { sortSchema } from '../sorts';

export const userSchema = z.object({
  id: idSchema,
  org_id: idSchema,
  name: z.string(),
  email: z.string(),
  type: z.enum(ROLES),
  status: z.enum(['invited', 'active', 'deactivated']),
  /** In lists of members and of clients: whether the mail with their open invite could not be sent. */
  invite_failed: z.boolean().optional(),
});
export type User = z.infer<typeof userSchema>;

const invitedUserSchema = userSchema.extend({ invite_id: z.string() });
const perhapsInvitedSchema = userSchema.extend({ invite_id: z.string().nullable() });
const currentPassword = z.string().max(LIMITS.passwordMaximum);

export const userCalls = {
  'GET /v1/orgs/:orgId/users': {
    summary: "A firm's members",
    query: pageQuerySchema.extend({ sort: sortSchema.default('oldest') }),
    response: userSchema,
    reply: 'page',
  },
  'POST /v1/orgs/:orgId/users': {
    summary: 'Invite someone into a firm',
    body: z.object({ type: z.enum(ROLES), name: nameSchema, email: emailSchema }),
    response: invitedUserSchema,
  },
  'GET /v1/users/:userId': { summary: 'A user', response: userSchema },
  'POST /v1/users/:userId': {
    summary:
      'Change a user. Only its holder changes a registered address, with their password. A new address for someone invited gets a new invite',
    body: z.object({
      name: nameSchema.optional(),
      email: emailSchema.optional(),
      type: z.enum(ROLES).optional(),
      current_password: currentPassword.optional(),
    }),
    response: perhapsInvitedSchema,
  },
  'POST /v1/users/:userId/invite': {
    summary: 'Make and mail a new invite link, which revokes the old one',
    response: invitedUserSchema,
  },
  'POST /v1/users/:userId/deactivate': { summary: 'Deactivate a user and end their sign-ins', response: userSchema },
  'POST /v1/users/:userId/reactivate': {
    summary: 'Give a deactivated user a seat again. One who never registered gets a new invite',
    response: perhapsInvitedSchema,
  },
  'POST /v1/users/:userId/revoke': { summary: 'Withdraw an invite, which frees its seat and its address' },
  'POST /auth/password': {
    summary: "Change one's own password, which ends every other sign-in",
    body: z.object({ current_password: currentPassword, password: newPasswordSchema }),
  },
} satisfies CallTable;
