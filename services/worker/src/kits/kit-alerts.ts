import { isDeepStrictEqual } from 'node:util';
import { Brands, Kits } from '@brandwright/brands';
import { Config } from '@brandwright/config';
import { Database, UserRow } from '@brandwright/database';
import { kitTroubleMessage, Mailer } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';

/** Tells the superusers of a kit that failed or lacks files. */
@Injectable()
export class KitAlerts {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly kits: Kits,
    private readonly mailer: Mailer,
    private readonly config: Config,
  ) {}

  /** Says nothing if the brand's kit before it had the same trouble, so that a firm's tries flood nobody. */
  async tell(kitId: string): Promise<void> {
    const kit = await this.kits.get(kitId);
    const { brandId, state, missing } = kit;
    const before = await this.kits.before(kit);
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
