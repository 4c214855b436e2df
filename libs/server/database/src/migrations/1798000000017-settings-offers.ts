import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SettingsOffers1798000000017 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query("alter table users add column former_emails text[] not null default '{}'");
    await runner.query('alter table orgs add column renamed_at timestamptz');
    await runner.query(`
      update orgs set renamed_at = renamed.at
      from (select org_id, max(created_at) as at from audit_events where action = 'firm.rename' group by org_id) renamed
      where renamed.org_id = orgs.id`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('alter table orgs drop column renamed_at');
    await runner.query('alter table users drop column former_emails');
  }
}
