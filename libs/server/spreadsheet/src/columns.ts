import { toWords } from './header';
import type { Table } from './table';

/** `problem` is set when the row's cells cannot be told apart. */
export type TableRow<Name extends string> = { line: number } & ({ cells: Record<Name, string> } | { problem: string });

/** The columns, counted from 1, under the first of these headings that the table has. */
export function columnsNamed({ header }: Table, spellings: readonly string[]): number[] {
  const headings = header.cells.map(toWords);
  const found = spellings.find((words) => headings.includes(words));
  return headings.flatMap((words, index) => (words === found ? [index + 1] : []));
}

/** Each field's cell from its column. A header that comes again, as in two files joined, is passed over. */
export function readRows<Name extends string>(table: Table, columns: Record<Name, number>): TableRow<Name>[] {
  const { header, rows, separator } = table;
  const places = Object.entries<number>(columns).map(([name, column]) => ({
    name,
    at: column - 1,
    heading: toWords(header.cells[column - 1]),
  }));
  return rows
    .filter(({ cells }) => !places.every(({ at, heading }) => toWords(cells[at]) === heading))
    .map(({ line, cells }) => {
      if (separator && cells.slice(header.cells.length).some(Boolean)) {
        return { line, problem: `Has more cells than the header. Put quotes around a cell that holds “${separator}”.` };
      }
      const named = places.map(({ name, at }) => [name, withoutFormulaGuard(cells[at] ?? '')]);
      return { line, cells: Object.fromEntries(named) };
    });
}

/** Undoes what `writeTable` does, so that an export can be imported. */
const withoutFormulaGuard = (cell: string): string => cell.replace(/^'(?=[=+\-@])/, '');
