import { z } from 'zod';
import type { CallTable } from '../call';
import { idSchema, lineSchema, timeSchema } from '../fields';

/** How much a firm may put into its kit, counting replacements and added files together. */
export const OWN_FILE_LIMITS = { files: 200, bytes: 1024 * 1024 * 1024 } as const;

const assetSchema = z.object({
  /** The same in every kit of a brand. The zip's is `bundle`. */
  id: z.string(),
  label: z.string(),
  type: z.enum(['pdf', 'image', 'office', 'file', 'bundle']),
  /** Where the file lies in the bundle. */
  path: z.string(),
  size: z.number(),
  /** `replaced` and `added` files are the firm's own uploads. */
  origin: z.enum(['generated', 'replaced', 'added']),
  replaceable: z.boolean(),
  /** Of use only beside another file, as a website's style sheet is. */
  supporting: z.boolean(),
  thumbnail: z.string().nullable(),
  download: z.string(),
});
export type Asset = z.infer<typeof assetSchema>;

/** A file that could not be made. A `path` that ends in a slash stands for the rest of that folder. */
const missingFileSchema = assetSchema.pick({ id: true, label: true, path: true });
export type MissingFile = z.infer<typeof missingFileSchema>;

const progressSchema = z.object({ percent: z.number(), step: z.string() });
export type KitProgress = z.infer<typeof progressSchema>;

const heldFilesSchema = z.object({
  /** The brand's current version, which a confirmation names, and its disclosure. */
  version: z.number(),
  disclosure: z.string(),
  files: z.array(
    assetSchema.pick({ id: true, label: true, download: true }).extend({
      filename: z.string(),
      /** What has changed in the generated file since, in words: `phone number`, `disclosure`. */
      causes: z.array(z.string()),
      /** Whether the listed kit, being older, still has it in place of the generated file. */
      in_kit: z.boolean(),
    }),
  ),
});
export type HeldFiles = z.infer<typeof heldFilesSchema>;

const assetListSchema = z.object({
  /** Of the newest kit. `common` lists the newest finished one, so files stay at hand during a render. */
  state: z.enum(['generating', 'ready', 'failed']),
  /** Null unless a worker is at the newest kit. */
  progress: progressSchema.nullable(),
  /** The kit whose files `common` lists. */
  kit: z.object({ id: idSchema, manifest_hash: z.string(), created_at: timeSchema }).nullable(),
  common: z.array(assetSchema),
  /** What that kit lacks. Regenerating tries again. */
  missing: z.array(missingFileSchema),
  /** Replacements of files that have since changed. They stay out of new kits until they are confirmed. */
  held: heldFilesSchema.nullable(),
});
export type AssetList = z.infer<typeof assetListSchema>;

const assetId = lineSchema().min(1, 'is required');
const ownFile = z.object({ url: z.string().max(2000), filename: lineSchema(255).optional() });
export type OwnFile = z.infer<typeof ownFile>;

export const assetCalls = {
  'GET /v1/assets/:brandId': { summary: "A submitted brand's files", response: assetListSchema },
  'POST /v1/assets/:brandId/override': {
    summary: 'Replace one file of the kit with an upload of the same brand',
    body: ownFile.extend({ asset_id: assetId }),
  },
  'POST /v1/assets/:brandId/add': {
    summary: "Add uploads of the same brand to the kit's files",
    body: z.object({ files: z.array(ownFile).min(1, 'is required').max(OWN_FILE_LIMITS.files) }),
  },
  'POST /v1/assets/:brandId/confirm': {
    summary: 'Put a held replacement back, as one that is right for that version. A stale version gives 409',
    body: z.object({ asset_id: assetId, version: z.number().int().min(1) }),
  },
  'POST /v1/assets/:brandId/revert': {
    summary: 'Bring back a replaced file, or remove an added one',
    body: z.object({ asset_id: assetId }),
  },
  'POST /v1/brands/:brandId/regen': { summary: "Render a brand's kit again, keeping the firm's own files" },
  'GET /v1/kits/:kitId/files/:assetId': { summary: 'One file of a kit, or the bundle', reply: 'file' },
  'GET /v1/kits/:kitId/thumbnails/:assetId': { summary: 'A small picture of one file of a kit', reply: 'file' },
} satisfies CallTable;
