import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Restarts1798000000014 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table erased_answers
        drop constraint erased_answers_pkey,
        add column id uuid primary key default gen_random_uuid()`);
    await runner.query('create index erased_answers_brand on erased_answers (brand_id)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      delete from erased_answers earlier using erased_answers later
      where later.brand_id = earlier.brand_id and (later.erased_at, later.id) > (earlier.erased_at, earlier.id)`);
    await runner.query('drop index erased_answers_brand');
    await runner.query('alter table erased_answers drop column id, add primary key (brand_id)');
  }
}
