import { Brands } from '@brandwright/brands';
import { LIMITS, type LogoDesign } from '@brandwright/contracts';
import { Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { conflict } from '../../http/api-error';

/** The logos that a brand's people kept. They belong to the brand, and so outlive any board. */
@Injectable()
export class FavoriteLogos {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
  ) {}

  async list(brandId: string): Promise<LogoDesign[]> {
    const { rows } = await this.database.query<{ design: LogoDesign }>(
      'select design from favorite_logos where brand_id = $1 order by created_at',
      [brandId],
    );
    return rows.map(({ design }) => design);
  }

  set(brandId: string, design: LogoDesign, keep: boolean): Promise<LogoDesign[]> {
    return this.database.transaction(async () => {
      await this.brands.lock(brandId);
      await this.database.query(
        keep
          ? 'insert into favorite_logos (brand_id, design) values ($1, $2) on conflict do nothing'
          : 'delete from favorite_logos where brand_id = $1 and design = $2',
        [brandId, JSON.stringify(design)],
      );
      const favorites = await this.list(brandId);
      if (favorites.length <= LIMITS.favoriteLogos) return favorites;
      throw conflict('too_many', `A brand keeps up to ${LIMITS.favoriteLogos} favorite logos. Remove one first.`);
    });
  }
}
