import { hash } from 'node:crypto';
import { Database, ReleaseRow, RemoteRow } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Deployer } from '../access/deployers';
import { AuditLog, describePerson } from '../accounts/audit-log';
import { conflict, notFound } from '../http/api-error';
import { findMismatches, readManifest, requireWhole, SHELL, type Build } from './build';
import { readCheckoutBuilds } from './checkout-builds';

export const releaseFileKey = (sha256: string): string => `releases/${sha256}`;
export const releaseBase = (name: string, release: string): string => `/remotes/${name}/${release}`;
export const describeDeployer = (who: Deployer): string => (typeof who === 'string' ? who : describePerson(who));

/** Builds of the shell and the remotes. Each is kept for good, so that an open tab can still load its lazy chunks. */
@Injectable()
export class Releases implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly audit: AuditLog,
  ) {}

  async onModuleInit(): Promise<void> {
    for (const [name, build] of await readCheckoutBuilds()) {
      const checkoutRelease = await this.store(name, build);
      await this.database.query(
        'insert into remotes (name, checkout_release) values ($1, $2) on conflict (name) do update set checkout_release = $2',
        [name, checkoutRelease],
      );
    }
  }

  async publish(who: Deployer, name: string, build: Build, commit?: string): Promise<string> {
    requireWhole(name, build);
    await this.requireFit(readManifest(build).shared);
    return this.store(name, build, { who, commit });
  }

  async find(name: string, id: string): Promise<ReleaseRow> {
    const release = await this.database.repository(ReleaseRow).findOneBy({ name, id });
    if (!release) throw notFound(`${name} has no release ${id}.`);
    return release;
  }

  /** The shell always comes with the server. */
  async liveShell(): Promise<ReleaseRow | undefined> {
    const shell = await this.database.repository(RemoteRow).findOneBy({ name: SHELL });
    return shell ? this.find(SHELL, shell.checkoutRelease) : undefined;
  }

  async requireFit(needed: ReleaseRow['shared']): Promise<void> {
    const mismatches = findMismatches(needed, (await this.liveShell())?.shared ?? {});
    if (mismatches.length > 0) throw conflict('incompatible', `The release does not fit. ${mismatches.join(' ')}`);
  }

  /** Gives the release's id, which follows from its content. The row comes last, so a release is whole or absent. */
  private async store(name: string, build: Build, origin?: { who: Deployer; commit?: string }): Promise<string> {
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
        'insert into releases (name, id, files, shared, commit, publisher) values ($1, $2, $3, $4, $5, $6) on conflict do nothing',
        [name, id, files, readManifest(build).shared, origin?.commit, origin && describeDeployer(origin.who)],
      );
      if (origin && rowCount) await this.audit.record(origin.who, 'remote.publish', null, `Published ${name} ${id}`);
    });
    return id;
  }
}
