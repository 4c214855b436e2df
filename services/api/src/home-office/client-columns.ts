import { IMPORT_FIELDS, type ImportField, type ImportReport } from '@brandwright/contracts';
import { columnsNamed, type Table } from '@brandwright/spreadsheet';

export type ChosenColumns = { [Field in ImportField as `${Field}_column`]?: number };

const OWN_FIRM = ['firm name', 'firm'];
const COMPANY = [
  ...['company name', 'company', 'organization name', 'organization 1 name', 'organization'],
  ...['organisation name', 'organisation', 'account name', 'business name', 'practice name', 'practice'],
];
const WHOLE_NAME = ['owner name', 'full name', 'contact name', 'advisor name', 'name', 'contact', 'advisor', 'owner'];

/** Ours, and those of address books and CRMs. When a file has two of a field's headings, the earlier here counts. */
export const HEADINGS: Record<ImportField, string[]> = {
  name: [...OWN_FIRM, ...COMPANY, 'name'],
  owner_first: ['owner first', 'owner first name', 'first name', 'firstname', 'given name', 'first'],
  owner_last: ['owner last', 'owner last name', 'last name', 'lastname', 'family name', 'surname', 'last'],
  owner_email: [
    ...['owner email', 'owner email address', 'email', 'email address'],
    ...['work email', 'business email', 'primary email', 'contact email', 'email 1 value', 'email 1'],
  ],
};

/** Each field's column: the chosen one, or else the one that its heading names. `faults` says why any has none. */
export function placeColumns(
  table: Table,
  chosen: ChosenColumns,
): { columns: ImportReport['columns']; faults: string[] } {
  const guesses = guessColumns(table);
  const { cells } = table.header;
  const columns: ImportReport['columns'] = { name: null, owner_first: null, owner_last: null, owner_email: null };
  const faults: string[] = [];
  for (const field of IMPORT_FIELDS) {
    const choice = chosen[`${field}_column`];
    const [column, second] = choice ? [choice] : guesses[field];
    if (!column) faults.push(`no column ${field}`);
    else if (second) faults.push(`two columns “${cells[column - 1]}”`);
    else if (column > cells.length) faults.push(`no column ${column}`);
    else columns[field] = column;
  }
  return { columns, faults };
}

function guessColumns(table: Table): Record<ImportField, number[]> {
  const find = (spellings: string[]): number[] => columnsNamed(table, spellings);
  // In our template "name" is the firm. Beside a company, in anyone else's file, it is the person.
  const isTemplate = find(['owner first']).length > 0;
  const name = find(isTemplate ? [...OWN_FIRM, 'name', ...COMPANY] : HEADINGS.name);
  const [first, last] = [find(HEADINGS.owner_first), find(HEADINGS.owner_last)];
  const wholeName = find(WHOLE_NAME.filter((words) => find([words])[0] !== name[0]));
  const isWhole = first.length + last.length === 0;
  return {
    name,
    owner_first: isWhole ? wholeName : first,
    owner_last: isWhole ? wholeName : last,
    owner_email: find(HEADINGS.owner_email),
  };
}
