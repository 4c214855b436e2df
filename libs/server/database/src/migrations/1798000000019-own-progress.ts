import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OwnProgress1798000000019 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      create table brand_progress (
        brand_id uuid not null references brands on delete cascade,
        user_id uuid not null references users on delete cascade,
        slide text,
        tabs jsonb not null,
        restart_revision integer,
        primary key (brand_id, user_id))`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('drop table brand_progress');
  }
}
