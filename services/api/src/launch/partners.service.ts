import { brandUrl, BrandWriter } from '@brandwright/brands';
import { Config } from '@brandwright/config';
import type { Partners } from '@brandwright/contracts';
import { Database, OrgRow, UserRow } from '@brandwright/database';
import { Mailer, websiteChoiceMessage } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog, describePerson } from '../audit/audit-log';
import { RateLimits, type RateLimit } from '../http/rate-limits';

const INTRODUCTIONS: RateLimit = { name: 'introduction', count: 20, minutes: 24 * 60, what: 'changes of partner' };

@Injectable()
export class PartnersService {
  constructor(
    private readonly database: Database,
    private readonly writer: BrandWriter,
    private readonly config: Config,
    private readonly mailer: Mailer,
    private readonly limits: RateLimits,
    private readonly audit: AuditLog,
  ) {}

  list(): Partners {
    const { settings } = this.config;
    return {
      website: [
        { name: settings.WEBSITE_PARTNER_1_NAME, email: settings.WEBSITE_PARTNER_1_EMAIL ?? null, form_url: null },
        { name: settings.WEBSITE_PARTNER_2_NAME, email: null, form_url: settings.WEBSITE_FORM_URL ?? null },
      ],
      launch: { name: settings.LAUNCH_PARTNER_NAME, url: settings.LAUNCH_PARTNER_URL ?? null },
    };
  }

  async choose(caller: Caller, brandId: string, provider: string): Promise<{ provider: string }> {
    await this.writer.write(brandId, { act: 'chooseProvider', by: caller }, async (change) => {
      const { brand } = change;
      if (brand.websiteProvider === provider) return;
      await change.chooseProvider(provider);
      const firm = brand.name ?? (await this.database.repository(OrgRow).findOneByOrFail({ id: brand.orgId })).name;
      await this.audit.record(
        caller,
        'brand.set_provider',
        brand.orgId,
        `Chose ${provider} for the website of ${firm}`,
      );

      const partner = this.list().website.find(({ name }) => name === provider);
      if (!partner || partner.email || partner.form_url) return;
      await this.limits.spend(INTRODUCTIONS, brandId);
      const facts = { firm, url: brandUrl(this.config, brandId), author: describePerson(caller), partner: provider };
      for (const { email } of await this.database.repository(UserRow).findBy({ role: 'superuser', status: 'active' })) {
        await this.mailer.send(email, websiteChoiceMessage(facts));
      }
    });
    return { provider };
  }
}
