import { BrandRow, ChangeRequestRow, Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { StoredBrand } from './records';

const SUBMITTED_BY_CLIENTS = `
  select brands.id from brands join orgs on orgs.id = brands.org_id
  where orgs.parent_id = $1 and brands.version_id is not null and ($2::uuid is null or brands.id > $2)
  order by brands.id limit $3`;

const SUBMITTED_BY_SIBLINGS = `
  select sibling.name, brands.version_id as "versionId"
  from orgs own
  join orgs sibling on sibling.parent_id = own.parent_id and sibling.id <> own.id
  join brands on brands.org_id = sibling.id and brands.version_id is not null
  where own.id = $1
  order by brands.created_at`;

/** Reads brands. */
@Injectable()
export class Brands {
  constructor(private readonly database: Database) {}

  get(id: string): Promise<StoredBrand> {
    return this.database.repository(BrandRow).findOneByOrFail({ id });
  }

  /** For a transaction that writes what rests on a brand, such as an approval, and must take turns with its changes. */
  lock(id: string): Promise<StoredBrand> {
    return this.database.repository(BrandRow).findOneOrFail({ where: { id }, lock: { mode: 'for_no_key_update' } });
  }

  /** A firm's newest. */
  active(orgId: string): Promise<StoredBrand | null> {
    return this.database.repository(BrandRow).findOne({ where: { orgId }, order: { createdAt: 'DESC' } });
  }

  /** Oldest first. */
  ofFirm(orgId: string): Promise<StoredBrand[]> {
    return this.database.repository(BrandRow).find({ where: { orgId }, order: { createdAt: 'ASC' } });
  }

  /** The next ids, in order, among the submitted brands of a parent firm's clients. */
  async submittedByClients(parentId: string, afterId: string | null, limit: number): Promise<string[]> {
    const { rows } = await this.database.query<{ id: string }>(SUBMITTED_BY_CLIENTS, [parentId, afterId, limit]);
    return rows.map(({ id }) => id);
  }

  /** The current versions of the other clients of a firm's parent, each with its firm's name. */
  async submittedBySiblings(orgId: string): Promise<{ name: string; versionId: string }[]> {
    return (await this.database.query<{ name: string; versionId: string }>(SUBMITTED_BY_SIBLINGS, [orgId])).rows;
  }

  /** Newest first. */
  changeRequests(brandId: string): Promise<Readonly<ChangeRequestRow>[]> {
    return this.database.repository(ChangeRequestRow).find({ where: { brandId }, order: { cycle: 'DESC' } });
  }
}
