import type { MigrationInterface, QueryRunner } from 'typeorm';

export class MailLinks1798000000012 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // A sent message has lost its text, and so gets no hash. The last link is the message's own: a note may quote another.
    await runner.query(`
      alter table mail_messages add link_hash text, add shown_to text, add shown_at timestamptz(3);
      update mail_messages
        set link_hash = encode(sha256(convert_to(substring(text from '.*/(?:register|reset|approve)/([\\w-]+)'), 'UTF8')), 'hex')
        where template in ('invite', 'reset', 'compliance');
      create index on mail_messages (link_hash);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('alter table mail_messages drop link_hash, drop shown_to, drop shown_at');
  }
}
