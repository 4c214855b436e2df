import type { Database } from '@brandwright/database';
import type { Table } from './format';

const BATCH = 200;

const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Read from the catalogue, so that a new table is backed up without anyone having to remember it. */
export async function listTables(database: Database): Promise<Table[]> {
  const { rows } = await database.query<Table>(`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname <> 'migrations'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);
  return rows;
}

/** A line for each row, with every value as PostgreSQL's own text for it, which any version reads back exactly. */
export async function* readRows(database: Database, { name, columns }: Table): AsyncIterable<string> {
  const values = columns.map((column) => `${quote(column.name)}::text`);
  const select = `select array_to_json(array[${values}])::text as line from ${quote(name)}`;
  for await (const { line } of database.stream<{ line: string }>(select)) yield line;
}

/** Gives the number of rows. */
export async function writeRows(
  database: Database,
  { name, columns }: Table,
  lines: AsyncIterable<string>,
): Promise<number> {
  const statement = `
    insert into ${quote(name)} (${columns.map((column) => quote(column.name))}) overriding system value
    select ${columns.map(({ type }, index) => `(line->>${index})::${type}`)} from json_array_elements($1) line`;
  const batch: string[] = [];
  let count = 0;
  for await (const line of lines) {
    count += 1;
    if (batch.push(line) === BATCH) await database.query(statement, [`[${batch.splice(0)}]`]);
  }
  await database.query(statement, [`[${batch}]`]);

  for (const column of columns.filter(({ type }) => type === 'integer' || type === 'bigint')) {
    const next = `select setval(pg_get_serial_sequence($1, $2), max(${quote(column.name)})) from ${quote(name)}`;
    await database.query(next, [quote(name), column.name]);
  }
  return count;
}

/** Tables refer to each other in circles. The keys are checked as they return, and this needs no database superuser. */
export async function withoutForeignKeys(database: Database, work: () => Promise<void>): Promise<void> {
  const { rows: keys } = await database.query<{ table: string; name: string; definition: string }>(`
    select conrelid::regclass::text as table, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`);
  for (const { table, name } of keys) await database.query(`alter table ${table} drop constraint ${name}`);
  await work();
  for (const { table, name, definition } of keys)
    await database.query(`alter table ${table} add constraint ${name} ${definition}`);
}
