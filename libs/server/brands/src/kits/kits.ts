import type { KitProgress } from '@brandwright/contracts';
import { Database, KitRow } from '@brandwright/database';
import { Jobs, RENDER_KIT } from '@brandwright/jobs';
import { Injectable } from '@nestjs/common';
import { LessThan, Not, type FindOptionsWhere } from 'typeorm';

export type KitEnd = ({ state: 'ready' } & Pick<KitRow, 'files' | 'missing' | 'manifestHash'>) | { state: 'failed' };

/** A brand's kits, or those of one of its versions. */
interface Among {
  brandId: string;
  versionId?: string;
}

const COUNT_RENDERING = `
  select count(distinct brand_id)::int as count from kits
  join brands on brands.id = kits.brand_id join orgs on orgs.id = brands.org_id
  where orgs.parent_id = $1 and kits.state = 'generating'`;

/** Reads and writes kits. None changes once it is ready or has failed. */
@Injectable()
export class Kits {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {}

  get(id: string): Promise<KitRow> {
    return this.database.repository(KitRow).findOneByOrFail({ id });
  }

  newest(among: Among): Promise<KitRow | null> {
    return this.last(among);
  }

  /** It may still be rendering. */
  newestUnfailed(among: Among): Promise<KitRow | null> {
    return this.last({ ...among, state: Not('failed' as const) });
  }

  /** The files that can be downloaded now, which during a render are the previous kit's. */
  lastReady(among: Among): Promise<KitRow | null> {
    return this.last({ ...among, state: 'ready' });
  }

  before({ brandId, createdAt }: KitRow): Promise<KitRow | null> {
    return this.last({ brandId, createdAt: LessThan(createdAt) });
  }

  /** Oldest first. */
  allReady(brandId: string): Promise<KitRow[]> {
    return this.database.repository(KitRow).find({ where: { brandId, state: 'ready' }, order: { createdAt: 'ASC' } });
  }

  /** How many brands of a parent's clients have a kit in the making. */
  async countRendering(parentId: string): Promise<number> {
    return (await this.database.query<{ count: number }>(COUNT_RENDERING, [parentId])).rows[0]?.count ?? 0;
  }

  /** For the brand's writer. A priority below zero waits behind the kits that someone is waiting for. */
  async order(brandId: string, versionId: string, priority: number): Promise<void> {
    const kit = await this.database.repository(KitRow).save({ brandId, versionId });
    await this.jobs.enqueue(RENDER_KIT, { kitId: kit.id }, priority);
  }

  unfinished(id: string): Promise<KitRow | null> {
    return this.database.repository(KitRow).findOneBy({ id, state: 'generating' });
  }

  async setProgress(id: string, progress: KitProgress): Promise<void> {
    await this.database.repository(KitRow).update({ id, state: 'generating' }, { progress });
  }

  /** The first end stands. Gives whether this was it. */
  async finish(id: string, end: KitEnd): Promise<boolean> {
    const kits = this.database.repository(KitRow);
    return Boolean((await kits.update({ id, state: 'generating' }, { ...end, progress: null })).affected);
  }

  private last(where: FindOptionsWhere<KitRow>): Promise<KitRow | null> {
    return this.database.repository(KitRow).findOne({ where, order: { createdAt: 'DESC' } });
  }
}
