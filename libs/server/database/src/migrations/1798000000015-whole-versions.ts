import type { MigrationInterface, QueryRunner } from 'typeorm';
import { factsOf, type OldVersion } from './whole-versions/facts-of';

const VERSIONS_AT_ONCE = 50;

const NEXT_VERSIONS = `
  select version.id, version.styleguide, brands.answers,
    array_remove(rules.disclosure || rules.retired_disclosures, null) as inherited,
    (select json_object_agg(id, content) from uploads where brand_id = brands.id and state = 'complete') as uploads
  from brand_versions version
  join brands on brands.id = version.brand_id
  join orgs on orgs.id = brands.org_id
  left join home_office_rules rules on rules.org_id = orgs.parent_id
  where $1::uuid is null or version.id > $1 order by version.id limit ${VERSIONS_AT_ONCE}`;

// No record says which rules stood at the time. Today's are those that a new kit of the version would have been given.
const COMPLETE = `
  update brand_versions version
  set facts = new.facts::json,
    recipe = (select recipe from boards where id = version.board_id),
    rules = (
      select json_build_object('disclosure', disclosure, 'bannedTerms', banned_terms)
      from brands join orgs on orgs.id = brands.org_id join home_office_rules on home_office_rules.org_id = parent_id
      where brands.id = version.brand_id)
  from unnest($1::uuid[], $2::text[]) as new (id, facts) where version.id = new.id`;

/** A version comes to hold all that it needs, and the database refuses to alter a board. */
export class WholeVersions1798000000015 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table brand_versions add facts json, add recipe json, add rules json;
      alter table brand_versions disable trigger unalterable;
    `);
    let versions: OldVersion[] = await runner.query(NEXT_VERSIONS, [null]);
    while (versions.length > 0) {
      await runner.query(COMPLETE, [versions.map(({ id }) => id), versions.map((old) => JSON.stringify(factsOf(old)))]);
      versions = await runner.query(NEXT_VERSIONS, [versions.at(-1)?.id]);
    }
    await runner.query(`
      alter table brand_versions enable trigger unalterable;
      alter table brand_versions alter facts set not null, alter recipe set not null;
      alter table home_office_rules drop retired_disclosures;

      -- Pruning a board clears its children's parent_id, which happens inside the foreign key's own trigger.
      create trigger unalterable before update on boards
        for each row when (pg_trigger_depth() = 0) execute function refuse_alteration();
    `);
  }

  async down(): Promise<void> {
    throw new Error('A version’s facts cannot be put back into the answers. Restore a backup from before the upgrade.');
  }
}
