import { z } from 'zod';
import type { CallTable } from '../call';
import { idSchema, lineSchema } from '../fields';
import { messagingSchema } from '../messaging';
import { styleguideSchema } from '../styleguide';
import { ATTRIBUTES, COLOR_KEYS } from '../vocabulary';
import { logoDesignSchema } from './workshop';

export const boardSchema = z.object({
  id: idSchema,
  brandId: idSchema,
  /** The board that an undo returns to. */
  parentId: idSchema.nullable(),
  /** The board that stood here before this one's set of three was asked for. */
  previousId: idSchema.nullable(),
  attribute: z.enum(ATTRIBUTES),
  styleguide: styleguideSchema,
  messaging: messagingSchema,
  /** What this look shares with the submitted brand of another client of the same parent firm. */
  clashes: z.array(z.string()),
});
export type Board = z.infer<typeof boardSchema>;

const boardsSchema = z.object({ boards: z.array(boardSchema) });

export const seedSchema = z.union([z.number(), lineSchema(100)], 'must be a number or a short text');

const typedColorSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#?([\da-f]{3}){1,2}$/, 'must be a color written as #rrggbb')
  .overwrite((typed) => typed.replace(/^#?/, '#').replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'));

const linkSchema = z.string().max(2000);

const boardEditSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('shuffle'), part: z.enum(['logo', 'palette', 'fonts', 'pattern', 'images']) }),
  z.object({ kind: z.literal('color'), key: z.enum(COLOR_KEYS), hex: typedColorSchema }),
  z.object({ kind: z.literal('logo'), index: z.int().min(0) }),
  z.object({ kind: z.literal('draw-logo'), design: logoDesignSchema }),
  z.object({ kind: z.literal('pairing'), pairing: lineSchema() }),
  z.object({ kind: z.literal('images'), urls: z.array(linkSchema).max(9, 'must name at most 9 images') }),
  z.object({ kind: z.literal('replace-logo'), url: linkSchema }),
]);
export type BoardEdit = z.infer<typeof boardEditSchema>;

export const boardCalls = {
  'POST /v1/brands/:brandId/boards': {
    summary: 'Make three boards from the saved answers. Without a seed, present boards are brought up to date',
    body: z.object({ seed: seedSchema.nullish() }),
    response: boardsSchema,
  },
  'POST /v1/brands/:brandId/boards/previous': {
    summary: 'Return to the looks before these three. Edited copy, and what was set by hand, stay',
    response: boardsSchema,
  },
  'GET /v1/brands/:brandId/boards': {
    summary: 'The current boards, if any. They are stale when the answers have changed since',
    response: boardsSchema.extend({ stale: z.boolean() }),
  },
  'POST /v1/boards/:boardId/change': {
    summary:
      "Change one part of a board's look. The result is a new board. 409 if somebody has changed that part since",
    body: boardEditSchema,
    response: boardSchema,
  },
  'POST /v1/boards/:boardId/undo': { summary: 'Return to the board before the last change', response: boardSchema },
  'GET /v1/brands/:brandId/drawings/:file': { summary: 'A logo, pattern, icon or artwork of a board', reply: 'file' },
  'GET /v1/fonts/:file': { summary: 'A font that boards use', reply: 'file' },
} satisfies CallTable;
