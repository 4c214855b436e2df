import type { MigrationInterface, QueryRunner } from 'typeorm';

export class NameParts1798000000024 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('alter table users add column name_parts text[]');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('alter table users drop column name_parts');
  }
}
