import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FavoriteLogos1798000000021 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      create table favorite_logos (
        brand_id uuid not null references brands on delete cascade,
        design jsonb not null,
        created_at timestamptz not null default clock_timestamp(),
        primary key (brand_id, design))`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('drop table favorite_logos');
  }
}
