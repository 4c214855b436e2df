import type { MigrationInterface, QueryRunner } from 'typeorm';

const ID = 'id uuid primary key default gen_random_uuid()';
const CREATED = 'created_at timestamptz(3) not null default clock_timestamp()';
const OF_REQUEST = 'request_id uuid not null unique references approval_requests';

const RECORDS = `
  create table return_lifts (${ID}, ${OF_REQUEST}, lifted_by text not null, reason text not null, ${CREATED});
  create table self_approvals (${ID}, ${OF_REQUEST}, ${CREATED});
  create trigger unalterable before update or delete or truncate on return_lifts execute function refuse_alteration();
  create trigger unalterable before update or delete or truncate on self_approvals execute function refuse_alteration();`;

const DECIDED = `
  with decided as (
    select request.id, brand_id, kit_id, version_number, sent_to, sent_by, sender_id, request.created_at as sent_at,
      decision, outcome.name, signed_in_as, outcome.created_at, orgs.id as org_id,
      array(
        select email from users where role = 'superuser' or (role = 'owner' and users.org_id = orgs.parent_id)
      ) as overseers
    from approval_requests request
      join approval_outcomes outcome on outcome.request_id = request.id
      join brands on brands.id = brand_id
      join orgs on orgs.id = brands.org_id
  )`;

// A stranger's approval of a later version was the way to go on then, and so keeps counting.
const EARLIER_LIFTS = `${DECIDED}
  insert into return_lifts (request_id, lifted_by, reason, created_at)
  select distinct on (returned.id) returned.id, approved.name || ', by the link sent to ' || approved.sent_to,
    'Approved version ' || approved.version_number || '.', approved.created_at
  from decided returned join decided approved using (brand_id)
  where returned.decision = 'returned' and approved.decision = 'approved' and approved.created_at > returned.created_at
    and (approved.kit_id = returned.kit_id or approved.sent_at > returned.sent_at)
    and (approved.sent_to = returned.sent_to or approved.sent_to = any(approved.overseers)
      or approved.version_number > returned.version_number)
  order by returned.id, approved.created_at;`;

const EARLIER_SELF_APPROVALS = `${DECIDED}
  insert into self_approvals (request_id)
  select id from decided where decision = 'approved' and exists (
    select from (
      select email from users where users.org_id = decided.org_id and role <> 'viewer'
      union select substring(sent_by from '<([^<>]*)>$') where substring(sent_by from '<([^<>]*)>$') <> all(overseers)
    ) insider
    where regexp_replace(email, '\\+[^@]*', '') = regexp_replace(sent_to, '\\+[^@]*', '')
      or email = substring(signed_in_as from '<([^<>]*)>$')
  );`;

// Links that are already out get their full term from now.
const SHARE_LINKS = `
  alter table share_links
    add term_starts_at timestamptz(3) not null default now(),
    add own_files text[] not null default '{}';`;

// Each was made for the version that was current when it was uploaded.
const OWN_FILES = `
  alter table own_files add version_id uuid references brand_versions;
  update own_files set version_id = (
    select id from brand_versions version where version.brand_id = own_files.brand_id
      and (number = 1 or version.created_at <= own_files.created_at) order by number desc limit 1);
  alter table own_files alter version_id set not null;`;

export class SignOff1798000000011 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query([RECORDS, EARLIER_LIFTS, EARLIER_SELF_APPROVALS, SHARE_LINKS, OWN_FILES].join('\n'));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table own_files drop version_id;
      alter table share_links drop term_starts_at, drop own_files;
      drop table return_lifts, self_approvals;
    `);
  }
}
