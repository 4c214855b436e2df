import type { ImportReport } from '@brandwright/contracts';
import { createFirm, readMailedLink, readOutbox, register, uniqueEmail, type Firm } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { refusal, superuser } from '../support/site';
import { rowsOf, workbook } from '../support/workbook';

const HEADER = 'name,owner_first,owner_last,owner_email';

const upload = ({ id }: Firm, content: string | Buffer, query: object) => ({
  params: { orgId: id },
  query,
  body: Buffer.from(content),
  headers: { 'content-type': 'text/csv' },
});

async function importFile(firm: Firm, content: string | Buffer, query = {}): Promise<ImportReport> {
  const response = await firm.owner.send('POST /v1/orgs/:orgId/import', upload(firm, content, query));
  expect(response.status).toBe(200);
  return (await response.json()).data;
}

async function clientNames({ id, owner }: Firm) {
  const { data } = await owner.call('GET /v1/orgs/:orgId/clients', { params: { orgId: id }, query: { sort: 'name' } });
  return data.map(({ name }) => name);
}

test('a preview names each bad line and creates nothing; the import then takes the good rows', async () => {
  const parent = await createFirm(superuser);
  const email = uniqueEmail('pat');
  const file = [
    HEADER,
    `Cove,Pat,Lee, \u200e${email.toUpperCase()} `,
    'Reef,Al,,al.firm.example',
    '',
    `Cove Again,Pat,Lee,${email}`,
    `Smith, Jones,Sam,Smith,${uniqueEmail()}`,
    `Taken,Olive,Marsh,${parent.owner.email}`,
    `#REF!,Al,Ng,${uniqueEmail()}`,
    `"Stray,Al,Ng,${uniqueEmail()}`,
    `Quote",Bo,Ng,${uniqueEmail()}`,
    `Why Not? Wealth,?ukasz,Ng,${uniqueEmail()}`,
  ].join('\r\n');
  const report = {
    headings: HEADER.split(','),
    columns: { name: 1, owner_first: 2, owner_last: 3, owner_email: 4 },
    warnings: [],
    rows: [{ name: 'Cove', owner_first: 'Pat', owner_last: 'Lee', owner_email: email }],
    problems: [
      { line: 3, message: 'owner_last is required. owner_email “al.firm.example” must be an email address.' },
      { line: 5, message: `${email} is also on line 2.` },
      { line: 6, message: expect.stringContaining('more cells than the header') },
      { line: 7, message: `${parent.owner.email} already has an account.` },
      { line: 8, message: 'name “#REF!” holds a spreadsheet error.' },
      { line: 9, message: expect.stringContaining('quotation marks') },
      { line: 11, message: expect.stringMatching(/^owner_first “\?ukasz” has lost a letter/) },
    ],
    existing: 0,
  };
  expect(await importFile(parent, file, { dry_run: true })).toEqual({ ...report, created: 0 });
  expect(await clientNames(parent)).toEqual([]);

  expect(await importFile(parent, file)).toEqual({ ...report, created: 1 });
  const owner = await register(superuser.url, (await readMailedLink(superuser, email, 'register')).token);
  expect(await owner.call('GET /v1/orgs/:orgId', { params: { orgId: owner.orgId } })).toMatchObject({
    name: 'Cove',
    parent_id: parent.id,
  });
});

test('a file imported twice at once, and again after an address has changed, makes each firm once', async () => {
  const parent = await createFirm(superuser);
  const email = uniqueEmail();
  const file = `${HEADER}\nCove,Pat,Lee,${email}\nReef,Al,Ng,${uniqueEmail()}`;
  const reports = await Promise.all([importFile(parent, file), importFile(parent, file)]);
  expect(reports.map(({ created, existing }) => [created, existing]).sort()).toEqual([
    [0, 2],
    [2, 0],
  ]);
  expect(await readOutbox(superuser, email)).toHaveLength(1);

  const { problems } = await importFile(parent, file.replace(email, uniqueEmail()).replace('Reef', 'Reef Two'));
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('Cove is already a client'),
    expect.stringContaining('already belongs to the client Reef'),
  ]);
  expect(await clientNames(parent)).toEqual(['Cove', 'Reef']);
});

