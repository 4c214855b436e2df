/** For each field, the headings that name it, as lower-case words. */
export type Headings = Record<string, readonly string[]>;

/** `line` is where the row begins, as an editor or a spreadsheet counts. */
export interface Line {
  line: number;
  cells: string[];
}

export interface Table {
  header: Line;
  /** Those under the header that hold anything. */
  rows: Line[];
  /** Of a text file. */
  separator?: string;
  /** What the person who chose the file should check. */
  warnings: { line: number; message: string }[];
}

/** A fault of the whole file, in words for the person who chose it. */
export class UnreadableTable extends Error {
  override name = 'UnreadableTable';
}

/** An .xlsx file is a zip. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return Buffer.from('PK\x03\x04').equals(bytes.subarray(0, 4));
}
