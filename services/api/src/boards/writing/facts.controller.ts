import { Briefs } from '@brandwright/brands';
import { toBrief } from '@brandwright/questionnaire';
import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../../access/endpoint';
import { CONTRIBUTOR } from '../../access/policy';
import { Scopes } from '../../access/scopes';
import { RateLimits, type RateLimit } from '../../http/rate-limits';
import { parseAnswers } from '../../questionnaire/parse-answers';
import { Composer } from './composer';

const READINGS: RateLimit = { name: 'facts', count: 600, minutes: 10, what: 'readings of facts' };

/** Reads the answers that come with the request, so the demo and unsaved corrections need no brand. */
@Controller()
export class FactsController {
  constructor(
    private readonly scopes: Scopes,
    private readonly briefs: Briefs,
    private readonly composer: Composer,
    private readonly rateLimits: RateLimits,
  ) {}

  @Endpoint('POST /v1/facts', CONTRIBUTOR)
  async read({ caller, body }: Input<'POST /v1/facts'>): Reply<'POST /v1/facts'> {
    const { survey_answers, brand_id: id } = body;
    await this.rateLimits.spend(READINGS, caller.id);
    if (id) await this.scopes.resolve(caller, 'brandId', id);
    const answers = parseAnswers(survey_answers);
    const brief = id ? await this.briefs.fromAnswers(id, answers) : toBrief(answers);
    return this.composer.facts(brief);
  }
}
