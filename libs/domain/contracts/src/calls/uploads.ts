import { z } from 'zod';
import type { CallTable } from '../call';
import { idSchema, lineSchema } from '../fields';
import { LIMITS } from '../limits';
import { regionSchema } from '../styleguide';

const purposeSchema = z.enum(['logo', 'avatar', 'asset', 'source']);
export type UploadPurpose = z.infer<typeof purposeSchema>;

const uploadSchema = z.object({
  id: idSchema,
  /** Safe to show: for an SVG, a large PNG. */
  url: z.string(),
  file: z.string(),
  /** The ground on which a picture is visible. */
  ground: z.enum(['light', 'dark']),
});
export type Upload = z.infer<typeof uploadSchema>;

const logoStateSchema = uploadSchema.pick({ ground: true }).extend({
  width: z.number(),
  height: z.number(),
  /** Why the firm should replace a file that would be refused today. It completes "This file …". */
  fault: z.string().nullable(),
  /** Null for a logo that came on no plain white ground. */
  white_ground: z.enum(['kept', 'lifted']).nullable(),
  mark: regionSchema.nullable(),
  suggested_mark: regionSchema.nullable(),
});
export type LogoState = z.infer<typeof logoStateSchema>;

export const uploadCalls = {
  'POST /v1/uploads': {
    summary: 'Ask to upload a file',
    body: z.object({
      brand_id: idSchema,
      purpose: purposeSchema,
      filename: lineSchema(255).min(1, 'is required'),
      content_type: lineSchema(200),
      size: z.int().min(1, 'must be above 0: the file is empty'),
    }),
    response: z.object({ id: idSchema, put_url: z.string() }),
  },
  'PUT /v1/uploads/:uploadId/content': {
    summary: "Send a file's bytes. This is the put_url, which its token authorises",
    query: z.object({ token: z.string().max(200) }),
    rawBody: { contentType: 'application/octet-stream', maxBytes: LIMITS.assetBytes },
  },
  'POST /v1/uploads/:uploadId/complete': { summary: 'Check an uploaded file by its content', response: uploadSchema },
  'GET /v1/uploads/:uploadId/logo': { summary: 'What can be done for an uploaded logo', response: logoStateSchema },
  'POST /v1/uploads/:uploadId/logo': {
    summary: 'Lift a logo’s white ground, or choose the part that is its mark. The result is a new upload',
    body: z.object({ lift_ground: z.boolean().optional(), mark: regionSchema.nullable().optional() }),
    response: uploadSchema,
  },
  'GET /v1/uploads/:uploadId/file': { summary: 'An upload, in the form that is safe to show', reply: 'file' },
  'GET /v1/uploads/:uploadId/file.png': { summary: 'An uploaded picture as a PNG', reply: 'file' },
  'GET /v1/uploads/:uploadId/file.jpg': { summary: 'An uploaded picture as a JPEG, on its ground', reply: 'file' },
  'GET /v1/uploads/:uploadId/original': { summary: 'An upload as it was supplied', reply: 'file' },
} satisfies CallTable;
