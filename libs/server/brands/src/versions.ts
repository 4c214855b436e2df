import { COLOR_KEYS, darkGround, type BrandStatus, type BrandSummary, type BrandVersion } from '@brandwright/contracts';
import { BrandRow, BrandVersionRow, Database, KitRow } from '@brandwright/database';
import { Jobs, RENDER_KIT } from '@brandwright/jobs';
import { Injectable } from '@nestjs/common';
import { HomeOfficeRules } from './home-office-rules';
import { messagingOf } from './messaging-of';
import type { NewVersion } from './new-version';

/** A brand's versions and their kits. Each method runs inside a transaction that began with `lockBrand`. */
@Injectable()
export class Versions {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly homeOffice: HomeOfficeRules,
  ) {}

  /** Changes to one brand take turns, so that a double click has one effect. */
  lockBrand(id: string): Promise<BrandRow> {
    return this.database.repository(BrandRow).findOneOrFail({ where: { id }, lock: { mode: 'for_no_key_update' } });
  }

  /** Makes this the brand's current version, and has its kit rendered. */
  async add(draft: NewVersion, status: BrandStatus, priority = 0): Promise<void> {
    const version = await this.homeOffice.applyToVersion(draft);
    const { brandId } = version;
    const versions = this.database.repository(BrandVersionRow);
    const previous = await versions.findOne({
      select: { id: true, number: true, overrides: true },
      where: { brandId },
      order: { number: 'DESC' },
    });
    const isDelivery =
      status === 'complete' && (await this.database.repository(BrandRow).existsBy({ id: brandId, status: 'pending' }));
    const laterOrigin: BrandVersion['origin'] = isDelivery ? 'publish' : 'update';
    const { id } = await versions.save({
      ...version,
      number: (previous?.number ?? 0) + 1,
      origin: previous ? laterOrigin : 'submit',
      overrides: version.overrides ?? previous?.overrides ?? [],
    });
    const name = version.styleguide.about.firm_name;
    await this.database
      .repository(BrandRow)
      .update(brandId, { status, versionId: id, name, preview: toPreview(version), updatedAt: new Date() });
    await this.renderKit(brandId, id, priority);
  }

  /** A priority below zero waits behind the kits that someone is waiting for. */
  async renderKit(brandId: string, versionId: string, priority = 0): Promise<void> {
    const kit = await this.database.repository(KitRow).save({ brandId, versionId });
    await this.jobs.enqueue(RENDER_KIT, { kitId: kit.id }, priority);
  }
}

function toPreview(version: NewVersion): BrandSummary['preview'] {
  const { styleguide } = version;
  const [logo] = styleguide.logos;
  if (!logo) return null;
  return {
    logo: (logo.layout === 'uploaded' ? logo.png : (logo.svg ?? logo.png)).url,
    ground: logo.ground === 'dark' ? darkGround(styleguide) : styleguide.palette.paper,
    colors: COLOR_KEYS.map((key) => styleguide.colors[key]),
    tagline: messagingOf(version).copy.tagline,
  };
}
