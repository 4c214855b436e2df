import { isUtf8 } from 'node:buffer';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { decodeBuffer } from 'encoding-sniffer';
import Papa from 'papaparse';
import { HEADER_WITHIN, pickHeader } from './header';
import { UnreadableTable, type Headings, type Line, type Table } from './table';

const HEADER_HEIGHT = 30;
const HEADER_CHARACTERS = 10_000;
/** Up to the first line end that is not between quotation marks. */
const FIRST_RECORD = /^(?:"[^"]*"|[^\n])*/;
const LENIENT: Options = { record_delimiter: '\n', relax_column_count: true, relax_quotes: true, trim: true };

/** A CSV file or Excel's "Unicode Text", whatever its separator and whatever stands above its header. */
export function readText(bytes: Buffer, known: Headings): Table {
  // A byte-order mark overrules the default. Detectors that go by letter frequency read a short list's Muñoz as Muńoz.
  const decoded = decodeBuffer(bytes, { maxBytes: 3, defaultEncoding: isUtf8(bytes) ? 'utf-8' : 'windows-1252' });
  const text = decoded.replaceAll(/\r\n?/g, '\n');
  if (!text.trim()) throw new UnreadableTable('The file is empty.');
  const lines = text.split('\n');
  const unread = lines.findIndex((line) => /[\0\uFFFD]/.test(line));
  if (unread >= 0) {
    throw new UnreadableTable(
      `Line ${unread + 1} cannot be read as text. In Excel, choose Save As and then “Excel Workbook (.xlsx)” or “CSV UTF-8”, with no password.`,
    );
  }

  const candidates = lines.slice(0, HEADER_WITHIN).map((_text, index) => ({
    line: index + 1,
    ...firstRow(lines.slice(index, index + HEADER_HEIGHT).join('\n')),
  }));
  const { separator, ...header } = pickHeader(candidates, known);
  const below = header.line + heightOf(header.cells);
  const rows = splitRows(lines.slice(below - 1).join('\n'), separator, below).filter(({ cells }) =>
    cells.some(Boolean),
  );
  // Only in a Windows code page is a letter with an accent one byte.
  const accented = decoded.length === bytes.length ? lines.findIndex((line) => /\P{ASCII}/u.test(line)) : -1;
  const message = 'Read as Western European text. If an accent is wrong, save the file as .xlsx or “CSV UTF-8”.';
  return { header, rows, separator, warnings: accented < 0 ? [] : [{ line: accented + 1, message }] };
}

const heightOf = (cells: string[]): number => cells.join('').split('\n').length;

/** No cells when the text does not begin with a row, as a title with one quotation mark does not. */
function firstRow(text: string): { cells: string[]; separator: string } {
  // From this row alone, since a report's title and footer would mislead the guess.
  const record = FIRST_RECORD.exec(text.slice(0, HEADER_CHARACTERS))?.[0] ?? '';
  const separator = Papa.parse(record, { newline: '\n' }).meta.delimiter;
  try {
    return { separator, cells: parse(record, { ...LENIENT, delimiter: separator, to: 1 })[0] ?? [] };
  } catch (error) {
    if (error instanceof CsvError) return { separator, cells: [] };
    throw error;
  }
}

function splitRows(text: string, delimiter: string, firstLine: number): Line[] {
  const rows: Line[] = [];
  let line = firstLine;
  const collect = (cells: string[]): null => {
    rows.push({ line, cells: cells.map((cell) => cell.trim()) });
    line += heightOf(cells);
    return null;
  };
  try {
    parse(text, { ...LENIENT, delimiter, on_record: collect });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UnreadableTable(`A quotation mark on line ${line} is not closed where its cell ends.`);
  }
}
