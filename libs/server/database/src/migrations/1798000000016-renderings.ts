import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Renderings1798000000016 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      create table renderings (
        brand_id uuid not null references brands,
        inputs_hash text not null,
        parts json not null,
        unprintable json not null,
        primary key (brand_id, inputs_hash)
      );
      alter table kits drop rendered;

      -- Finished uploads from before there was a sweep are all kept.
      alter table uploads add is_kept boolean not null default false;
      update uploads set is_kept = true where content is not null;
      create index on uploads (created_at) where not is_kept;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table uploads drop is_kept;
      alter table kits add rendered json;
      drop table renderings;
    `);
  }
}
