import { BrandRow, Database, HomeOfficeRulesRow, OrgRow, type ParentRules } from '@brandwright/database';
import { Injectable } from '@nestjs/common';

@Injectable()
export class HomeOfficeRules {
  constructor(private readonly database: Database) {}

  /** What a client firm's brand inherits from its parent today. */
  async of(brandId: string): Promise<ParentRules | null> {
    const row = await this.database
      .repository(HomeOfficeRulesRow)
      .createQueryBuilder('rules')
      .innerJoin(OrgRow, 'org', 'org.parentId = rules.orgId')
      .innerJoin(BrandRow, 'brand', 'brand.orgId = org.id and brand.id = :brandId', { brandId })
      .getOne();
    if (!row) return null;
    const { orgId, ...rules } = row;
    return rules;
  }
}
