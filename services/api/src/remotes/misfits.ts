import { Database, ReleasePreviewRow, type RemoteRow } from '@brandwright/database';
import { releaseSetAsideMessage } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import { Fit } from './fit';
import { CHECKOUT, isPromoted, lastPromotion, liveRelease, serverBuild } from './pointer';
import { Remotes, THE_SERVER } from './remotes';

interface Misfit {
  remote: RemoteRow;
  release: string;
  problems: string[];
}

/** Takes out of use the releases that an upgrade has left behind. */
@Injectable()
export class Misfits {
  constructor(
    private readonly database: Database,
    private readonly remotes: Remotes,
    private readonly fit: Fit,
  ) {}

  async setAside(): Promise<void> {
    // One at a time, because the build that takes one's place may clash with another.
    for (let misfit = await this.findOne(); misfit; misfit = await this.findOne()) await this.replace(misfit);
    for (const remote of await this.remotes.list()) await this.dropUnusablePromotions(remote);

    const previews = this.database.repository(ReleasePreviewRow);
    for (const { name, release } of await previews.find()) {
      if ((await this.fit.problemsOf(name, release)).length > 0) await previews.delete({ name, release });
    }
  }

  /** Of two that clash, a trial gives way to a promotion, and that to a build of the server's. */
  private async findOne(): Promise<Misfit | undefined> {
    const remotes = await this.remotes.list();
    const rank = (remote: RemoteRow): number => (isPromoted(remote) ? 0 : remote.followsServer ? 2 : 1);
    const inUse = [
      ...remotes.map((remote) => ({ remote, release: remote.trial?.release })),
      ...remotes
        .sort((one, other) => rank(one) - rank(other))
        .map((remote) => ({ remote, release: liveRelease(remote) })),
    ];
    for (const { remote, release } of inUse) {
      const problems = release ? await this.fit.problemsOf(remote.name, release) : [];
      if (release && problems.length > 0) return { remote, release, problems };
    }
    return undefined;
  }

  private async replace({ remote, release, problems }: Misfit): Promise<void> {
    const { name } = remote;
    const after = remote.trial?.release === release ? { ...remote, trial: null } : await this.onServerBuild(remote);
    const cause = problems.join(' ');
    const summary = `Set aside ${name} ${release}, which no longer fits. ${cause}`;
    await this.remotes.save(after, { who: THE_SERVER, action: 'set-aside', summary });
    const replacement = liveRelease(after);
    await this.remotes.tellSuperusers((site) =>
      releaseSetAsideMessage({ site, remote: name, release, cause, replacement }),
    );
  }

  private async onServerBuild(remote: RemoteRow): Promise<RemoteRow> {
    const own = serverBuild(remote);
    const isUsable = own && own !== liveRelease(remote) && (await this.fit.runs(remote.name, own));
    if (!isUsable) return { ...remote, promotions: [], serverBuilds: [] };
    return { ...remote, promotions: remote.followsServer ? [] : [CHECKOUT] };
  }

  /** So that no rollback leads to one. */
  private async dropUnusablePromotions(remote: RemoteRow): Promise<void> {
    const promotions: string[] = [];
    for (const id of remote.promotions) {
      const isRedundant = id === lastPromotion({ ...remote, promotions });
      if (!isRedundant && (id === CHECKOUT || (await this.fit.runs(remote.name, id)))) promotions.push(id);
    }
    if (promotions.length < remote.promotions.length) await this.remotes.save({ ...remote, promotions });
  }
}
