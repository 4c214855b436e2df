import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Promotions stay as they are. The api sets aside those that no longer fit as it starts, and tells the superusers. */
export class DeclaredRemotes1798000000013 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table releases add column declaration json;

      alter table remotes
        add column follows_server boolean not null default true,
        add column retired boolean not null default false,
        add column server_builds text[] not null default '{}',
        add column held text[] not null default '{}',
        add column trial json;
      update remotes set server_builds = array[checkout_release];
      alter table remotes drop column checkout_release;

      create table failure_witnesses (
        name text not null,
        release text not null,
        user_id uuid not null references users on delete cascade,
        place text not null,
        last_at timestamptz(3) not null,
        primary key (name, release, user_id),
        foreign key (name, release) references releases (name, id)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      drop table failure_witnesses;
      alter table remotes add column checkout_release text;
      update remotes set checkout_release = server_builds[cardinality(server_builds)];
      alter table remotes
        drop column follows_server, drop column retired, drop column server_builds, drop column held, drop column trial,
        add foreign key (name, checkout_release) references releases (name, id);
      alter table releases drop column declaration;
    `);
  }
}
