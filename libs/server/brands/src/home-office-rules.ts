import type { Brief, Passage } from '@brandwright/contracts';
import { composePassages } from '@brandwright/copywriter';
import { BrandRow, Database, HomeOfficeRulesRow, OrgRow } from '@brandwright/database';
import { toBrief } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import { messagingOf } from './messaging-of';
import type { NewVersion } from './new-version';
import { bannedTest, redraftBanned } from './redraft-banned';
import { withRequiredDisclosure } from './required-disclosure';

/** What a client firm's brand inherits from its parent. */
@Injectable()
export class HomeOfficeRules {
  constructor(private readonly database: Database) {}

  async applyToBrief(brandId: string, brief: Brief): Promise<Brief> {
    const rules = await this.find(brandId);
    return rules ? inherit(brief, rules) : brief;
  }

  /**
   * Every version passes through here, since its board may be older than the rules or edited by hand.
   * Gives `version` itself when it already keeps to them.
   */
  async applyToVersion(version: NewVersion): Promise<NewVersion> {
    const rules = await this.find(version.brandId);
    if (!rules) return version;
    const { answers } = await this.database.repository(BrandRow).findOneByOrFail({ id: version.brandId });
    const { about, people, style, nameParts } = version.styleguide;
    const brief = toBrief(JSON.parse(answers), people);

    const disclosure = withRequiredDisclosure(version.styleguide.disclosure, brief.disclosure, rules);
    const names = [about.firm_name, ...people.map(({ name }) => name), nameParts.core];
    const websiteCopy = messagingOf(version).copy.website.length > 0;
    const compose = (): Passage[] =>
      composePassages({ ...inherit(brief, rules), about, people }, { style, websiteCopy });
    const passages =
      rules.bannedTerms.length > 0
        ? redraftBanned(version.passages, bannedTest(rules.bannedTerms, names), compose)
        : version.passages;

    if (disclosure === version.styleguide.disclosure && passages === version.passages) return version;
    return { ...version, styleguide: { ...version.styleguide, disclosure }, passages };
  }

  private find(brandId: string): Promise<HomeOfficeRulesRow | null> {
    return this.database
      .repository(HomeOfficeRulesRow)
      .createQueryBuilder('rules')
      .innerJoin(OrgRow, 'org', 'org.parentId = rules.orgId')
      .innerJoin(BrandRow, 'brand', 'brand.orgId = org.id and brand.id = :brandId', { brandId })
      .getOne();
  }
}

function inherit(brief: Brief, rules: HomeOfficeRulesRow): Brief {
  return {
    ...brief,
    disclosure: withRequiredDisclosure(brief.disclosure, brief.disclosure, rules),
    avoidedTerms: [...new Set([...brief.avoidedTerms, ...rules.bannedTerms])],
  };
}
