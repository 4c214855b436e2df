import { emailSchema, HOME_OFFICE_LIMITS, nameSchema, type ImportReport, type ImportRow } from '@brandwright/contracts';
import { readTable, UnreadableTable, type Columns, type TableRow } from '@brandwright/spreadsheet';
import { z } from 'zod';
import { ApiError, tooLarge } from '../http/api-error';

export interface ClientFile {
  rows: { line: number; row: ImportRow }[];
  problems: ImportReport['problems'];
}

// The fields' own names, and the labels of the New Firm form.
const COLUMNS: Columns<keyof ImportRow> = {
  name: ['firm name', 'firm', 'name'],
  owner_first: ['owner first', 'owner first name', 'first name'],
  owner_last: ['owner last', 'owner last name', 'last name'],
  owner_email: ['owner email', 'owner email address', 'email', 'email address'],
};

export const IMPORT_HEADER = Object.keys(COLUMNS);

const textCell = z
  .string()
  // Two stray quotation marks make one cell of all the rows between them.
  .refine(
    (cell) => cell.split('\n').length <= 2 && !/@.*\n/.test(cell),
    'runs over other rows; check its quotation marks',
  )
  .refine((cell) => !/^#(N\/A|(REF|VALUE|NULL|NUM|SPILL|DIV\/0)!|NAME\?)$/.test(cell), 'holds a spreadsheet error')
  // Excel's plain CSV writes "?ukasz" for Łukasz, which leaves a file that is good UTF-8.
  .refine((cell) => !/\?[?\p{L}]/u.test(cell), 'has lost a letter; in Excel, save the file as “CSV UTF-8”')
  .pipe(nameSchema);

const rowSchema = z.object({
  name: textCell,
  owner_first: textCell,
  owner_last: textCell,
  owner_email: z.string().min(1, 'is required').pipe(emailSchema),
});

/** The good rows of an import, and what is wrong with each other line. A fault of the whole file is a 400. */
export function readClientFile(bytes: Uint8Array): ClientFile {
  const file: ClientFile = { rows: [], problems: [] };
  const linesByAddress = new Map<string, number>();
  for (const read of readRows(bytes)) {
    const { line } = read;
    const row = 'problem' in read ? read.problem : parseRow(read.cells);
    if (typeof row === 'string') {
      file.problems.push({ line, message: row });
    } else if (linesByAddress.has(row.owner_email)) {
      file.problems.push({
        line,
        message: `${row.owner_email} is also on line ${linesByAddress.get(row.owner_email)}.`,
      });
    } else {
      linesByAddress.set(row.owner_email, line);
      file.rows.push({ line, row });
    }
  }
  return file;
}

/** The row, or what is wrong with it. */
function parseRow(cells: ImportRow): ImportRow | string {
  const result = rowSchema.safeParse(cells);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => {
    const column = path[0] as keyof ImportRow;
    return cells[column] ? `${column} “${cells[column].slice(0, 60)}” ${message}.` : `${column} ${message}.`;
  });
  return faults.join(' ');
}

function readRows(bytes: Uint8Array): TableRow<keyof ImportRow>[] {
  try {
    const rows = readTable(bytes, COLUMNS);
    if (rows.length > HOME_OFFICE_LIMITS.importRows) throw tooLarge('file', `${HOME_OFFICE_LIMITS.importRows} rows`);
    return rows;
  } catch (error) {
    throw error instanceof UnreadableTable ? new ApiError(400, 'unreadable_file', error.message) : error;
  }
}
