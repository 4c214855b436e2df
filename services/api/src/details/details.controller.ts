import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { CONTRIBUTOR } from '../access/policy';
import { BrandsService } from '../brands/brands.service';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { DetailsService } from './details.service';

const CHANGES: RateLimit = { name: 'details', count: 120, minutes: 10, what: 'changes of details' };
const PREVIEWS: RateLimit = { name: 'details-preview', count: 600, minutes: 10, what: 'previews of details' };

@Controller()
export class DetailsController {
  constructor(
    private readonly details: DetailsService,
    private readonly brands: BrandsService,
    private readonly rateLimits: RateLimits,
  ) {}

  @Endpoint('GET /v1/brands/:brandId/details', CONTRIBUTOR)
  get({ params }: Input<'GET /v1/brands/:brandId/details'>): Reply<'GET /v1/brands/:brandId/details'> {
    return this.details.get(params.brandId);
  }

  @Endpoint('POST /v1/brands/:brandId/details', CONTRIBUTOR)
  async change({
    caller,
    params,
    body,
  }: Input<'POST /v1/brands/:brandId/details'>): Reply<'POST /v1/brands/:brandId/details'> {
    await this.rateLimits.spend(CHANGES, caller.id);
    await this.details.change(caller, params.brandId, body);
    return this.brands.get(caller, params.brandId);
  }

  @Endpoint('POST /v1/brands/:brandId/details/preview', CONTRIBUTOR)
  async preview({
    caller,
    params,
    body,
  }: Input<'POST /v1/brands/:brandId/details/preview'>): Reply<'POST /v1/brands/:brandId/details/preview'> {
    await this.rateLimits.spend(PREVIEWS, caller.id);
    return this.details.preview(caller, params.brandId, body);
  }

  @Endpoint('POST /v1/brands/:brandId/details/facts', CONTRIBUTOR)
  async facts({
    caller,
    params,
    body,
  }: Input<'POST /v1/brands/:brandId/details/facts'>): Reply<'POST /v1/brands/:brandId/details/facts'> {
    await this.rateLimits.spend(PREVIEWS, caller.id);
    return this.details.facts(caller, params.brandId, body);
  }
}
