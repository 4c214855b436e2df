import type { Actor } from '@brandwright/contracts';
import { BrandRow, Database } from '@brandwright/database';
import { Refusal } from '@brandwright/runtime';
import { Injectable } from '@nestjs/common';
import { BrandWrite } from './brand-write';
import { Brands } from './brands';
import { HomeOfficeRules } from './home-office-rules';
import { Kits } from './kits/kits';
import { pruneBoards } from './prune-boards';
import type { StoredBrand } from './records';
import { ReviewMail } from './review-mail';
import { saveAnswers, type SavedAnswers } from './save-answers';
import { allows, refusalOf, requireAct, type Act, type Transition } from './transitions';

export interface Author extends Actor {
  id: string;
  name: string;
}

export interface Intent {
  act: Act;
  by: Author | 'system';
  /** What the change was worked out from. It is refused if the brand has moved on since. */
  base?: { revision?: number; versionId?: string | null };
  /** Nobody is waiting for the kit, so it is rendered after those that somebody is. */
  unhurried?: boolean;
}

const staleRevision = (): Refusal =>
  new Refusal('stale_revision', 'base_revision: the answers have been saved elsewhere since that revision');

/** The only way to change a brand, its boards or its versions. */
@Injectable()
export class BrandWriter {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly homeOffice: HomeOfficeRules,
    private readonly kits: Kits,
    private readonly mail: ReviewMail,
  ) {}

  async create(orgId: string): Promise<string> {
    return (await this.database.repository(BrandRow).save({ orgId })).id;
  }

  /** One transaction, in which changes to one brand take turns. So `work` must neither draw nor call the network. */
  write<Result>(brandId: string, intent: Intent, work: (change: BrandWrite) => Promise<Result>): Promise<Result> {
    return this.database.transaction(async () => {
      const brand = await this.brands.lock(brandId);
      const transition = requireAct(brand, intent.act, intent.by);
      requireBase(brand, intent.base);
      const change = new BrandWrite(this.database, this.homeOffice, transition, brand);
      const result = await work(change);
      await this.finish(change, transition, intent);
      return result;
    });
  }

  /** The act `answer` as one statement, because every pause in everyone's typing ends here. Gives the new revision. */
  async autosave(brandId: string, saved: SavedAnswers, baseRevision?: number): Promise<number> {
    const revision = await saveAnswers(this.database, brandId, saved, baseRevision);
    if (revision !== undefined) return revision;
    const brand = await this.brands.get(brandId);
    throw allows(brand, 'answer') ? staleRevision() : refusalOf(brand, 'answer');
  }

  private async finish(change: BrandWrite, { to, follows = [] }: Transition, intent: Intent): Promise<void> {
    const { brand, written, comments } = change;
    if (to) {
      const now = new Date();
      const queued = follows.includes('joinQueue') && { queuedAt: now, submittedAt: brand.submittedAt ?? now };
      await this.database.repository(BrandRow).update(brand.id, { status: to, updatedAt: now, ...queued });
    }
    if (written.has('boards')) await pruneBoards(this.database, brand.id);
    if (brand.versionId && (written.has('version') || written.has('kit'))) {
      await this.kits.order(brand.id, brand.versionId, intent.unhurried ? -1 : 0);
    }
    if (intent.by === 'system') return;
    for (const sequel of follows) if (sequel !== 'joinQueue') await this.mail[sequel](brand, intent.by, comments);
  }
}

function requireBase(brand: StoredBrand, { revision, versionId }: Intent['base'] = {}): void {
  if (revision !== undefined && revision !== brand.revision) throw staleRevision();
  if (versionId !== undefined && versionId !== brand.versionId) {
    throw new Refusal('stale_version', 'This brand has changed since you opened it. Look it over, and try again.');
  }
}
