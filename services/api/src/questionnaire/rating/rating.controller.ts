import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../../access/endpoint';
import { CONTRIBUTOR } from '../../access/policy';
import { RateLimits, type RateLimit } from '../../http/rate-limits';
import { RatingService } from './rating.service';

const RATINGS: RateLimit = { name: 'ratings', count: 3000, minutes: 10, what: 'ratings' };

@Controller()
export class RatingController {
  constructor(
    private readonly ratings: RatingService,
    private readonly rateLimits: RateLimits,
  ) {}

  @Endpoint('POST /v1/text/rating', CONTRIBUTOR)
  async rate({ body, caller }: Input<'POST /v1/text/rating'>): Reply<'POST /v1/text/rating'> {
    await this.rateLimits.spend(RATINGS, caller.id);
    return this.ratings.rate(caller.orgId, body.question, body.text);
  }
}
