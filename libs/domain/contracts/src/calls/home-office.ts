import { z } from 'zod';
import type { CallTable } from '../call';
import { CLIENT_STAGES, HOME_OFFICE_LIMITS, IMPORT_FIELDS } from '../clients';
import { flagSchema, idSchema, lineSchema, pageQuerySchema, textSchema, timeSchema } from '../fields';
import { sortSchema } from '../sorts';
import { userSchema } from './users';

const stageSchema = z.enum(CLIENT_STAGES);

const timeZoneSchema = z.string().refine((timeZone) => {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }));
  } catch {
    return false;
  }
}, 'must be a time zone, such as America/Los_Angeles');

const clientSchema = z.object({
  id: idSchema,
  name: z.string(),
  owner: userSchema.nullable(),
  stage: stageSchema,
  brand_id: idSchema.nullable(),
  /** While answering, where in the questionnaire the firm last was. */
  position: z.object({ section: z.string(), percent: z.number() }).nullable(),
  updated_at: timeSchema,
});
export type ClientProgress = z.infer<typeof clientSchema>;

const rulesSchema = z.object({ disclosure: z.string(), banned_terms: z.array(z.string()) });
export type ClientRules = z.infer<typeof rulesSchema>;

const importRowSchema = z.object({
  name: z.string(),
  owner_first: z.string(),
  owner_last: z.string(),
  owner_email: z.string(),
});
export type ImportRow = z.infer<typeof importRowSchema>;

const NOT_A_COLUMN = 'must be the number of a column, counted from 1';
const columnSchema = z.coerce.number(NOT_A_COLUMN).int(NOT_A_COLUMN).min(1, NOT_A_COLUMN).optional();

const remarksSchema = z.array(z.object({ line: z.number(), message: z.string() }));

const importReportSchema = z.object({
  headings: z.array(z.string()),
  /** The column that each field is read from, counted from 1. Null only with `ask_columns`. */
  columns: z.record(z.enum(IMPORT_FIELDS), z.number().nullable()),
  /** Every good row, whether its firm is new or not. */
  rows: z.array(importRowSchema),
  problems: remarksSchema,
  /** Worth a look, though nothing is left out for them. */
  warnings: remarksSchema,
  /** How many of the rows are clients already, and are left as they are. */
  existing: z.number(),
  /** 0 in a dry run. */
  created: z.number(),
});
export type ImportReport = z.infer<typeof importReportSchema>;

export const homeOfficeCalls = {
  'GET /v1/orgs/:orgId/clients': {
    summary: "A parent firm's clients, and how far each has come",
    query: pageQuerySchema.extend({ stage: stageSchema.optional(), sort: sortSchema.default('newest') }),
    response: clientSchema,
    reply: 'page',
  },
  'GET /v1/orgs/:orgId/clients/summary': {
    summary: 'How many clients are at each stage, and how many of their kits are being rendered',
    response: z.object({ stages: z.record(stageSchema, z.number()), kits_rendering: z.number() }),
  },
  'GET /v1/orgs/:orgId/clients.csv': {
    summary: "A parent firm's clients, as a spreadsheet. Its days are those of the time zone, which each row names",
    query: z.object({ time_zone: timeZoneSchema.default('UTC') }),
    reply: 'file',
  },
  'GET /v1/import-template.csv': { summary: 'An empty file to fill in for an import', reply: 'file' },
  'POST /v1/orgs/:orgId/import': {
    summary:
      'Create a client firm and invite its owner for each good row of a CSV or .xlsx file that is not a client yet',
    query: z.object({
      dry_run: flagSchema,
      suppress_email: flagSchema,
      /** A dry run then answers with the headings and no rows, where it would refuse a file for a missing column. */
      ask_columns: flagSchema,
      name_column: columnSchema,
      owner_first_column: columnSchema,
      owner_last_column: columnSchema,
      owner_email_column: columnSchema,
    }),
    rawBody: { contentType: 'text/csv', maxBytes: HOME_OFFICE_LIMITS.importBytes },
    response: importReportSchema,
  },
  'GET /v1/orgs/:orgId/rules': { summary: "What a parent firm requires of its clients' brands", response: rulesSchema },
  'POST /v1/orgs/:orgId/rules': {
    summary: 'Replace the rules. Each submitted brand that breaks the new ones gets a new version and kit',
    body: z.object({
      disclosure: textSchema(HOME_OFFICE_LIMITS.disclosureCharacters),
      banned_terms: z
        .array(lineSchema(HOME_OFFICE_LIMITS.termCharacters))
        .max(HOME_OFFICE_LIMITS.bannedTerms, `must have at most ${HOME_OFFICE_LIMITS.bannedTerms} terms`),
    }),
    response: rulesSchema,
  },
} satisfies CallTable;