test('a roster is read as it was exported', async () => {
  const parent = await createFirm(superuser);
  const row = {
    name: 'Quarry Hill Wealth',
    owner_first: 'Anna',
    owner_last: 'van der Berg',
    owner_email: uniqueEmail(),
  };
  const { name, owner_first: first, owner_last: last, owner_email: email } = row;
  const files = [
    `Name,First Name,Last Name,Company,Email\n${first} ${last},${first},${last},${name},${email}`,
    `First Name,Last Name,Title,Account Name,Email,Account Owner\n${first},${last},CEO,${name},${email},Field Desk`,
    `First Name,Last Name,Organization Name,E-mail 1 - Label,E-mail 1 - Value\n${first},${last},${name},* Work,${email}`,
    `First Name,Last Name,Company,E-mail Address,E-mail 2 Address\n${first},${last},${name},${email},a@home.example`,
    `Name;Company;Work Email\n${first} ${last}, CFP®;${name};${email}`,
    `${HEADER},company\n${name},${first},${last},${email},Its Custodian`,
    workbook({ Clients: rowsOf([['Roster'], [], HEADER.split(','), [...Object.values(row), 'a note beside it']]) }),
  ];
  for (const file of files) {
    expect(await importFile(parent, file, { dry_run: true })).toMatchObject({
      rows: [row],
      problems: [],
      warnings: [],
    });
  }
});

test('a column that is missing or doubled is refused or asked for, and can be chosen', async () => {
  const parent = await createFirm(superuser);
  const file = `Trading As,First Name,Last Name,Email,Email\nCove,Pat,Lee,old,${uniqueEmail()}`;
  const attempt = (query: object) => parent.owner.attempt('POST /v1/orgs/:orgId/import', upload(parent, file, query));
  for (const query of [{ dry_run: true }, { ask_columns: true }]) {
    expect(await attempt(query)).toEqual(refusal(400, 'line 1 has no column name and two columns “Email”'));
  }
  expect(await attempt({ name_column: 6, owner_email_column: 5 })).toEqual(refusal(400, 'no column 6'));
  expect(await attempt({ name_column: 'A' })).toEqual(refusal(400, 'the number of a column'));
  expect(await importFile(parent, file, { dry_run: true, ask_columns: true })).toMatchObject({
    headings: ['Trading As', 'First Name', 'Last Name', 'Email', 'Email'],
    columns: { name: null, owner_first: 2, owner_last: 3, owner_email: null },
    rows: [],
  });
  await importFile(parent, file, { name_column: 1, owner_email_column: 5 });
  expect(await clientNames(parent)).toEqual(['Cove']);
});

test('a preview warns of one firm twice, a firm named like its owner, and sheets that are not read', async () => {
  const rows = ['Cove & Reef', 'cove and reef, LLC', 'Pat Lee'].map((name) => [name, 'Pat', 'Lee', uniqueEmail()]);
  const file = workbook({ Notes: rowsOf([['Name', 'Date']]), West: rowsOf([HEADER.split(','), ...rows]) });
  const report = await importFile(await createFirm(superuser), file, { dry_run: true });
  expect(report.rows).toHaveLength(3);
  expect(report.warnings).toEqual([
    { line: 1, message: expect.stringContaining('Only the sheet “West”') },
    { line: 3, message: 'cove and reef, LLC is also on line 2. Each line makes a firm of its own.' },
    { line: 4, message: 'The firm would be called Pat Lee, like its owner.' },
  ]);
});

test('an export gives first and last names as they came in, until the name is changed', async () => {
  const parent = await createFirm(superuser);
  await importFile(parent, `${HEADER}\nA,Anna,van der Berg,${uniqueEmail()}\nB,José,García Márquez,${uniqueEmail()}`);
  const owner = { owner_first: 'Ann', owner_last: 'Lloyd Webber', owner_email: uniqueEmail() };
  await superuser.call('POST /v1/orgs', { body: { type: 'client', parent_id: parent.id, name: 'C', ...owner } });
  const exported = async () => (await parent.owner.download(`/v1/orgs/${parent.id}/clients.csv`)).toString();
  expect(await exported()).toMatch(/"Anna","van der Berg".*"José","García Márquez".*"Ann","Lloyd Webber"/s);

  const { data } = await parent.owner.call('GET /v1/orgs/:orgId/clients', { params: { orgId: parent.id } });
  const params = { userId: data[0]?.owner?.id ?? '' };
  await superuser.call('POST /v1/users/:userId', { params, body: { name: 'Ann Ng' } });
  expect(await exported()).toContain('"C","Ann","Ng"');
});

