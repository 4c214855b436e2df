import { can, type LiveRemote } from '@brandwright/contracts';
import { Database, ReleasePreviewRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { ENTRY } from './build';
import { Fit } from './fit';
import { releaseFor } from './pointer';
import { releaseBase, Releases } from './releases';
import { Remotes } from './remotes';

/** A preview lasts through an impersonation, which is how a superuser sees a release as a firm would. */
export const mayPreview = (caller: Caller): boolean => can(caller, 'manageReleases') || caller.impersonator !== null;

/** Which release of each remote a browser loads: the one that it previews, its firm's trial, or the live one. */
@Injectable()
export class LiveReleases {
  constructor(
    private readonly database: Database,
    private readonly remotes: Remotes,
    private readonly releases: Releases,
    private readonly fit: Fit,
  ) {}

  async list(caller?: Caller): Promise<LiveRemote[]> {
    const previews =
      caller && mayPreview(caller)
        ? await this.database.repository(ReleasePreviewRow).findBy({ sessionId: caller.sessionId })
        : [];
    const shell = (await this.releases.liveShell())?.id ?? '';
    const live: LiveRemote[] = [];
    for (const remote of await this.remotes.list()) {
      const { name, trial } = remote;
      const given = releaseFor(remote, caller?.orgId);
      const release = previews.find((preview) => preview.name === name)?.release ?? given;
      const declaration = release && (await this.releases.find(name, release)).declaration;
      if (!release || !declaration) continue;
      live.push({
        name,
        release,
        entry: `${releaseBase(name, release)}/${ENTRY}`,
        declaration,
        shell,
        ...(release === trial?.release && { trial: true }),
        ...(release !== given && { preview: true }),
      });
    }
    return live;
  }

  async preview({ sessionId }: Caller, name: string, release: string): Promise<void> {
    await this.remotes.find(name);
    await this.fit.require(await this.releases.find(name, release));
    await this.database.repository(ReleasePreviewRow).upsert({ sessionId, name, release }, ['sessionId', 'name']);
  }

  async endPreviews({ sessionId }: Caller): Promise<void> {
    await this.database.repository(ReleasePreviewRow).delete({ sessionId });
  }
}
