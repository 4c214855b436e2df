import { z } from 'zod';
import type { CallTable } from '../call';
import { idSchema, lineSchema, nameSchema, timeSchema } from '../fields';
import { messagingSchema } from '../messaging';
import { styleguideSchema } from '../styleguide';
import { STANDINGS } from '../vocabulary';
import { OWN_FILE_LIMITS } from './assets';

export const standingSchema = z.enum(STANDINGS);

const linkedFileSchema = z.object({ label: z.string(), path: z.string(), size: z.number(), download: z.string() });
export type LinkedFile = z.infer<typeof linkedFileSchema>;

/** A brand as someone without an account sees it. Every URL in it is good for as long as their link is. */
export const linkedBrandSchema = z.object({
  styleguide: styleguideSchema,
  messaging: messagingSchema,
  files: z.array(linkedFileSchema),
  /** All of `files` as one zip. Null when there are none. */
  bundle: z.string().nullable(),
});
export type LinkedBrand = z.infer<typeof linkedBrandSchema>;

const kitStatusSchema = z.object({ version: z.number(), standing: standingSchema, is_draft: z.boolean() });

const sharedBrandSchema = linkedBrandSchema.extend({
  ...kitStatusSchema.shape,
  /** Whether the files of a newer version are still to come. */
  is_updating: z.boolean(),
  /** The labels of files that the firm replaced, and did not choose for this link. */
  withheld: z.array(z.string()),
  expires_at: timeSchema,
});
export type SharedBrand = z.infer<typeof sharedBrandSchema>;

const outgoingKitSchema = kitStatusSchema.extend({
  /** False when the firm has a newer kit than the last approved one. */
  is_newest: z.boolean(),
  /** The replaced and added files that a link can be given. */
  own_files: z.array(z.object({ id: z.string(), label: z.string(), path: z.string() })),
});
export type OutgoingKitSummary = z.infer<typeof outgoingKitSchema>;

const shareLinkSchema = z.object({
  id: idSchema,
  label: z.string(),
  /** The ids of the firm's own files that it holds. */
  own_files: z.array(z.string()),
  created_at: timeSchema,
  opened_at: timeSchema.nullable(),
  expires_at: timeSchema,
  is_expired: z.boolean(),
});
export type ShareLink = z.infer<typeof shareLinkSchema>;

const partnersSchema = z.object({
  /** The first is written to and the second has a form. Where that is not set, the provider makes the introduction. */
  website: z.array(z.object({ name: z.string(), email: z.string().nullable(), form_url: z.string().nullable() })),
  launch: z.object({ name: z.string(), url: z.string().nullable() }),
});
export type Partners = z.infer<typeof partnersSchema>;

const canvaUploadSchema = z.object({
  state: z.enum(['running', 'done', 'failed']),
  uploaded: z.number(),
  total: z.number(),
  /** Why it failed. */
  message: z.string().nullable(),
});
export type CanvaUpload = z.infer<typeof canvaUploadSchema>;

export const launchCalls = {
  'GET /v1/partners': { summary: 'The website and launch partners', response: partnersSchema },
  'POST /v1/brands/:brandId/setprovider': {
    summary: "Record who builds the website: a partner's name, or any other",
    body: z.object({ provider: nameSchema }),
    response: z.object({ provider: z.string() }),
  },

  'GET /v1/brands/:brandId/outgoing-kit': {
    summary: 'The kit that vendors and Canva get: the last approved one, or else the newest',
    response: outgoingKitSchema,
  },
  'GET /v1/brands/:brandId/shares': {
    summary: "A brand's vendor links, the expired ones too",
    response: z.array(shareLinkSchema),
  },
  'POST /v1/brands/:brandId/shares': {
    summary: 'Make a read-only link for a vendor. Its url is given once',
    body: z.object({
      label: nameSchema,
      own_files: z
        .array(lineSchema())
        .max(2 * OWN_FILE_LIMITS.files)
        .default([]),
    }),
    response: shareLinkSchema.extend({ url: z.string() }),
  },
  'POST /v1/brands/:brandId/shares/:shareId/revoke': { summary: 'End a vendor link' },
  'GET /v1/share/:token': {
    summary: 'The outgoing kit, for a vendor. It has no files while it stands returned',
    response: sharedBrandSchema,
  },
  'GET /v1/share/:token/pictures/:name': { summary: 'A picture of a shared brand', reply: 'file' },
  'GET /v1/share/:token/files/:assetId': { summary: 'A file of a shared brand, or the bundle', reply: 'file' },

  'GET /v1/canva': {
    summary: 'Whether Canva is set up here, and whether the caller has connected an account',
    response: z.object({ available: z.boolean(), connected: z.boolean() }),
  },
  'POST /v1/canva/authorize': {
    summary: "Begin to connect the caller's Canva account. brand_id is handed back afterwards",
    body: z.object({ brand_id: idSchema.optional() }),
    response: z.object({ url: z.string() }),
  },
  'POST /v1/canva/connect': {
    summary: 'Finish connecting, with what Canva sent to /canva-auth',
    body: z.object({ code: z.string().min(1).max(8000), state: z.string().min(1).max(200) }),
    response: z.object({ brand_id: idSchema.nullable() }),
  },
  'POST /v1/canva/disconnect': {
    summary: "Forget the caller's Canva account. revoked says whether Canva confirmed it",
    response: z.object({ revoked: z.boolean() }),
  },
  'POST /v1/brands/:brandId/canva': {
    summary: "Upload a brand's logos to the caller's Canva account",
    response: canvaUploadSchema,
  },
  'GET /v1/brands/:brandId/canva': {
    summary: "The caller's last upload of this brand to Canva",
    response: canvaUploadSchema.nullable(),
  },
} satisfies CallTable;
