import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PlainSearch1798000000022 implements MigrationInterface {
  /** The extension `unaccent` cannot be indexed. Most text is ASCII, and is passed through at once. */
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      create function without_accents(words text) returns text language sql immutable parallel safe as $$
        select case when octet_length(words) = length(words) then words else translate(
          replace(regexp_replace(normalize(words, nfd), '[\\u0300-\\u036f]', '', 'g'), 'ß', 'ss'),
          'ŁłØøĐđı’', 'LlOoDdi''') end $$;
      drop index brands_search_text_idx;
      create index brands_search on brands using gin (without_accents(search_text) gin_trgm_ops)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      drop function without_accents cascade;
      create index on brands using gin (search_text gin_trgm_ops)`);
  }
}
