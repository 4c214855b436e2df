import { printsDisclosure } from '@brandwright/contracts';
import { BrandVersionRow, Database, OwnFileRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';

/** A brand's replaced and added files. */
@Injectable()
export class OwnFiles {
  constructor(private readonly database: Database) {}

  /**
   * Which of them go into a version's kit. A replacement that was made for another disclosure is `held`: it is kept,
   * and the generated file ships until the firm confirms its own.
   */
  async sort(brandId: string, versionId: string): Promise<{ shipped: OwnFileRow[]; held: OwnFileRow[] }> {
    const rows = await this.database.repository(OwnFileRow).find({ where: { brandId }, order: { createdAt: 'ASC' } });
    const inDoubt = rows.filter((row) => row.versionId !== versionId && printsDisclosure(row.assetId));
    if (inDoubt.length === 0) return { shipped: rows, held: [] };

    const versions = await this.database
      .repository(BrandVersionRow)
      .findBy({ id: In([versionId, ...inDoubt.map((row) => row.versionId)]) });
    const disclosures = new Map(versions.map(({ id, styleguide }) => [id, styleguide.disclosure]));
    const held = inDoubt.filter((row) => disclosures.get(row.versionId) !== disclosures.get(versionId));
    return { shipped: rows.filter((row) => !held.includes(row)), held };
  }
}
