import { isDeepStrictEqual } from 'node:util';
import { Brands } from '@brandwright/brands';
import { Config } from '@brandwright/config';
import { Database, KitRow, UserRow } from '@brandwright/database';
import { kitTroubleMessage, Mailer } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';

/** Tells the superusers of a kit that failed or lacks files. */
@Injectable()
export class KitAlerts {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly mailer: Mailer,
    private readonly config: Config,
  ) {}

  /** Says nothing if the brand's kit before it had the same trouble, so that a firm's tries flood nobody. */
  async tell(kitId: string): Promise<void> {
    const kits = this.database.repository(KitRow);
    const { brandId, state, missing, createdAt } = await kits.findOneByOrFail({ id: kitId });
    const before = await kits.findOne({
      where: { brandId, createdAt: LessThan(createdAt) },
      order: { createdAt: 'DESC' },
    });
    if (before?.state === state && isDeepStrictEqual(before.missing, missing)) return;

    const { name } = await this.brands.get(brandId);
    const message = kitTroubleMessage({
      firm: name ?? 'a firm',
      url: `${this.config.publicUrl}/platform/brands/${brandId}/assets`,
      kitId,
      missing: missing.map(({ label }) => label),
    });
    const superusers = await this.database.repository(UserRow).findBy({ role: 'superuser', status: 'active' });
    await this.mailer.sendAll(superusers.map(({ email }) => ({ recipient: email, message })));
  }
}
