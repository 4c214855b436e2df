import { selectSummaries, toBrandSummary } from '@brandwright/brands';
import { can, type Page, type PageQuery, type QueuedBrand } from '@brandwright/contracts';
import { Database, type BrandRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { Scopes } from '../access/scopes';
import { findPage, mapPage } from '../http/paging';

@Injectable()
export class ReviewQueue {
  constructor(
    private readonly database: Database,
    private readonly scopes: Scopes,
  ) {}

  async list(caller: Caller, query: PageQuery): Promise<Page<QueuedBrand>> {
    const builder = selectSummaries<Pick<BrandRow, 'cycle'> & { queuedAt: Date }>(this.database)
      .addSelect(['brand.queuedAt', 'brand.cycle'])
      .where("brand.status = 'pending'");
    this.scopes.restrict(caller, builder);
    // A parent's owner reviews its clients' brands, never its own.
    if (!can(caller, 'expert', caller.orgId)) builder.andWhere('org.id <> :reviewer', { reviewer: caller.orgId });
    const page = await findPage(builder, query, { search: ['brand.searchText'], by: 'queuedAt', direction: 'ASC' });
    return mapPage(page, (brand) => ({
      ...toBrandSummary(brand),
      waiting_since: brand.queuedAt.toISOString(),
      cycle: brand.cycle,
    }));
  }
}
