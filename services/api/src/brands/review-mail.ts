import { Config } from '@brandwright/config';
import { BrandRow, Database, OrgRow, UserRow } from '@brandwright/database';
import { deliveredMessage, Mailer, reviewNeededMessage, submittedMessage, type Message } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import type { FindOptionsWhere } from 'typeorm';
import type { Caller } from '../access/caller';
import { brandUrl } from './brand-url';

/** Tells each side of a review that it is their turn. Call it in the transaction, after the brand has changed. */
@Injectable()
export class ReviewMail {
  constructor(
    private readonly database: Database,
    private readonly mailer: Mailer,
    private readonly config: Config,
  ) {}

  async submitted(caller: Caller, brandId: string, comments: string): Promise<void> {
    const { brand, firm, url } = await this.describe(brandId);
    await this.sendTo([{ orgId: brand.orgId, role: 'owner' }, { id: caller.id }], submittedMessage({ firm, url }));
    await this.reviewNeeded(caller, brandId, comments);
  }

  async reviewNeeded(caller: Caller, brandId: string, comments: string): Promise<void> {
    const { brand, firm, url } = await this.describe(brandId);
    const { parentId } = await this.database.repository(OrgRow).findOneByOrFail({ id: brand.orgId });
    await this.sendTo(
      [{ role: 'superuser' }, ...(parentId ? [{ orgId: parentId, role: 'owner' as const }] : [])],
      reviewNeededMessage({ firm, url: `${url}/studio`, author: caller.name, comments, cycle: brand.cycle }),
    );
  }

  async delivered(caller: Caller, brandId: string, comments: string): Promise<void> {
    const { brand, firm, url } = await this.describe(brandId);
    await this.sendTo([{ orgId: brand.orgId }], deliveredMessage({ firm, url, author: caller.name, comments }));
  }

  private async describe(id: string): Promise<{ brand: BrandRow; firm: string; url: string }> {
    const brand = await this.database.repository(BrandRow).findOneByOrFail({ id });
    return { brand, firm: brand.name ?? '', url: brandUrl(this.config, id) };
  }

  private async sendTo(groups: FindOptionsWhere<UserRow>[], message: Message): Promise<void> {
    const users = await this.database
      .repository(UserRow)
      .findBy(groups.map((group) => ({ ...group, status: 'active' as const })));
    for (const { email } of users) await this.mailer.send(email, message);
  }
}
