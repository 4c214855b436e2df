import { idSchema, lineSchema, timeSchema, type Page, type PageQuery } from '@brandwright/contracts';
import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { invalid } from './api-error';

interface Listed {
  id: string;
  createdAt: Date;
}

interface PageOptions<Row> {
  /** SQL expressions in which `q` is sought, whatever the accents and letter case. */
  search: string[];
  /** A time or text property that is never null. By default, `createdAt`. */
  by?: keyof Row & string;
  direction: 'ASC' | 'DESC';
}

/** One page, found by position rather than offset, so that a deep page costs what the first does. */
export async function findPage<Row extends Listed>(
  builder: SelectQueryBuilder<Row>,
  { q, limit, cursor }: PageQuery,
  { search, by = 'createdAt', direction }: PageOptions<Row>,
): Promise<Page<Row>> {
  const sorted = `${builder.alias}.${by}`;
  const id = `${builder.alias}.id`;
  if (q) {
    const pattern = `%${q.replaceAll(/[\\%_]/g, '\\$&')}%`;
    const matches = search.map((column) => `without_accents(${column}) ilike without_accents(:pattern)`);
    builder.andWhere(`(${matches.join(' or ')})`, { pattern });
  }
  if (cursor) {
    const isTime = builder.expressionMap.mainAlias?.metadata.findColumnWithPropertyName(by)?.type === 'timestamptz';
    const [after, afterId] = decodeCursor(cursor, isTime);
    builder.andWhere(`(${sorted}, ${id}) ${direction === 'ASC' ? '>' : '<'} (:after, :afterId)`, { after, afterId });
  }
  const rows = await builder
    .orderBy(sorted, direction)
    .addOrderBy(id, direction)
    .limit(limit + 1)
    .getMany();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    data: rows.slice(0, limit),
    next_cursor: last ? Buffer.from(JSON.stringify([last[by], last.id])).toString('base64url') : null,
  };
}

export function mapPage<Row, Item>(page: Page<Row>, map: (row: Row) => Item): Page<Item> {
  return { ...page, data: page.data.map(map) };
}

function decodeCursor(cursor: string, isTime: boolean): [string, string] {
  try {
    const position = z.tuple([isTime ? timeSchema.regex(/^[12]/) : lineSchema(1000), idSchema]);
    return position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalid('cursor', 'is not one that this list gave out');
  }
}
