import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../../access/endpoint';
import { CONTRIBUTOR } from '../../access/policy';
import { RateLimits, type RateLimit } from '../../http/rate-limits';
import { Proofreader } from './proofreader';

type Suggestions = 'POST /v1/text/suggestions';

const CHECKS: RateLimit = { name: 'spelling', count: 1500, minutes: 10, what: 'spelling checks' };
const LONG_CHECKS: RateLimit = {
  name: 'long-spelling',
  count: 120,
  minutes: 10,
  what: 'spelling checks of long texts',
};
const LONG_CHARACTERS = 5000;

@Controller()
export class SpellingController {
  constructor(
    private readonly proofreader: Proofreader,
    private readonly rateLimits: RateLimits,
  ) {}

  @Endpoint('POST /v1/text/suggestions', CONTRIBUTOR)
  async suggest({ body: { text, names }, caller }: Input<Suggestions>): Reply<Suggestions> {
    await this.rateLimits.spend(text.length > LONG_CHARACTERS ? LONG_CHECKS : CHECKS, caller.id);
    return { suggestions: await this.proofreader.suggest(text, names) };
  }
}
