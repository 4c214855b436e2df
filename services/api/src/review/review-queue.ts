import { selectSummaries, statusesOpenTo, toBrandSummary, type StoredBrand } from '@brandwright/brands';
import { can, type Page, type PageQuery, type QueuedBrand } from '@brandwright/contracts';
import { Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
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
    const builder = selectSummaries<Pick<StoredBrand, 'cycle'> & { queuedAt: Date }>(this.database)
      .addSelect(['brand.queuedAt', 'brand.cycle'])
      .where({ status: In(statusesOpenTo('publish')) });
    this.scopes.restrict(caller, builder);
    // A parent's owner reviews its clients' brands, never its own.
    if (!can(caller, 'expert', caller.orgId)) builder.andWhere('org.id <> :reviewer', { reviewer: caller.orgId });
    const page = await findPage(builder, query, { search: ['brand.searchText'], by: 'queuedAt', direction: 'ASC' });
    return mapPage(page, (brand) => ({
      ...toBrandSummary(brand, caller),
      waiting_since: brand.queuedAt.toISOString(),
      cycle: brand.cycle,
    }));
  }
}
