import { Database, UserRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { ApiError, invalid } from '../http/api-error';
import { RateLimits, type RateLimit, type Subject } from '../http/rate-limits';
import { passwordMatches } from './passwords';

const what = 'failed sign-ins';
// The tight limit is per account and place, so that a stranger elsewhere cannot cheaply lock someone out.
const PER_ACCOUNT_AND_PLACE: RateLimit = { name: 'sign-in', count: 10, minutes: 15, what };
const PER_ACCOUNT: RateLimit = { name: 'sign-in-account', count: 100, minutes: 15, what };
const PER_PLACE: RateLimit = { name: 'sign-in-place', count: 300, minutes: 15, what };

// Clearing a place's count would let anyone with an account of their own go on guessing at the others.
const EXCUSED_FROM_PLACE: RateLimit = { name: 'sign-in-excused', count: 1, minutes: PER_PLACE.minutes, what };

type Counter = [RateLimit, Subject];

/** Checks passwords, and limits how often one can be guessed. */
@Injectable()
export class PasswordCheck {
  constructor(
    private readonly database: Database,
    private readonly limits: RateLimits,
  ) {}

  async signIn(email: string, password: string, place: string): Promise<UserRow> {
    const closest: Counter = [PER_ACCOUNT_AND_PLACE, [email, place]];
    const counters: Counter[] = [closest, [PER_ACCOUNT, email]];
    if (!(await this.limits.isCounting(EXCUSED_FROM_PLACE, email))) counters.push([PER_PLACE, place]);
    const user = await this.attempt(email, password, counters);
    if (!user) throw new ApiError(401, 'invalid_credentials', 'Invalid email or password');
    await this.limits.clear(...closest);
    return user;
  }

  /** After a reset, the new password works at once, from any place. */
  async unlock(email: string): Promise<void> {
    await this.limits.clearPairs(PER_ACCOUNT_AND_PLACE, email);
    await this.limits.clear(PER_ACCOUNT, email);
    await this.limits.clear(EXCUSED_FROM_PLACE, email);
    await this.limits.spend(EXCUSED_FROM_PLACE, email);
  }

  /** Before a signed-in user changes their own address or password. */
  async confirm(caller: Caller, password: string | undefined): Promise<void> {
    if (!password) throw invalid('current_password', 'is required');
    const user = await this.attempt(caller.email, password, [[PER_ACCOUNT_AND_PLACE, caller.sessionId]]);
    if (!user) throw invalid('current_password', 'is not correct');
  }

  private async attempt(email: string, password: string, counters: Counter[]): Promise<UserRow | null> {
    await this.each(counters, 'check');
    const user = await this.database.repository(UserRow).findOneBy({ email, status: 'active' });
    const matches = await passwordMatches(password, user?.passwordHash);
    // Checked again, or a burst of guesses would all pass the first check and the right one would get in.
    await this.each(counters, matches ? 'check' : 'spend');
    return matches ? user : null;
  }

  private async each(counters: Counter[], action: 'check' | 'spend'): Promise<void> {
    for (const [limit, subject] of counters) await this.limits[action](limit, subject);
  }
}
