import { changedFiles } from '@brandwright/brand-kit/plan';
import { Database, OwnFileRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { kitContent } from '../kit-content';
import { Versions } from '../versions';

export type NewOwnFile = Omit<OwnFileRow, 'id' | 'createdAt'>;

/** A replacement, with what has changed in the generated file since the firm uploaded or confirmed it. */
export type HeldFile = OwnFileRow & { causes: string[] };

type Named = Pick<OwnFileRow, 'brandId' | 'assetId'>;

/** A brand's replaced and added files. They are changed inside the brand's write. */
@Injectable()
export class OwnFiles {
  constructor(
    private readonly database: Database,
    private readonly versions: Versions,
  ) {}

  /** Oldest first. */
  list(brandId: string): Promise<OwnFileRow[]> {
    return this.database.repository(OwnFileRow).find({ where: { brandId }, order: { createdAt: 'ASC' } });
  }

  /**
   * Which of them go into a version's kit. A replacement of a file whose inputs have changed is `held`: it is kept, and
   * the generated file ships until the firm confirms its own.
   */
  async sort(brandId: string, versionId: string): Promise<{ shipped: OwnFileRow[]; held: HeldFile[] }> {
    const rows = await this.list(brandId);
    const inDoubt = rows.filter((row) => row.origin === 'replaced' && row.versionId !== versionId);
    if (inDoubt.length === 0) return { shipped: rows, held: [] };

    const present = kitContent(await this.versions.get(versionId));
    const held: HeldFile[] = [];
    for (const earlier of new Set(inDoubt.map((row) => row.versionId))) {
      const changes = changedFiles(kitContent(await this.versions.get(earlier)), present);
      for (const row of inDoubt.filter((each) => each.versionId === earlier)) {
        const change = changes.find(({ id }) => id === row.assetId);
        if (change) held.push({ ...row, causes: change.causes });
      }
    }
    return { shipped: rows.filter(({ id }) => held.every((file) => file.id !== id)), held };
  }

  has(file: Named): Promise<boolean> {
    return this.database.repository(OwnFileRow).existsBy(file);
  }

  /** Gives whether anything changed, so that a double click makes one kit. */
  async put(file: NewOwnFile): Promise<boolean> {
    const rows = this.database.repository(OwnFileRow);
    if (await rows.existsBy(file)) return false;
    await rows.delete({ brandId: file.brandId, assetId: file.assetId });
    await rows.insert(file);
    return true;
  }

  async confirm(file: Named, versionId: string): Promise<void> {
    await this.database.repository(OwnFileRow).update(file, { versionId });
  }

  /** Gives whether it was there. */
  async remove(file: Named): Promise<boolean> {
    return Boolean((await this.database.repository(OwnFileRow).delete(file)).affected);
  }
}
