import { hash } from 'node:crypto';
import { ROLLBACK_THRESHOLD, type ParsedOf } from '@brandwright/contracts';
import { Database, FailureWitnessRow, type RemoteRow } from '@brandwright/database';
import { releaseRolledBackMessage } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import type { Caller } from '../access/caller';
import { networkOf } from '../http/network';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { Fit } from './fit';
import { isPromoted, liveRelease, releaseFor, withoutLastPromotion } from './pointer';
import { Releases } from './releases';
import { Remotes, THE_SERVER } from './remotes';

type Report = ParsedOf<'POST /v1/remotes/:name/failures', 'body'>;

const REPORTS_PER_PLACE: RateLimit = { name: 'load-failure', count: 120, minutes: 10, what: 'reports' };

/** What browsers report of a release, and the rollback of one that fails for too many people. */
@Injectable()
export class Failures {
  constructor(
    private readonly database: Database,
    private readonly remotes: Remotes,
    private readonly releases: Releases,
    private readonly fit: Fit,
    private readonly limits: RateLimits,
  ) {}

  async report(name: string, { release, cause, message }: Report, ip: string, caller?: Caller): Promise<void> {
    const place = networkOf(ip);
    await this.limits.spend(REPORTS_PER_PLACE, place);
    await this.remotes.find(name);
    await this.releases.find(name, release);
    await this.database.query(
      `insert into load_failures (name, release, cause, message, count, last_at) values ($1, $2, $3, $4, 1, now())
       on conflict (name, release, cause) do update set count = load_failures.count + 1, message = $4, last_at = now()`,
      [name, release, cause, message],
    );
    // Anyone can report as a visitor, and a slow load says more of the connection than of the release.
    if (caller && cause !== 'timed-out') await this.remotes.change(() => this.weigh(name, release, caller, place));
  }

  private async weigh(name: string, release: string, caller: Caller, place: string): Promise<void> {
    const remote = await this.remotes.find(name);
    const isTrial = remote.trial?.release === release;
    // Not a preview, an old tab or the server's own build.
    if (releaseFor(remote, caller.orgId) !== release || !(isTrial || isPromoted(remote))) return;

    const { people, places, minutes } = ROLLBACK_THRESHOLD;
    const table = this.database.repository(FailureWitnessRow);
    await table.delete({ lastAt: LessThan(new Date(Date.now() - minutes * 60_000)) });
    const userId = (caller.impersonator ?? caller).id;
    const witness = { name, release, userId, place: hash('sha256', place), lastAt: new Date() };
    await table.upsert(witness, ['name', 'release', 'userId']);
    const witnesses = await table.findBy({ name, release });
    const placeCount = new Set(witnesses.map(({ place }) => place)).size;
    if (witnesses.length < people || placeCount < places) return;

    const after = isTrial ? { ...remote, trial: null } : await this.lastSound(remote, release);
    if (!after) return;
    await table.delete({ name, release });
    const cause = `It failed for ${witnesses.length} people in ${placeCount} places within ${minutes} minutes.`;
    const replacement = liveRelease(after);
    const summary = `Rolled back ${name} from ${release} to ${replacement ?? 'no release'} automatically. ${cause}`;
    await this.remotes.save(after, { who: THE_SERVER, action: 'rollback', summary });
    await this.remotes.tellSuperusers((site) =>
      releaseRolledBackMessage({ site, remote: name, release, cause, replacement }),
    );
  }

  /** The remote at its latest earlier release that is another one, and fits. */
  private async lastSound(remote: RemoteRow, failing: string): Promise<RemoteRow | undefined> {
    let earlier = remote;
    while (earlier.promotions.length > 0) {
      earlier = withoutLastPromotion(earlier);
      const release = liveRelease(earlier);
      if (release !== failing && (await this.fit.problemsOf(remote.name, release)).length === 0) return earlier;
    }
    return undefined;
  }
}
