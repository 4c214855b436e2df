import type { RemotePointer } from '@brandwright/contracts';
import { Database, DeployTokenRow, ReleasePreviewRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import type { Deployer } from '../access/caller';
import { conflict } from '../http/api-error';
import { readManifest, requireWhole, type Build } from './build';
import { Fit } from './fit';
import { newRemote, toPointer } from './pointer';
import { Releases } from './releases';
import { Remotes } from './remotes';
import { ServerBuilds } from './server-builds';

/** A remote's life around its promotions: it is added, published to and retired. */
@Injectable()
export class Registry {
  constructor(
    private readonly database: Database,
    private readonly remotes: Remotes,
    private readonly releases: Releases,
    private readonly serverBuilds: ServerBuilds,
    private readonly fit: Fit,
  ) {}

  /** One that was retired comes back with its releases and history, and with nothing live. */
  add(caller: Caller, name: string): Promise<RemotePointer> {
    return this.remotes.change(async () => {
      const earlier = await this.remotes.findAny(name);
      if (earlier?.retired === false) throw conflict('exists', `There is a remote ${name} already.`);
      const remote = { ...(earlier ?? newRemote(name)), retired: false };
      await this.remotes.save(remote, { who: caller, action: 'add', summary: `Added the remote ${name}` });
      return toPointer(remote);
    });
  }

  async publish(who: Deployer, name: string, build: Build, commit?: string): Promise<string> {
    requireWhole(name, build);
    await this.fit.require(readManifest(build));
    return this.releases.store(name, build, { who, commit });
  }

  retire(caller: Caller, name: string): Promise<void> {
    return this.remotes.change(async () => {
      const remote = await this.remotes.find(name);
      if (this.serverBuilds.isBuiltIn(name)) {
        throw conflict('built_in', `${name} is part of the product, and cannot be retired.`);
      }
      await this.database.repository(DeployTokenRow).delete({ name });
      await this.database.repository(ReleasePreviewRow).delete({ name });
      await this.remotes.save(
        { ...remote, retired: true, followsServer: false, promotions: [], trial: null },
        { who: caller, action: 'retire', summary: `Retired the remote ${name}, and revoked its tokens` },
      );
    });
  }
}
