import { Config } from '@brandwright/config';
import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../../access/endpoint';
import { CONTRIBUTOR } from '../../access/policy';
import { RateLimits, type RateLimit } from '../../http/rate-limits';
import { PrefillService } from './prefill.service';

type Prefill = 'POST /v1/brands/:brandId/prefill';

const READINGS: RateLimit = { name: 'prefill', count: 120, minutes: 60, what: 'readings of texts and files' };
const SITE_READINGS: RateLimit = { name: 'prefill-site', count: 30, minutes: 60, what: 'readings of websites' };

@Controller()
export class PrefillController {
  constructor(
    private readonly config: Config,
    private readonly prefill: PrefillService,
    private readonly rateLimits: RateLimits,
  ) {}

  @Endpoint('GET /v1/prefill', CONTRIBUTOR)
  async sources(): Reply<'GET /v1/prefill'> {
    return { websites: this.config.settings.PREFILL_WEBSITES };
  }

  @Endpoint('POST /v1/brands/:brandId/prefill', CONTRIBUTOR)
  async suggest({ caller, params, body }: Input<Prefill>): Reply<Prefill> {
    await this.rateLimits.spend(body.url ? SITE_READINGS : READINGS, caller.id);
    return this.prefill.suggest(params.brandId, body);
  }
}
