import { drawingBase } from '@brandwright/contracts';
import { BoardRow, type Database } from '@brandwright/database';

/** Of the boards that are neither on offer nor submitted, the newest stay for undo. They are pruned in batches. */
const SPARE_BOARDS = { kept: 60, pruneAbove: 80 };

const SPARE = `
  select boards.id from boards join brands on brands.id = boards.brand_id
  where brands.id = $1 and boards.id <> all(brands.board_ids)
    and not exists (select from brand_versions where board_id = boards.id)
  order by boards.created_at desc`;

const LOOKS = `
  select styleguide from boards where brand_id = $1 union all select styleguide from brand_versions where brand_id = $1`;

/** Removes the oldest spare boards, and the drawings that were theirs alone. */
export async function pruneBoards(database: Database, brandId: string): Promise<void> {
  const spare = (await database.query<{ id: string }>(SPARE, [brandId])).rows.map(({ id }) => id);
  if (spare.length <= SPARE_BOARDS.pruneAbove) return;
  await database.repository(BoardRow).delete(spare.slice(SPARE_BOARDS.kept));
  const { rows } = await database.query(LOOKS, [brandId]);
  const links = JSON.stringify(rows).matchAll(new RegExp(`${drawingBase(brandId)}([\\w-]+)`, 'g'));
  const names = new Set([...links].map(([, name]) => `${name}.svg`));
  await database.query('delete from drawings where brand_id = $1 and name <> all($2)', [brandId, [...names]]);
}
