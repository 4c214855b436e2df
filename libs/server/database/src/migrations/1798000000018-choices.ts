import type { MigrationInterface, QueryRunner } from 'typeorm';

const ROWS_AT_ONCE = 500;

interface OldRecipe {
  basis: { tones: string[]; logo: [layout: string, name: string, wishes: string]; upload: string | null };
  pairing: string;
  logos: { layout?: string; pairing?: string; url?: string }[];
  ownImages: { kind: string }[];
}

/** Nothing recorded who decided what, but a board begins with its logos' typeface, the answered layout and no uploads. */
function withChoices({ basis, ...recipe }: OldRecipe): object {
  const [layout, , wishes] = basis.logo;
  const [first] = recipe.logos;
  const byHand = Object.entries({
    logos: basis.upload ? first?.url !== basis.upload : first?.layout !== layout,
    pairing: recipe.logos.some(({ pairing }) => pairing && pairing !== recipe.pairing),
    ownImages: recipe.ownImages.some(({ kind }) => kind === 'upload'),
  }).flatMap(([decision, isChosen]) => (isChosen ? decision : []));
  return { ...recipe, basis: { tones: basis.tones, layout, wishes, upload: basis.upload }, byHand };
}

/** A recipe says what was set by hand, and its logos no longer rest on the firm's name. A restart notes its boards. */
export class Choices1798000000018 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`alter table erased_answers add board_ids uuid[] not null default '{}'`);
    for (const table of ['boards', 'brand_versions']) {
      const after = (id?: string): Promise<{ id: string; recipe: OldRecipe }[]> =>
        runner.query(
          `select id, recipe from ${table} where $1::uuid is null or id > $1 order by id limit ${ROWS_AT_ONCE}`,
          [id ?? null],
        );
      await runner.query(`alter table ${table} disable trigger unalterable`);
      for (let rows = await after(); rows.length > 0; rows = await after(rows.at(-1)?.id)) {
        await runner.query(
          `update ${table} set recipe = new.recipe::json
           from unnest($1::uuid[], $2::text[]) as new (id, recipe) where ${table}.id = new.id`,
          [rows.map(({ id }) => id), rows.map(({ recipe }) => JSON.stringify(withChoices(recipe)))],
        );
      }
      await runner.query(`alter table ${table} enable trigger unalterable`);
    }
  }

  down(): Promise<void> {
    throw new Error('What was set by hand cannot be unsaid. Restore a backup from before the upgrade.');
  }
}
