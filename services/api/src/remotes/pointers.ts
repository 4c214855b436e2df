import { idSchema, type ParsedOf, type RemotePointer } from '@brandwright/contracts';
import { Database, FailureWitnessRow, OrgRow, ReleasePreviewRow, type RemoteRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { Raw } from 'typeorm';
import type { Deployer } from '../access/caller';
import { conflict, invalid } from '../http/api-error';
import { Fit } from './fit';
import { CHECKOUT, lastPromotion, liveRelease, serverBuild, toPointer, withoutLastPromotion } from './pointer';
import { Releases } from './releases';
import { Remotes } from './remotes';

type Promotion = ParsedOf<'POST /v1/remotes/:name/promote', 'body'>;

const describeLive = (remote: RemoteRow): string => liveRelease(remote) ?? 'no release';

function requireUnmoved(remote: RemoteRow, ifLive: string | undefined): void {
  if (!ifLive || ifLive === liveRelease(remote)) return;
  throw conflict(
    'moved',
    `${remote.name} is now on ${describeLive(remote)}, not ${ifLive}. Someone else has moved it.`,
  );
}

/** Moves a remote from one release to another, for everyone or for named firms. */
@Injectable()
export class Pointers {
  constructor(
    private readonly database: Database,
    private readonly remotes: Remotes,
    private readonly releases: Releases,
    private readonly fit: Fit,
  ) {}

  promote(who: Deployer, name: string, { release: wanted, firms, if_live }: Promotion): Promise<RemotePointer> {
    return this.remotes.change(async () => {
      const before = await this.remotes.find(name);
      requireUnmoved(before, if_live);
      if (wanted === lastPromotion(before) && !firms) return toPointer(before);

      // Asking for the server's build lets go of what was promoted, but not of what was rolled back.
      const held = before.held.filter((id) => wanted !== CHECKOUT || !before.promotions.includes(id));
      const id = wanted === CHECKOUT ? serverBuild({ ...before, held }) : wanted;
      if (!id) throw conflict('no_server_build', `No build of ${name} came with the server.`);
      const release = await this.releases.find(name, id);
      await this.fit.require(release);
      if (release.publisher && ![...held, ...before.serverBuilds].includes(id)) held.push(id);
      // What was reported before a release was taken back does not count against it a second time.
      if (id !== before.trial?.release) await this.database.repository(FailureWitnessRow).delete({ name, release: id });
      if (firms) return this.startTrial(who, { ...before, held }, id, firms);

      const after = { ...before, held, promotions: [...before.promotions, wanted], trial: null };
      await this.database.repository(ReleasePreviewRow).delete({ name, release: id });
      const summary = `Promoted ${name} from ${describeLive(before)} to ${id}`;
      await this.remotes.save(after, { who, action: 'promote', summary });
      return toPointer(after);
    });
  }

  rollBack(who: Deployer, name: string, ifLive?: string): Promise<RemotePointer> {
    return this.remotes.change(async () => {
      const before = await this.remotes.find(name);
      if (before.trial && (!ifLive || ifLive === before.trial.release)) {
        const after = { ...before, trial: null };
        const summary = `Rolled back the trial of ${name} ${before.trial.release}`;
        await this.remotes.save(after, { who, action: 'rollback', summary });
        return toPointer(after);
      }
      requireUnmoved(before, ifLive);
      if (before.promotions.length === 0) throw conflict('nothing_promoted', `${name} has no promotion to roll back.`);

      const after = withoutLastPromotion(before);
      const release = liveRelease(after);
      if (release) {
        // Another remote may have taken one of its addresses since.
        await this.fit.require(await this.releases.find(name, release));
        await this.database.repository(ReleasePreviewRow).delete({ name, release });
      }
      if (after.trial?.release === release) after.trial = null;
      const summary = `Rolled back ${name} from ${describeLive(before)} to ${describeLive(after)}`;
      await this.remotes.save(after, { who, action: 'rollback', summary });
      return toPointer(after);
    });
  }

  private async startTrial(who: Deployer, remote: RemoteRow, release: string, named: string[]): Promise<RemotePointer> {
    if (release === liveRelease(remote)) throw conflict('already_live', `${release} is live for everyone already.`);
    const firms = new Map<string, string>();
    for (const wanted of named) {
      const { id, name } = await this.findFirm(wanted);
      firms.set(id, name);
    }
    const after = { ...remote, trial: { release, firmIds: [...firms.keys()] } };
    const summary = `Gave ${remote.name} ${release} to ${new Intl.ListFormat('en').format(firms.values())}`;
    await this.remotes.save(after, { who, action: 'trial', summary });
    return toPointer(after);
  }

  private async findFirm(wanted: string): Promise<OrgRow> {
    const byName = { name: Raw((column) => `lower(${column}) = lower(:wanted)`, { wanted }) };
    const where = idSchema.safeParse(wanted).success ? { id: wanted } : byName;
    const [firm, ...namesakes] = await this.database.repository(OrgRow).findBy(where);
    if (!firm) throw invalid('firms', `there is no firm “${wanted}”. Give its whole name, or its id`);
    if (namesakes.length === 0) return firm;
    const ids = [firm, ...namesakes].map(({ id }) => id).join(', ');
    throw invalid('firms', `several firms are called “${wanted}”. Give one of their ids: ${ids}`);
  }
}
