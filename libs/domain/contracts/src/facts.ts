import { z } from 'zod';

/** One small thing that is known of a firm or of one of its people. Copy says nothing that its facts do not. */
export const factSchema = z.object({
  /** Begins with a slide's key and a slash. It lasts as long as the words that the fact was read from. */
  id: z.string(),
  /** With `personId`, names its `FactForm`. */
  kind: z.string(),
  personId: z.string().nullable(),
  value: z.string(),
  /** The words of the answer that say so. Empty where the firm typed the fact itself. */
  quote: z.string(),
  /** The slide whose answer holds the quote. */
  slide: z.string(),
  /** Copy uses what was `read` with certainty or `confirmed`, and never what is only `asked` or was `declined`. */
  state: z.enum(['read', 'asked', 'confirmed', 'declined']),
  /** Why it is asked. */
  doubt: z.string().nullable(),
});
export type Fact = z.infer<typeof factSchema>;

/** How the facts of one kind are asked for. `before`, the value and `after` make the sentence that a reader would see. */
const factFormSchema = z.object({
  kind: z.string(),
  personId: z.string().nullable(),
  label: z.string(),
  before: z.string(),
  after: z.string(),
  /** A value of the right form. */
  example: z.string(),
  /** The only values that it takes. Empty for free text. */
  choices: z.array(z.string()),
  /** Whether there can be more than one. */
  several: z.boolean(),
  /** Whether the confirming screen opens with it, filled in or not. */
  leading: z.boolean().optional(),
});
export type FactForm = z.infer<typeof factFormSchema>;

/** Words of an answer that no fact holds. */
const leftOutSchema = z.object({
  slide: z.string(),
  personId: z.string().nullable(),
  quote: z.string(),
  reason: z.string(),
  /** The kind of fact that the firm could make of it by rewording it. Null for what must stay out. */
  kind: z.string().nullable(),
});
export type LeftOut = z.infer<typeof leftOutSchema>;

/** All that was read from a firm's answers. It holds private words, so it is for the firm and its experts alone. */
export const factSheetSchema = z.object({
  facts: z.array(factSchema),
  forms: z.array(factFormSchema),
  leftOut: z.array(leftOutSchema),
});
export type FactSheet = z.infer<typeof factSheetSchema>;

/** The firm's word on one fact, stored in the answers under `facts` and the fact's id. A new id adds a fact. */
export interface Correction extends Pick<Fact, 'kind' | 'personId' | 'value' | 'quote' | 'slide'> {
  use: boolean;
}
