import {
  emailSchema,
  nameSchema,
  parseName,
  type ImportField,
  type ImportReport,
  type ImportRow,
} from '@brandwright/contracts';
import { readRows, type Table } from '@brandwright/spreadsheet';
import { z } from 'zod';
import { placeColumns, type ChosenColumns } from './client-columns';
import { unreadable } from './table-reader';

export interface ClientFile extends Pick<ImportReport, 'headings' | 'columns' | 'problems' | 'warnings'> {
  rows: { line: number; row: ImportRow }[];
}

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

/** The good rows of an import, and what is wrong with each other line. A missing column is a 400, unless `mayAsk`. */
export function readClientFile(table: Table, chosen: ChosenColumns, { mayAsk }: { mayAsk: boolean }): ClientFile {
  const { header, warnings } = table;
  const { columns, faults } = placeColumns(table, chosen);
  const file: ClientFile = { headings: header.cells, columns, rows: [], problems: [], warnings };
  if (faults.length > 0) {
    if (mayAsk) return file;
    throw unreadable(`The header on line ${header.line} has ${[...new Set(faults)].join(' and ')}.`);
  }

  const hasWholeNames = columns.owner_first === columns.owner_last;
  const linesByAddress = new Map<string, number>();
  for (const read of readRows(table, columns as Record<ImportField, number>)) {
    const { line } = read;
    const row = 'problem' in read ? read.problem : parseRow(read.cells, hasWholeNames);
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
function parseRow(cells: ImportRow, hasWholeNames: boolean): ImportRow | string {
  const result = rowSchema.safeParse(cells);
  if (result.success) return hasWholeNames ? splitName(result.data) : result.data;
  const faults = result.error.issues.map(({ path, message }) => {
    const column = path[0] as keyof ImportRow;
    return cells[column] ? `${column} “${cells[column].slice(0, 60)}” ${message}.` : `${column} ${message}.`;
  });
  return faults.join(' ');
}

function splitName(row: ImportRow): ImportRow | string {
  const { given, family } = parseName(row.owner_first);
  if (!given || !family) return `“${row.owner_first}” is not a first and a last name.`;
  return { ...row, owner_first: given, owner_last: family };
}
