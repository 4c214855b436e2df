import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The XML of rows of text. */
export function rowsOf(rows: string[][]): string {
  const cell = (text: string, column: number, row: number) =>
    `<c r="${String.fromCharCode(65 + column)}${row}" t="inlineStr"><is><t>${text.replaceAll('&', '&amp;')}</t></is></c>`;
  return rows
    .map((cells, at) => `<row r="${at + 1}">${cells.map((text, column) => cell(text, column, at + 1)).join('')}</row>`)
    .join('');
}

/** A bare .xlsx file, from each sheet's name and the XML of its rows. */
export function workbook(sheets: Record<string, string>): Buffer {
  const names = Object.keys(sheets);
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`);
  const links = names.map((_, at) => `<Relationship Id="s${at}" Type="${OFFICE}/worksheet" Target="s${at}.xml"/>`);
  const files = {
    'xl/workbook.xml': strToU8(`<workbook xmlns:r="${OFFICE}"><sheets>${listed.join('')}</sheets></workbook>`),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${links.join('')}</Relationships>`),
  };
  const parts = Object.values(sheets).map((rows, at) => [
    `xl/s${at}.xml`,
    strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  ]);
  return Buffer.from(zipSync({ ...files, ...Object.fromEntries(parts) }, { level: 1 }));
}
