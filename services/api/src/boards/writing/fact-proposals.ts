import type { ResultOf } from '@brandwright/contracts';
import { requestForProposals } from '@brandwright/copywriter';
import { LanguageModel, ModelError } from '@brandwright/model';
import { toBrief } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import { parseAnswers } from '../../questionnaire/parse-answers';
import { Composer } from './composer';
import { ModelAllowance } from './model-allowance';

/** Has a model read what the reader could make nothing sure of. Nothing is stored until the firm confirms it. */
@Injectable()
export class FactProposals {
  constructor(
    private readonly model: LanguageModel,
    private readonly allowance: ModelAllowance,
    private readonly composer: Composer,
  ) {}

  async propose(orgId: string, surveyAnswers: string): Promise<ResultOf<'POST /v1/facts/proposals'>> {
    const brief = toBrief(parseAnswers(surveyAnswers));
    const material = this.model.available && (await this.composer.run('excerpts', brief));
    if (!material || material.excerpts.length === 0) return { facts: [], notice: null };
    const limited = await this.allowance.spend('rewrite', orgId);
    if (limited) return { facts: [], notice: limited };
    try {
      const reply = await this.model.generate(requestForProposals(material));
      return { facts: await this.composer.run('checkProposals', [material, reply]), notice: null };
    } catch (error) {
      if (error instanceof ModelError) return { facts: [], notice: error.message };
      throw error;
    }
  }
}
