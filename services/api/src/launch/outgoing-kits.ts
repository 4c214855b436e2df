import { Brands, Kits, notSubmitted, Versions, type StoredBrand, type StoredVersion } from '@brandwright/brands';
import { isApproved, type Standing } from '@brandwright/contracts';
import type { KitRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { Ledgers } from '../compliance/ledgers';

export interface OutgoingKit {
  brand: StoredBrand;
  version: StoredVersion;
  /** Null until the brand's first kit is finished. */
  kit: KitRow | null;
  standing: Standing;
  isDraft: boolean;
  /** What must lead the name of whatever leaves the firm unapproved. */
  mark: 'DRAFT' | 'UNAPPROVED' | null;
}

/** Chooses the kit that leaves the firm, by a vendor link or to Canva: the last approved one, or else the newest. */
@Injectable()
export class OutgoingKits {
  constructor(
    private readonly versions: Versions,
    private readonly brands: Brands,
    private readonly kits: Kits,
    private readonly ledgers: Ledgers,
  ) {}

  async choose(brandId: string): Promise<OutgoingKit> {
    const brand = await this.brands.get(brandId);
    if (!brand.versionId) throw notSubmitted();
    const newest = await this.kits.lastReady({ brandId });
    const ledger = await this.ledgers.read(brandId, newest?.versionId);
    const id = ledger.approvals[0]?.request.kitId;
    const kit = id && id !== newest?.id ? await this.kits.get(id) : newest;

    const versionId = kit?.versionId ?? brand.versionId;
    const version = await this.versions.get(versionId);
    const standing = ledger.standingOf({ id: kit?.id, versionId });
    const isDraft = version.revisionStatus.type === 'user';
    const unapproved = isDraft ? 'DRAFT' : 'UNAPPROVED';
    return { brand, version, kit, standing, isDraft, mark: isApproved(standing) ? null : unapproved };
  }
}
