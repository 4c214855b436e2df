import { checkText } from '@brandwright/compliance';
import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { SIGNED_IN } from '../access/policy';
import { RateLimits, type RateLimit } from '../http/rate-limits';

const CHECKS: RateLimit = { name: 'text-checks', count: 10_000, minutes: 10, what: 'text checks' };
const LONG_CHECKS: RateLimit = { name: 'long-text-checks', count: 60, minutes: 10, what: 'checks of long texts' };
const LONG_CHARACTERS = 10_000;

@Controller()
export class TextCheckController {
  constructor(private readonly rateLimits: RateLimits) {}

  @Endpoint('POST /v1/text/check', SIGNED_IN)
  async check({ body, caller }: Input<'POST /v1/text/check'>): Reply<'POST /v1/text/check'> {
    const { text, operating_model: operatingModel, avoided_terms: avoidedTerms, kind } = body;
    await this.rateLimits.spend(text.length > LONG_CHARACTERS ? LONG_CHECKS : CHECKS, caller.id);
    return { findings: checkText(text, { operatingModel, avoidedTerms, kind }) };
  }
}
