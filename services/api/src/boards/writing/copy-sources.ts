import { Brands, Briefs } from '@brandwright/brands';
import type { FactSheet, WritingContext } from '@brandwright/contracts';
import { LanguageModel } from '@brandwright/model';
import { summarizeAnswers } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import { Composer } from './composer';

/** What a brand's copy is written from, for its editor. */
@Injectable()
export class CopySources {
  constructor(
    private readonly brands: Brands,
    private readonly briefs: Briefs,
    private readonly model: LanguageModel,
    private readonly composer: Composer,
  ) {}

  async context(brandId: string): Promise<WritingContext> {
    const brand = await this.brands.get(brandId);
    const { operatingModel, avoidedTerms } = await this.briefs.read(brand);
    const answers = summarizeAnswers(JSON.parse(brand.answers)).answers.filter(({ answer }) => answer);
    return { operatingModel, avoidedTerms, answers, modelAvailable: this.model.available };
  }

  async facts(brandId: string): Promise<FactSheet> {
    const brand = await this.brands.get(brandId);
    return this.composer.facts(await this.briefs.read(brand));
  }
}
