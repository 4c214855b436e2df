import type { MigrationInterface, QueryRunner } from 'typeorm';

export class MissingFiles1798000000010 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query("alter table kits add column missing json not null default '[]'");
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('alter table kits drop column missing');
  }
}