test('suppress_email is honoured', async () => {
  const email = uniqueEmail();
  const report = await importFile(await createFirm(superuser), `${HEADER}\nCove,Pat,Lee,${email}`, {
    suppress_email: true,
  });
  expect([report.created, await readOutbox(superuser, email)]).toEqual([1, []]);
});

test('the template can be filled in, and an export has no formula and imports as it is', async () => {
  const parent = await createFirm(superuser);
  const names = ['#1 $*@', '=SUM(A1)', 'eMoney; Smith & Jones <Wealth>', 'Nguyễn'];
  const template = await parent.owner.download('/v1/import-template.csv');
  await importFile(parent, template + names.map((name) => `${name},Mary Ann,Erdős,${uniqueEmail()}`).join('\r\n'));
  expect((await clientNames(parent)).sort()).toEqual(names.toSorted());

  const exported = await parent.owner.download(`/v1/orgs/${parent.id}/clients.csv`);
  expect(exported.toString()).toMatch(/^\uFEFF"name".*\r\n"'=SUM\(A1\)","Mary Ann","Erdős","[^"]+","Invited"/s);
  expect(await importFile(parent, exported)).toMatchObject({ problems: [], existing: 4, created: 0 });
});

test('an export gives the days of the time zone that it is asked for, and names it', async () => {
  const parent = await createFirm(superuser);
  await createFirm(superuser, { parentId: parent.id });
  const exportIn = async (zone: string) =>
    (await parent.owner.download(`/v1/orgs/${parent.id}/clients.csv?time_zone=${zone}`)).toString();
  const createdIn = async (zone: string) =>
    Date.parse(new RegExp(`"(\\d{4}-\\d\\d-\\d\\d)","[\\d-]+","${zone}"`).exec(await exportIn(zone))?.[1] ?? '');
  // These two are always exactly a day apart.
  expect((await createdIn('Pacific/Kiritimati')) - (await createdIn('Pacific/Honolulu'))).toBe(24 * 3_600_000);
  const input = { params: { orgId: parent.id }, query: { time_zone: 'Pacific' } };
  expect(await parent.owner.attempt('GET /v1/orgs/:orgId/clients.csv', input)).toEqual(refusal(400, 'a time zone'));
});

test('a file that cannot be read, or is too large, is refused with the cause', async () => {
  const parent = await createFirm(superuser);
  const attempt = (content: string | Buffer, firm = parent) =>
    firm.owner.attempt('POST /v1/orgs/:orgId/import', upload(firm, content, {}));
  const strayCell = `${rowsOf([HEADER.split(',')])}<row r="9000"><c r="XFD9000"><v>1</v></c></row>`;
  expect(await attempt(workbook({ Stray: strayCell }))).toEqual(refusal(400, 'too much memory'));
  expect(await attempt(workbook({ Padded: ' '.repeat(32 * 1024 * 1024) }))).toEqual(refusal(400, '32 MB unpacked'));
  const wide = Array.from({ length: 62 }, (_, at) => `<row r="${at + 1}"><c r="XFD${at + 1}"><v>1</v></c></row>`);
  expect(await attempt(workbook({ Wide: wide.join('') }))).toEqual(refusal(400, '1,000,000 cells'));
  expect(await attempt(workbook({ Cut: '' }).subarray(0, 200))).toEqual(refusal(400, 'damaged'));
  expect(await attempt(HEADER + '\nA,B,C,d@firm.example'.repeat(5001))).toEqual(refusal(413, '5000 rows'));
  expect(await attempt(Buffer.alloc(2 * 1024 * 1024 + 1, 'a'))).toEqual(refusal(413, '2 MB'));

  const client = await createFirm(superuser, { parentId: parent.id });
  expect(await attempt(HEADER, { ...client, owner: superuser })).toEqual(refusal(409, 'parent firm'));
});
