import { BrandVersionRow, Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import type { StoredBrand, StoredVersion } from './records';
import { notSubmitted } from './transitions';

/** Reads versions. */
@Injectable()
export class Versions {
  constructor(private readonly database: Database) {}

  get(id: string): Promise<StoredVersion> {
    return this.database.repository(BrandVersionRow).findOneByOrFail({ id });
  }

  async current({ versionId }: Pick<StoredBrand, 'versionId'>): Promise<StoredVersion> {
    if (!versionId) throw notSubmitted();
    return this.get(versionId);
  }

  numbered(brandId: string, number: number): Promise<StoredVersion | null> {
    return this.database.repository(BrandVersionRow).findOneBy({ brandId, number });
  }

  /** In no order, and with only the named parts, since a whole version is large. */
  some<Key extends keyof StoredVersion>(ids: string[], ...parts: Key[]): Promise<Pick<StoredVersion, 'id' | Key>[]> {
    const select = Object.fromEntries(['id', ...parts].map((part) => [part, true]));
    return this.database.repository(BrandVersionRow).find({ select, where: { id: In(ids) } });
  }

  /** A brand's versions, as `version`, for a list to page through. */
  select(brandId: string): SelectQueryBuilder<StoredVersion> {
    return this.database.repository(BrandVersionRow).createQueryBuilder('version').where({ brandId });
  }
}
