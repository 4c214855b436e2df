import { z } from 'zod';
import type { CallTable } from '../call';
import { declarationSchema } from '../declaration';
import { idSchema, lineSchema, nameSchema, timeSchema } from '../fields';
import { LIMITS } from '../limits';

const releaseIdSchema = z.string().regex(/^\w{1,40}$/, "must be a release's id");

export const remoteNameSchema = z
  .string()
  .trim()
  .max(40, 'must have at most 40 characters')
  .regex(/^mfe-[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'must be mfe- and then lower-case words, such as mfe-reports');

const liveRemoteSchema = z.object({
  name: z.string(),
  release: z.string(),
  /** The URL of the release's remoteEntry.js. */
  entry: z.string(),
  declaration: declarationSchema,
  /** The release of the shell that it was checked against. */
  shell: z.string(),
  /** Set when only named firms have been given this release. */
  trial: z.literal(true).optional(),
  /** Set when this browser previews a release in place of the live one. */
  preview: z.literal(true).optional(),
});
export type LiveRemote = z.infer<typeof liveRemoteSchema>;

const failureCauseSchema = z.enum(['failed', 'timed-out', 'crashed']);
export type LoadFailureCause = z.infer<typeof failureCauseSchema>;

const releaseSchema = z.object({
  id: z.string(),
  commit: z.string().nullable(),
  /** Null for a build that came with the server. */
  publisher: z.string().nullable(),
  created_at: timeSchema,
  /** Why it cannot go live: a version that the server lacks, or an address that is taken. */
  mismatches: z.array(z.string()),
  failures: z.array(
    z.object({ cause: failureCauseSchema, count: z.number(), message: z.string(), last_at: timeSchema }),
  ),
});
export type Release = z.infer<typeof releaseSchema>;

const tokenSchema = z.object({
  id: idSchema,
  label: z.string(),
  can_promote: z.boolean(),
  created_at: timeSchema,
  last_used_at: timeSchema.nullable(),
});
export type DeployToken = z.infer<typeof tokenSchema>;

const pointerSchema = z.object({
  name: z.string(),
  /** The live release. Null while an added remote has none. */
  release: z.string().nullable(),
  /** False while the remote follows the build that comes with the server. */
  promoted: z.boolean(),
  can_roll_back: z.boolean(),
  /** Where a rollback would lead. */
  previous: z.string().nullable(),
  /** The release that named firms have in place of the live one. */
  trial: z.object({ release: z.string(), firm_ids: z.array(idSchema) }).nullable(),
});
export type RemotePointer = z.infer<typeof pointerSchema>;

const remoteSchema = pointerSchema.extend({
  /** Part of the product itself, and so never retired. */
  built_in: z.boolean(),
  has_server_build: z.boolean(),
  trial_firms: z.array(z.object({ id: idSchema, name: z.string() })),
  /** The newest, and any older one that is live or next in line. */
  releases: z.array(releaseSchema),
  moves: z.array(z.object({ id: idSchema, summary: z.string(), actor: z.string(), created_at: timeSchema })),
  tokens: z.array(tokenSchema),
});
export type Remote = z.infer<typeof remoteSchema>;

/** Given, the move is refused with 409 unless this release is still the live one. */
const ifLive = { if_live: releaseIdSchema.optional() };

export const remoteCalls = {
  'GET /v1/remotes': { summary: 'Which release of each remote to load', response: z.array(liveRemoteSchema) },
  'POST /v1/remotes': {
    summary: 'Add a remote. It has no release yet',
    body: z.object({ name: remoteNameSchema }),
    response: pointerSchema,
  },
  'GET /v1/remote-pointers': { summary: 'Every remote, with a release or not', response: z.array(pointerSchema) },
  'GET /v1/remotes/:name/pointer': { summary: "A remote's live release and trial", response: pointerSchema },
  'POST /v1/remotes/:name/retire': { summary: 'Take a remote from all users, and revoke its tokens' },
  'GET /v1/remotes/:name': { summary: "A remote's releases, moves and tokens", response: remoteSchema },
  'POST /v1/remotes/:name/releases': {
    summary: 'Publish a build, zipped. It is not live until it is promoted',
    query: z.object({ commit: lineSchema(200).optional() }),
    rawBody: { contentType: 'application/zip', maxBytes: LIMITS.releaseBytes },
    response: z.object({ release: z.string() }),
  },
  'POST /v1/remotes/:name/promote': {
    summary: 'Make a release live. The release `checkout` follows the build that comes with the server',
    body: z.object({
      release: releaseIdSchema,
      /** Each an id or a whole name. Given, the release goes to these firms alone, as a trial. */
      firms: z.array(nameSchema).min(1, 'must name a firm').max(LIMITS.trialFirms).optional(),
      ...ifLive,
    }),
    response: pointerSchema,
  },
  'POST /v1/remotes/:name/rollback': {
    summary: 'End the trial, or with none, or with the live release in `if_live`, undo the last promotion',
    body: z.object(ifLive),
    response: pointerSchema,
  },
  'POST /v1/remotes/:name/preview': {
    summary: 'Load a release in this browser only',
    body: z.object({ release: releaseIdSchema }),
  },
  'POST /v1/remote-previews/end': { summary: 'Return this browser to the live releases' },
  'POST /v1/remotes/:name/tokens': {
    summary: 'Make a deploy token for one remote. It is shown only this once',
    body: z.object({ label: nameSchema, can_promote: z.boolean().default(true) }),
    response: tokenSchema.extend({ token: z.string() }),
  },
  'POST /v1/remotes/:name/tokens/:tokenId/revoke': { summary: 'Revoke a deploy token' },
  'POST /v1/remotes/:name/failures': {
    summary: 'Report that a browser could not load or run a release',
    body: z.object({ release: releaseIdSchema, cause: failureCauseSchema, message: lineSchema(300) }),
  },
} satisfies CallTable;
