import { Briefs, messagingOf, type BrandContent, type StoredBrand } from '@brandwright/brands';
import { checkBrand } from '@brandwright/compliance';
import type { ParsedOf, ReviewFinding } from '@brandwright/contracts';
import { Injectable } from '@nestjs/common';

type GivenReason = ParsedOf<'POST /v1/brands/:brandId/publish', 'body'>['overrides'][number];

@Injectable()
export class BrandFindings {
  constructor(private readonly briefs: Briefs) {}

  /** A reason counts for one wording under one rule in one passage, so it never excuses another finding. */
  async check(brand: StoredBrand, content: BrandContent, overrides: GivenReason[]): Promise<ReviewFinding[]> {
    const { operatingModel, avoidedTerms } = await this.briefs.read(brand);
    const checked = { styleguide: content.styleguide, messaging: messagingOf(content) };
    return checkBrand(checked, { operatingModel, avoidedTerms }).map((finding) => {
      const quote = finding.text.slice(finding.start, finding.end);
      const given = overrides.find(
        ({ passage_id: id, path, ...override }) =>
          (id ? id === finding.passage_id : path === finding.path) &&
          override.rule === finding.rule &&
          override.quote === quote,
      );
      return { ...finding, quote, reason: given?.reason || null };
    });
  }
}
