import type { MigrationInterface, QueryRunner } from 'typeorm';
import { fromMessaging, type Converted, type OldMessaging, type Titles } from './passages/from-messaging';
import { answeredPeople, identify, ownersOf, type Someone } from './passages/people';

/** A brand has at most some 80 boards, so a batch fits in memory however many brands there are. */
const BRANDS_AT_ONCE = 10;

const NEXT_BRANDS = `
  select id, answers, results from brands left join model_drafts on brand_id = id
  where $1::uuid is null or id > $1 order by id limit ${BRANDS_AT_ONCE}`;

// Oldest first, so that each row comes after the one that it was made from.
const CONTENTS = `
  select id, brand_id, parent_id as from_id, created_at, styleguide, passages as messaging, null::json as overrides
  from boards where brand_id = any($1)
  union all
  select id, brand_id, board_id, created_at, styleguide, passages, overrides from brand_versions where brand_id = any($1)
  order by created_at`;

const NEW_ROWS = 'unnest($1::uuid[], $2::text[], $3::text[], $4::text[]) as new (id, styleguide, passages, overrides)';
const SET_CONTENT = 'styleguide = new.styleguide::json, passages = new.passages::json';
const UPDATE_BOARDS = `update boards set ${SET_CONTENT} from ${NEW_ROWS} where boards.id = new.id`;
const UPDATE_VERSIONS = `
  update brand_versions set ${SET_CONTENT}, overrides = new.overrides::json
  from ${NEW_ROWS} where brand_versions.id = new.id`;

interface OldBrand {
  id: string;
  answers: string;
  results: Record<string, OldMessaging> | null;
}

/** A board, or with `overrides` a version. */
interface OldContent {
  id: string;
  brand_id: string;
  from_id: string | null;
  styleguide: { style: string; people: Omit<Someone, 'id'>[] };
  messaging: OldMessaging;
  overrides: { path: string }[] | null;
}

type NewRow = [id: string, styleguide: string, passages: string, overrides: string | null];

function convertBrand(brand: OldBrand, contents: OldContent[]): { rows: NewRow[]; results: object } {
  const answers: Record<string, unknown> = JSON.parse(brand.answers);
  const answered = answeredPeople(answers.people);
  const chosen = (slide: string): string[] => {
    const entries = answers[slide];
    return Array.isArray(entries) ? entries.map((entry: { key: string } | null) => entry?.key ?? '') : [];
  };
  const convert = (messaging: OldMessaging, shown: Someone[], titles: Titles = new Map()): Converted =>
    fromMessaging(messaging, { owners: ownersOf(messaging.copy.bios, shown, answered), chosen, titles });

  // By a row's id, and by style for a board that started over but kept its edits.
  const titlesOf = new Map<string | null, Titles>();
  const rows = contents.map(({ id, from_id: fromId, styleguide, messaging, overrides }): NewRow => {
    const unidentified = styleguide.people.map((person) => ({ id: '', ...person }));
    const people = identify(unidentified, answered);
    const earlier = titlesOf.get(fromId) ?? titlesOf.get(styleguide.style);
    const { passages, idsByPath, titles } = convert(messaging, people, earlier);
    titlesOf.set(id, titles).set(styleguide.style, titles);
    const idOf = (path: string): string =>
      idsByPath.get(path) ??
      path.replace(/(?<=^styleguide\.people\.)\d+/, (index) => people[Number(index)]?.id ?? index);
    const reasons = overrides?.map((reason) => ({ passage_id: idOf(reason.path), ...reason }));
    return [
      id,
      JSON.stringify({ ...styleguide, people }),
      JSON.stringify(passages),
      reasons ? JSON.stringify(reasons) : null,
    ];
  });
  const drafts = Object.entries(brand.results ?? {}).map(([style, draft]) => [
    style,
    convert(draft, answered).passages,
  ]);
  return { rows, results: Object.fromEntries(drafts) };
}

async function migrateBatch(runner: QueryRunner, brands: OldBrand[]): Promise<void> {
  const contents: OldContent[] = await runner.query(CONTENTS, [brands.map(({ id }) => id)]);
  const converted: NewRow[] = [];
  for (const brand of brands) {
    const own = contents.filter((content) => content.brand_id === brand.id);
    const { rows, results } = convertBrand(brand, own);
    converted.push(...rows);
    if (!brand.results) continue;
    await runner.query('update model_drafts set results = $2 where brand_id = $1', [brand.id, JSON.stringify(results)]);
  }
  for (const [update, isVersion] of [
    [UPDATE_BOARDS, false],
    [UPDATE_VERSIONS, true],
  ] as const) {
    const rows = converted.filter(([, , , overrides]) => (overrides !== null) === isVersion);
    if (rows.length > 0)
      await runner.query(
        update,
        [0, 1, 2, 3].map((column) => rows.map((row) => row[column])),
      );
  }
}

/** Gives people and passages their ids. Answers, boards' hashes and approval records stay as they are. */
export class Passages1798000000008 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table boards rename messaging to passages;
      alter table brand_versions rename messaging to passages;
      alter table brand_versions disable trigger unalterable;
    `);
    let brands: OldBrand[] = await runner.query(NEXT_BRANDS, [null]);
    while (brands.length > 0) {
      await migrateBatch(runner, brands);
      brands = await runner.query(NEXT_BRANDS, [brands.at(-1)?.id]);
    }
    await runner.query('alter table brand_versions enable trigger unalterable');
  }

  async down(): Promise<void> {
    throw new Error('Passages cannot be turned back into copy by position. Restore a backup from before the upgrade.');
  }
}
