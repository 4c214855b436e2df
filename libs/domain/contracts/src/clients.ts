/** What a home office can import and require. */
export const HOME_OFFICE_LIMITS = {
  importBytes: 2 * 1024 * 1024,
  importRows: 5000,
  workbook: { unpackedBytes: 32 * 1024 * 1024, cells: 1_000_000 },
  disclosureCharacters: 2000,
  bannedTerms: 200,
  termCharacters: 80,
} as const;

/** What an import needs of each client, in the order of the template's columns. */
export const IMPORT_FIELDS = ['name', 'owner_first', 'owner_last', 'owner_email'] as const;
export type ImportField = (typeof IMPORT_FIELDS)[number];

/** How far a client's active brand has come, in order. */
export const CLIENT_STAGES = ['invited', 'not_started', 'answering', 'choosing', 'pending', 'complete'] as const;
export type ClientStage = (typeof CLIENT_STAGES)[number];

export const STAGE_LABELS: Record<ClientStage, string> = {
  invited: 'Invited',
  not_started: 'Not started',
  answering: 'Answering',
  choosing: 'Choosing a board',
  pending: 'With the experts',
  complete: 'Delivered',
};
