import { Config } from '@brandwright/config';
import { Database, OrgRow, UserRow } from '@brandwright/database';
import { deliveredMessage, Mailer, reviewNeededMessage, submittedMessage, type Message } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import type { FindOptionsWhere } from 'typeorm';
import { brandUrl } from './brand-url';
import type { StoredBrand } from './records';

type Author = Pick<UserRow, 'id' | 'name'>;

/** Tells each side of a review that it is their turn. */
@Injectable()
export class ReviewMail {
  constructor(
    private readonly database: Database,
    private readonly mailer: Mailer,
    private readonly config: Config,
  ) {}

  confirmSubmission(brand: StoredBrand, author: Author): Promise<void> {
    return this.sendTo([{ orgId: brand.orgId, role: 'owner' }, { id: author.id }], submittedMessage(this.about(brand)));
  }

  async callExperts(brand: StoredBrand, { name: author }: Author, comments: string): Promise<void> {
    const { firm, url } = this.about(brand);
    const { parentId } = await this.database.repository(OrgRow).findOneByOrFail({ id: brand.orgId });
    await this.sendTo(
      [{ role: 'superuser' }, ...(parentId ? [{ orgId: parentId, role: 'owner' as const }] : [])],
      reviewNeededMessage({ firm, url: `${url}/studio`, author, comments, cycle: brand.cycle }),
    );
  }

  announceDelivery(brand: StoredBrand, { name: author }: Author, comments: string): Promise<void> {
    return this.sendTo([{ orgId: brand.orgId }], deliveredMessage({ ...this.about(brand), author, comments }));
  }

  private about({ id, name }: StoredBrand): { firm: string; url: string } {
    return { firm: name ?? '', url: brandUrl(this.config, id) };
  }

  private async sendTo(groups: FindOptionsWhere<UserRow>[], message: Message): Promise<void> {
    const users = await this.database
      .repository(UserRow)
      .findBy(groups.map((group) => ({ ...group, status: 'active' as const })));
    for (const { email } of users) await this.mailer.send(email, message);
  }
}
