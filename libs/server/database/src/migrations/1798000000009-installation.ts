import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Its one row is written by the start or the restore that has seen the files to be this database's. */
export class Installation1798000000009 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      create table installation (
        id uuid not null,
        is_paired boolean not null default false,
        replaces text
      );
      create unique index installation_one_row on installation ((true));
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('drop table installation');
  }
}
