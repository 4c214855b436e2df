import { Database, UploadRow } from '@brandwright/database';
import { DAY, type Sweep } from '@brandwright/runtime';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan, Not } from 'typeorm';
import { removeUpload } from './uploads.service';

const UNFINISHED_DAYS = 1;
const UNUSED_DAYS = 30;

// From the catalogue, so that a new table that names uploads protects them without anyone having to remember it.
const TABLES_OF_BRANDS = `
  select quote_ident(table_name) as name from information_schema.columns
  where table_schema = current_schema() and column_name = 'brand_id'`;

const ROWS: Record<string, string> = { brands: 'id = $1', uploads: 'brand_id = $1 and id::text <> $2' };

const olderThan = (days: number): Date => new Date(Date.now() - days * DAY);

/** Removes uploads that were never finished, sources that were never read, and finished ones that were never put to use. */
@Injectable()
export class UploadSweep implements Sweep {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
  ) {}

  async sweep(): Promise<void> {
    await this.giveUpUnused();
    const uploads = this.database.repository(UploadRow);
    const old = { isKept: false, createdAt: LessThan(olderThan(UNFINISHED_DAYS)) };
    const due = await uploads.findBy([
      { ...old, content: IsNull() },
      { ...old, purpose: 'source' },
    ]);
    for (const upload of due) await removeUpload(this.database, this.storage, upload);
  }

  /** Each is looked for once. Answers, boards, versions, kits and approvals all name an upload by its id. */
  private async giveUpUnused(): Promise<void> {
    const uploads = this.database.repository(UploadRow);
    const due = await uploads.findBy({
      isKept: false,
      content: Not(IsNull()),
      createdAt: LessThan(olderThan(UNUSED_DAYS)),
    });
    if (due.length === 0) return;
    const { rows: tables } = await this.database.query<{ name: string }>(TABLES_OF_BRANDS);
    const isNamed = [{ name: 'brands' }, ...tables]
      .map(
        ({ name }) =>
          `exists (select from ${name} item where ${ROWS[name] ?? 'brand_id = $1'} and strpos(item::text, $2) > 0)`,
      )
      .join(' or ');
    for (const { id, brandId } of due) {
      const { rows } = await this.database.query<{ used: boolean }>(`select ${isNamed} as used`, [brandId, id]);
      await uploads.update(id, rows[0]?.used === false ? { state: 'waiting', content: null } : { isKept: true });
    }
  }
}
