import type { Release, Remote } from '@brandwright/contracts';
import { Database, LoadFailureRow, OrgRow, ReleaseRow, RemoteMoveRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Fit } from './fit';
import { toPointer } from './pointer';
import { Remotes } from './remotes';
import { ServerBuilds } from './server-builds';

const NEWEST = { order: { createdAt: 'DESC' }, take: 30 } as const;

/** What has happened to a remote: its releases, their moves, and the failures that browsers reported. */
@Injectable()
export class ReleaseHistory {
  constructor(
    private readonly database: Database,
    private readonly remotes: Remotes,
    private readonly serverBuilds: ServerBuilds,
    private readonly fit: Fit,
  ) {}

  async describe(name: string): Promise<Omit<Remote, 'tokens'>> {
    const { database } = this;
    const remote = await this.remotes.find(name);
    const pointer = toPointer(remote);
    const inUse = [pointer.release, pointer.previous, remote.trial?.release, ...remote.serverBuilds];
    const moves = await database.repository(RemoteMoveRow).find({ where: { name }, ...NEWEST });
    const firms = { where: { id: In(remote.trial?.firmIds ?? []) }, order: { name: 'ASC' } } as const;
    return {
      ...pointer,
      built_in: this.serverBuilds.isBuiltIn(name),
      has_server_build: remote.serverBuilds.length > 0,
      trial_firms: await database.repository(OrgRow).find(firms),
      releases: await this.releases(name, inUse),
      moves: moves.map((move) => ({ ...move, created_at: move.createdAt.toISOString() })),
    };
  }

  private async releases(name: string, inUse: (string | null | undefined)[]): Promise<Release[]> {
    const table = this.database.repository(ReleaseRow);
    const newest = await table.find({ where: { name }, ...NEWEST });
    const ids = [...newest.map(({ id }) => id), ...inUse.filter(Boolean)];
    const failures = await this.database.repository(LoadFailureRow).findBy({ name, release: In(ids) });
    const problemsOf = await this.fit.checker(name);
    return (await table.find({ where: { name, id: In(ids) }, order: NEWEST.order })).map((release) => ({
      ...release,
      created_at: release.createdAt.toISOString(),
      mismatches: problemsOf(release),
      failures: failures
        .filter((failure) => failure.release === release.id)
        .map((failure) => ({ ...failure, last_at: failure.lastAt.toISOString() })),
    }));
  }
}
