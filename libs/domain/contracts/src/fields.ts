import { z } from 'zod';
import { bareAddress, cleanLine, cleanText } from './clean-text';
import { LIMITS } from './limits';

export const idSchema = z.uuid('must be an id');

/** One line that a person typed. Control characters become spaces, since PostgreSQL and mail headers refuse some. */
export function lineSchema(maximum: number = LIMITS.nameCharacters): z.ZodString {
  return z.string().overwrite(cleanLine).max(maximum, `must have at most ${maximum} characters`);
}

/** Several lines that a person typed, with `\n` between them and no other control character. */
export function textSchema(maximum: number): z.ZodString {
  return z.string().overwrite(cleanText).max(maximum, `must have at most ${maximum} characters`);
}

export const nameSchema = lineSchema().min(1, 'is required');

export const emailSchema = z
  .string()
  .overwrite(bareAddress)
  .toLowerCase()
  .max(254)
  .pipe(z.email('must be an email address'));

export const newPasswordSchema = z
  .string()
  .min(LIMITS.passwordMinimum, `must have at least ${LIMITS.passwordMinimum} characters`)
  .max(LIMITS.passwordMaximum, `must have at most ${LIMITS.passwordMaximum} characters`);

/** In a query. */
export const flagSchema = z.stringbool({ error: 'must be true or false' }).default(false);

export const timeSchema = z.iso.datetime();

export const pageQuerySchema = z.object({
  q: lineSchema().optional(),
  limit: z.coerce.number<number | string>().int().min(1).max(LIMITS.pageSize).default(50),
  cursor: z.string().max(2000).optional(),
});
export type PageQuery = z.output<typeof pageQuerySchema>;
