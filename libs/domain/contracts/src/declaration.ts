import { z } from 'zod';
import { ABILITIES } from './abilities';
import { lineSchema } from './fields';
import { LIMITS } from './limits';

const WORD = '[a-z][a-z0-9_-]*';
const START = `(/:brand_prefix)?/${WORD}`;

const patternSchema = z
  .string()
  .max(200)
  .regex(
    new RegExp(`^${START}(/([a-z0-9_-]+|:\\w+))*(/\\*)?$`),
    'must be a path in lower case, such as /reports, /reports/:id or /:brand_prefix/reports/*',
  );
const targetSchema = z
  .string()
  .max(200)
  .regex(new RegExp(`^${START}(/[a-z0-9_-]+)*$`), 'must be a path such as /reports or /:brand_prefix/reports');

const labelSchema = lineSchema(40).min(1, 'is required');

/** Unset, everyone who is signed in. It decides what is offered; the server decides what is allowed. */
const openTo = z.enum(ABILITIES).optional();

const addressSchema = z.strictObject({
  path: patternSchema,
  openTo,
  /** Leads on to another of the remote's addresses. */
  redirect: targetSchema.optional(),
  /** Needs no sign-in, and shows no header. */
  isPublic: z.boolean().optional(),
  /** Shows the waiting page to a viewer whose firm has no brand. */
  needsBrand: z.boolean().optional(),
  /** The questionnaire or its demo, whose controls the header shows. */
  flow: z.enum(['brand', 'demo']).optional(),
});
export type DeclaredAddress = z.infer<typeof addressSchema>;

const menuEntrySchema = z.strictObject({
  label: labelSchema,
  to: targetSchema,
  place: z.enum(['header', 'user']),
  /** Narrows it further than its address does. */
  openTo,
  /** Lower comes first. Unset, after those that have one. */
  order: z.number().int().min(0).max(999).optional(),
  hiddenInFlow: z.boolean().optional(),
});
export type DeclaredMenuEntry = z.infer<typeof menuEntrySchema>;

const modalSchema = z.strictObject({
  name: z.string().regex(/^[a-z]\w{0,39}$/, 'must be a name in camel case'),
  openTo,
});

const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(LIMITS.declaredEntries);

/** A remote's `src/declaration.json`: all that the shell knows of a release before it loads the code. */
export const declarationSchema = z.strictObject({
  /** Begins a sentence: "The admin area could not be loaded". */
  title: labelSchema,
  /** Live on every installation from the start, with no superuser adding it. */
  builtIn: z.boolean().optional(),
  addresses: listOf(addressSchema),
  menu: listOf(menuEntrySchema),
  modals: listOf(modalSchema),
});
export type Declaration = z.infer<typeof declarationSchema>;
