import { z } from 'zod';
import type { CallTable } from '../call';
import { emailSchema, idSchema, nameSchema, newPasswordSchema } from '../fields';
import { LIMITS } from '../limits';
import { ROLES } from '../roles';
import { mailOutlookSchema } from './mail';

const sessionUserSchema = z.object({
  id: idSchema,
  name: z.string(),
  email: z.string(),
  type: z.enum(ROLES),
  org_id: idSchema,
  impersonating: z.boolean(),
});
export type SessionUser = z.infer<typeof sessionUserSchema>;

const invitedSchema = z.object({ email: z.string(), name: z.string() });

export const authCalls = {
  'GET /auth/user': { summary: 'The signed-in user', response: sessionUserSchema, reply: 'flat' },
  'POST /auth/login': {
    summary: 'Sign in',
    body: z.object({ email: emailSchema, password: z.string().min(1, 'is required').max(LIMITS.passwordMaximum) }),
    response: sessionUserSchema,
  },
  'POST /auth/register': {
    summary: 'Accept an invite and sign in',
    body: z.object({
      invite_id: z.string().max(200),
      email: emailSchema,
      name: nameSchema,
      password: newPasswordSchema,
    }),
    response: sessionUserSchema,
  },
  'POST /auth/logout': { summary: 'Sign out' },
  'POST /auth/impersonate': {
    summary: 'Act as another user for up to an hour, or stop with null',
    body: z.object({ user_id: idSchema.nullable() }),
  },
  'POST /v1/users/reset': {
    summary: 'Mail a reset link. The reply is the same whether or not the address is known',
    body: z.object({ email: emailSchema }),
    response: z.object({ delivery: mailOutlookSchema }),
  },
  'POST /auth/reset': {
    summary: 'Set a new password from a reset link, which ends every sign-in',
    body: z.object({ token: z.string().max(200), password: newPasswordSchema }),
  },
  'GET /v1/resets/:token': { summary: 'Whom a reset link is for, while it is good', response: invitedSchema },
  'GET /v1/invites/:token': { summary: 'Whom an invite is for', response: invitedSchema },
} satisfies CallTable;
