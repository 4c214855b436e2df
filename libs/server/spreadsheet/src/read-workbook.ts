import { unzipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { HEADER_WITHIN, pickHeader } from './header';
import { UnreadableTable, type Headings, type Line, type Table } from './table';

export interface WorkbookInput {
  bytes: Uint8Array;
  known: Headings;
  limits: { unpackedBytes: number; cells: number };
}

/**
 * The sheet of an .xlsx file whose header names the most fields. Call it in a process with a memory limit: the library
 * fills in every empty cell up to the furthest one used, which a tiny file can put a million rows away.
 */
export async function readWorkbook(input: WorkbookInput): Promise<Table> {
  const sheets = await unpack(input).catch((error: unknown) => {
    if (error instanceof UnreadableTable) throw error;
    throw new UnreadableTable('The file is damaged, or is not an Excel workbook. Save it as .xlsx or “CSV UTF-8”.');
  });
  if (sheets.length === 0) throw new UnreadableTable('The file is empty.');
  const candidates = sheets.flatMap((sheet) =>
    sheet.rows.filter(({ line }) => line <= HEADER_WITHIN).map((row) => ({ ...row, sheet })),
  );
  const { sheet, ...header } = pickHeader(candidates, input.known);
  const message = `Only the sheet “${sheet.name}” is read. To import another, save it as a file of its own.`;
  return {
    header,
    rows: sheet.rows.filter(({ line }) => line > header.line),
    warnings: sheets.length > 1 ? [{ line: header.line, message }] : [],
  };
}

/** The sheets that hold anything. */
async function unpack({ bytes, limits }: WorkbookInput): Promise<{ name: string; rows: Line[] }[]> {
  const size = `${limits.unpackedBytes / 1024 / 1024} MB unpacked`;
  // The reader unzips with the same library, which keeps no more of an entry than its declared size.
  const spendBytes = allowance(limits.unpackedBytes, size);
  unzipSync(bytes, {
    filter({ originalSize }) {
      spendBytes(originalSize);
      return false;
    },
  });

  const spendCells = allowance(limits.cells, `${limits.cells.toLocaleString('en-US')} cells`);
  // A text that is stored once can fill any number of cells.
  const spendText = allowance(limits.unpackedBytes, size);
  const sheets = await readSheets(new Uint8Array(bytes).buffer);
  return sheets.flatMap(({ sheet: name, data }) => {
    const rows = data.flatMap((values, index) => {
      const cells = values.slice(0, values.findLastIndex((value) => value !== null) + 1).map(toText);
      spendCells(cells.length);
      for (const cell of cells) spendText(cell.length);
      return cells.length > 0 ? [{ line: index + 1, cells }] : [];
    });
    return rows.length > 0 ? [{ name, rows }] : [];
  });
}

function toText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return value === null ? '' : String(value as string | number | boolean);
}

function allowance(limit: number, words: string): (amount: number) => void {
  let left = limit;
  return (amount) => {
    left -= amount;
    if (left < 0) {
      throw new UnreadableTable(
        `The workbook is larger than the limit of ${words}. Save the list alone, as “CSV UTF-8”.`,
      );
    }
  };
}
