import { z } from 'zod';
import type { CallTable } from '../call';
import { lineSchema } from '../fields';
import { LOGO_TUNING } from '../limits';
import { LOGO_LAYOUTS, STYLES } from '../vocabulary';

const keySchema = lineSchema(100);
const range = ({ min, max }: { min: number; max: number }): z.ZodNumber => z.number().min(min).max(max);

/** Every decision behind a drawn logo but the firm's name and colours. `seed` picks one of a symbol's drawings. */
export const logoDesignSchema = z.object({
  layout: z.enum(LOGO_LAYOUTS),
  construction: keySchema,
  symbol: keySchema,
  pairing: keySchema,
  seed: keySchema,
  style: z.enum(STYLES),
  /** Unset, each of these is as the construction has it. */
  letters: z.enum(['capitals', 'typed']).optional(),
  tracking: range(LOGO_TUNING.tracking).optional(),
  symbolSize: range(LOGO_TUNING.symbolSize).optional(),
});
export type LogoDesign = z.infer<typeof logoDesignSchema>;

const partSchema = z.enum(['layout', 'construction', 'symbol', 'pairing']);
export type LogoPart = z.infer<typeof partSchema>;

const choiceSchema = z.object({ value: z.string(), label: z.string() });

/** A logo that is stored nowhere. Its pictures are data URLs. */
const sketchSchema = z.object({
  /** As it was asked for, unless that construction cannot set the firm's name. */
  design: logoDesignSchema,
  color: z.string(),
  reversed: z.string(),
  black: z.string(),
  mark: z.string(),
  /** What `reversed` stands on. */
  ground: z.string(),
  /** Null in a layout that shows none. */
  symbol: z.string().nullable(),
  choices: z.object({
    layout: z.array(choiceSchema),
    construction: z.array(choiceSchema),
    pairing: z.array(choiceSchema),
  }),
  /** The adjustments that this construction heeds. */
  tunable: z.array(z.enum(['letters', 'tracking', 'symbolSize'])),
});
export type LogoSketch = z.infer<typeof sketchSchema>;

const symbolPageSchema = z.object({
  symbols: z.array(z.object({ label: z.string(), design: logoDesignSchema, picture: z.string() })),
  total: z.number(),
});
export type SymbolPage = z.infer<typeof symbolPageSchema>;

const favoritesSchema = z.object({ favorites: z.array(logoDesignSchema) });

export const workshopCalls = {
  'POST /v1/boards/:boardId/logo-sketch': {
    summary: 'Draw a logo in a board’s name and colors, and store nothing. Without a design, it is the board’s own',
    body: z.object({ design: logoDesignSchema.optional() }),
    response: sketchSchema,
  },
  'POST /v1/boards/:boardId/logo-shuffle': {
    summary: 'A design that keeps the locked parts of the last one seen, and is none of those seen',
    body: z.object({ seen: z.array(logoDesignSchema).min(1).max(100), locked: z.array(partSchema) }),
    response: logoDesignSchema,
  },
  'POST /v1/boards/:boardId/logo-symbols': {
    summary: 'A page of the symbols that some words call for, or of all, each drawn in this design',
    body: z.object({ design: logoDesignSchema, q: lineSchema(100).default(''), page: z.int().min(0).default(0) }),
    response: symbolPageSchema,
  },
  'GET /v1/brands/:brandId/favorite-logos': {
    summary: 'The logos that were kept, oldest first',
    response: favoritesSchema,
  },
  'POST /v1/brands/:brandId/favorite-logos': {
    summary: 'Keep a logo among the favorites, or take it out',
    body: z.object({ design: logoDesignSchema, keep: z.boolean() }),
    response: favoritesSchema,
  },
} satisfies CallTable;
