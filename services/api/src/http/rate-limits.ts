import { hash } from 'node:crypto';
import { Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { RateLimiterPostgres, type RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from './api-error';

export interface RateLimit {
  name: string;
  count: number;
  minutes: number;
  /** Completes "Too many …". */
  what: string;
}

/** What is counted: one thing, or a pair, such as an account and a place. */
export type Subject = string | [string, string];

/** Counters kept in the database, so that every process shares them. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<string, RateLimiterPostgres>();

  constructor(private readonly database: Database) {}

  /** Counts one use, and refuses with 429 when that is one too many. */
  async spend(limit: RateLimit, subject: Subject): Promise<void> {
    const state = await this.limiter(limit).penalty(keyOf(subject));
    if (state.consumedPoints > limit.count) throw refusal(limit, state);
  }

  /** Refuses with 429 when the limit is used up, without counting. */
  async check(limit: RateLimit, subject: Subject): Promise<void> {
    const state = await this.limiter(limit).get(keyOf(subject));
    if (state && state.consumedPoints >= limit.count) throw refusal(limit, state);
  }

  async isCounting(limit: RateLimit, subject: Subject): Promise<boolean> {
    return (await this.limiter(limit).get(keyOf(subject))) !== null;
  }

  async clear(limit: RateLimit, subject: Subject): Promise<void> {
    await this.limiter(limit).delete(keyOf(subject));
  }

  /** Clears every pair that starts with `first`. */
  async clearPairs(limit: RateLimit, first: string): Promise<void> {
    const prefix = this.limiter(limit).getKey(keyOf(first));
    await this.database.query('delete from rate_limits where starts_with(key, $1)', [prefix]);
  }

  private limiter({ name, count, minutes }: RateLimit): RateLimiterPostgres {
    const limiter =
      this.limiters.get(name) ??
      new RateLimiterPostgres({
        storeType: 'pool',
        storeClient: {
          query: (query: { text: string; values: unknown[] }) => this.database.query(query.text, query.values),
        },
        tableName: 'rate_limits',
        tableCreated: true,
        keyPrefix: name,
        points: count,
        duration: minutes * 60,
      });
    this.limiters.set(name, limiter);
    return limiter;
  }
}

// Subjects are addresses of any length, and need not be readable in the table.
function keyOf(subject: Subject): string {
  return [subject]
    .flat()
    .map((part) => hash('sha256', part, 'base64url'))
    .join(':');
}

function refusal({ what }: RateLimit, { msBeforeNext }: RateLimiterRes): ApiError {
  const minutes = Math.max(1, Math.ceil(msBeforeNext / 60_000));
  const message = `Too many ${what}. Try again in ${minutes} ${minutes === 1 ? 'minute' : 'minutes'}.`;
  return new ApiError(429, 'rate_limited', message, { 'Retry-After': String(Math.ceil(msBeforeNext / 1000)) });
}
