import type { Actor, BrandSummary } from '@brandwright/contracts';
import { BrandRow, OrgRow, type Database } from '@brandwright/database';
import type { SelectQueryBuilder } from 'typeorm';
import { actsOf, allows } from './transitions';

const COLUMNS = [
  'id',
  'orgId',
  'status',
  'boardIds',
  'name',
  'preview',
  'createdAt',
  'updatedAt',
  'submittedAt',
] as const;

export type SummaryRow = Pick<BrandRow, (typeof COLUMNS)[number]> & { org: Pick<OrgRow, 'name'> };

/** Brands (`brand`) with their firms (`org`), without the answers, which a list has no use for. */
export function selectSummaries<Further = unknown>(database: Database): SelectQueryBuilder<SummaryRow & Further> {
  return database
    .repository<SummaryRow & Further>(BrandRow)
    .createQueryBuilder('brand')
    .innerJoinAndMapOne('brand.org', OrgRow, 'org', 'org.id = brand.orgId')
    .select([...COLUMNS.map((column) => `brand.${column}`), 'org.id', 'org.name']);
}

export function toBrandSummary(brand: SummaryRow, viewer: Actor): BrandSummary {
  return {
    id: brand.id,
    org_id: brand.orgId,
    org_name: brand.org.name,
    name: brand.name ?? brand.org.name,
    status: brand.status,
    acts: actsOf(brand, viewer),
    is_draft: allows(brand, 'publish'),
    has_boards: brand.boardIds.length > 0,
    preview: brand.preview,
    created_at: brand.createdAt.toISOString(),
    updated_at: brand.updatedAt.toISOString(),
    submitted_at: brand.submittedAt?.toISOString() ?? null,
  };
}
