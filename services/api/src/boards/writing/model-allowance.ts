import { Config } from '@brandwright/config';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../../http/api-error';
import { RateLimits, type RateLimit } from '../../http/rate-limits';

/** The composer costs only processor time, so this is far above any real use. */
export const WRITING_PER_FIRM: RateLimit = { name: 'writing', count: 2000, minutes: 60, what: 'requests for copy' };

/** How much of a model's time one firm may use. */
@Injectable()
export class ModelAllowance {
  private readonly limits: Record<'draft' | 'rewrite', RateLimit>;

  constructor(
    { settings }: Config,
    private readonly rateLimits: RateLimits,
  ) {
    this.limits = {
      draft: { name: 'model-draft', count: settings.MODEL_DRAFTS_PER_HOUR, minutes: 60, what: 'AI drafts' },
      rewrite: { name: 'model-rewrite', count: settings.MODEL_REWRITES_PER_HOUR, minutes: 60, what: 'AI rewrites' },
    };
  }

  /** Counts one use. Past the limit it gives the reason and does not throw, since the composer can still write. */
  async spend(kind: 'draft' | 'rewrite', orgId: string): Promise<string | null> {
    try {
      await this.rateLimits.spend(this.limits[kind], orgId);
      return null;
    } catch (error) {
      if (error instanceof ApiError) return error.message;
      throw error;
    }
  }
}
