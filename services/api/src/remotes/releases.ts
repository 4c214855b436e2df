import { hash } from 'node:crypto';
import { Database, ReleaseRow } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Deployer } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { notFound } from '../http/api-error';
import { readManifest, SHELL, type Build } from './build';
import { serverBuild } from './pointer';
import { describeDeployer, Remotes } from './remotes';

export const releaseFileKey = (sha256: string): string => `releases/${sha256}`;
export const releaseBase = (name: string, release: string): string => `/remotes/${name}/${release}`;

/** Builds of the shell and the remotes. Each is kept for good, so that an open tab can still load its lazy chunks. */
@Injectable()
export class Releases {
  // A release never changes, and every open tab asks after the live ones.
  private readonly known = new LRUCache<string, ReleaseRow>({ max: 200 });

  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly remotes: Remotes,
    private readonly audit: AuditLog,
  ) {}

  async find(name: string, id: string): Promise<ReleaseRow> {
    const key = releaseBase(name, id);
    const release = this.known.get(key) ?? (await this.database.repository(ReleaseRow).findOneBy({ name, id }));
    if (!release) throw notFound(`${name} has no release ${id}.`);
    this.known.set(key, release);
    return release;
  }

  /** The shell always comes with the server. */
  async liveShell(): Promise<ReleaseRow | undefined> {
    const shell = await this.remotes.findAny(SHELL);
    const id = shell && serverBuild(shell);
    return id ? this.find(SHELL, id) : undefined;
  }

  /** Gives the release's id, which follows from its content. The row comes last, so a release is whole or absent. */
  async store(name: string, build: Build, origin?: { who: Deployer; commit?: string }): Promise<string> {
    const { shared, declaration } = readManifest(build);
    const contents = [...build].map(([path, bytes]) => ({ path, bytes, sha256: hash('sha256', bytes) }));
    const listing = contents.map(({ path, sha256 }) => `${sha256} ${path}`).sort();
    const id = hash('sha256', listing.join('\n')).slice(0, 16);
    // Also for a known release, so that the pages come back where stored files were lost.
    for (const { bytes, sha256 } of contents) {
      if (!(await this.storage.has(releaseFileKey(sha256)))) await this.storage.write(releaseFileKey(sha256), bytes);
    }
    if (await this.database.repository(ReleaseRow).existsBy({ name, id })) return id;

    const files = Object.fromEntries(contents.map(({ path, sha256 }) => [path, sha256]));
    await this.database.transaction(async () => {
      const { rowCount } = await this.database.query(
        `insert into releases (name, id, files, shared, declaration, commit, publisher)
         values ($1, $2, $3, $4, $5, $6, $7) on conflict do nothing`,
        [name, id, files, shared, declaration, origin?.commit, origin && describeDeployer(origin.who)],
      );
      if (origin && rowCount) await this.audit.record(origin.who, 'remote.publish', null, `Published ${name} ${id}`);
    });
    return id;
  }
}
