import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { columnsNamed, readRows } from './columns';
import { readText } from './read-text';
import { writeTable } from './write-table';

const COLUMNS = { name: ['firm name', 'name'], owner_email: ['owner email', 'email'] };
function read(content: string | Buffer) {
  const table = readText(Buffer.from(content), COLUMNS);
  const [name = 0, email = 0] = Object.values(COLUMNS).map((spellings) => columnsNamed(table, spellings)[0]);
  return readRows(table, { name, owner_email: email });
}
const cellsOf = (content: string | Buffer) => read(content).map((row) => ('cells' in row ? row.cells : row));

test.each([
  ['plainly', 'name,owner_email\n"Erdős, Ng",a@b.example\n'],
  ['by Excel as CSV UTF-8', '\uFEFFname,owner_email,,\r\n"Erdős, Ng",a@b.example,,\r\n,,,\r\n'],
  ['by a European Excel', '\uFEFFname;owner_email\r\nErdős, Ng;a@b.example\r\n'],
  ['with a separator hint', 'sep=;\nname;owner_email\nErdős, Ng;a@b.example'],
  ['with tabs and old Mac line ends', '\tname\tphone\towner_email\r\t"Erdős, Ng"\t\ta@b.example\r'],
  ['with bars and padding', 'name | owner_email\n Erdős, Ng | a@b.example\u00a0'],
  ['with spaces around quotes', '"name" , "owner_email"\n "Erdős, Ng" , "a@b.example" '],
  ['with other headings, in another order', 'Notes,Owner\'s E-mail *,FirmName,Name\nx,a@b.example,"Erdős, Ng",Al'],
  ['with a wrapped heading', 'name,"Owner\nemail"\n"Erdős, Ng",a@b.example'],
  ['under a title', '"Clients, 2026\nName\n\nNAME,OWNER EMAIL\n\n"Erdős, Ng",a@b.example'],
  ['with a wrapped first heading', '"Firm\nname";email\nErdős, Ng;a@b.example'],
  ['by Excel as Unicode Text', Buffer.from('\uFEFFname\temail\r\n"Erdős, Ng"\ta@b.example\r\n', 'utf16le')],
  ['from two files joined', 'name,email\n"Erdős, Ng",a@b.example\n\uFEFFname,email\n'],
])('a file saved %s gives the same row', (_how, content) => {
  expect(cellsOf(content)).toEqual([{ name: 'Erdős, Ng', owner_email: 'a@b.example' }]);
});

test('Excel’s plain CSV is read as Western European text, and says so', () => {
  const file = Buffer.from('name,email\r\nCove,a\r\nO\x92Neil & Muñoz,b', 'latin1');
  expect(cellsOf(file)[1]).toEqual({ name: 'O’Neil & Muñoz', owner_email: 'b' });
  expect(readText(file, COLUMNS).warnings).toEqual([{ line: 3, message: expect.stringContaining('Western European') }]);
  expect(readText(Buffer.from('name,email\nMuñoz,b'), COLUMNS).warnings).toEqual([]);
});

test('a header in unknown words is still found under its title', () => {
  const { header } = readText(Buffer.from('Kunden;2026\nFirma;Inhaber;Post\nCove;Al Ng;a@b.example'), COLUMNS);
  expect(header).toEqual({ line: 2, cells: ['Firma', 'Inhaber', 'Post'] });
});

test('lines are counted as an editor shows them', () => {
  const rows = read('Title\r\n\r\nname,email\r\n"Two\r\nlines",a\r\n\r\nNext,b\r\nOne,too,many');
  expect(rows.map(({ line }) => line)).toEqual([4, 7, 8]);
  expect(rows[2]).toHaveProperty('problem');
});

test.each([
  [' \n', 'The file is empty.'],
  [Buffer.from('name\temail', 'utf16le'), 'Line 1 cannot be read as text'],
  [Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'choose Save As'],
  ['Cove,Al,Ng,a@b.example', 'No header was found'],
  ['name,email\nA,a\n"B,b\nC,c', 'quotation mark on line 3'],
])('%j is refused: %s', (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test('whatever is written starts no formula, and is read back the same', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@",;|\n aő'), minLength: 1 }).map((text) => `${text}z`.trim());
  const property = fc.property(fc.array(fc.record({ name: cell, owner_email: cell })), (rows) => {
    const file = writeTable([Object.keys(COLUMNS), ...rows.map((row) => [row.name, row.owner_email])]);
    expect(file).not.toMatch(/(\r\n|z",)"[=+\-@]/);
    expect(cellsOf(file)).toEqual(rows);
  });
  fc.assert(property, { seed: 7 });
});
