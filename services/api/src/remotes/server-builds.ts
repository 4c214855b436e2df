import { findClashes, type Declaration } from '@brandwright/contracts';
import type { ReleaseRow } from '@brandwright/database';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { ApiError } from '../http/api-error';
import { SHELL } from './build';
import { readCheckoutBuilds } from './checkout-builds';
import { Fit } from './fit';
import { Misfits } from './misfits';
import { newRemote, serverBuild } from './pointer';
import { Releases } from './releases';
import { Remotes } from './remotes';

/** As the server starts, takes in the builds that came with it, and sets aside what no longer fits beside them. */
@Injectable()
export class ServerBuilds implements OnModuleInit {
  private builds: ReleaseRow[] = [];

  constructor(
    private readonly remotes: Remotes,
    private readonly releases: Releases,
    private readonly fit: Fit,
    private readonly misfits: Misfits,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async onModuleInit(): Promise<void> {
    this.builds = await this.store();
    await this.remotes.change(async () => {
      const claimed: [string, Declaration][] = [];
      for (const build of this.builds) {
        const { name, declaration } = build;
        const problems = name === SHELL ? [] : await this.fit.mismatches(build);
        if (declaration) problems.push(...findClashes(declaration, claimed));
        if (problems.length > 0) {
          this.passOver(name, problems.join(' '));
          continue;
        }
        if (declaration?.builtIn) claimed.push([name, declaration]);
        await this.adopt(build);
      }
      await this.misfits.setAside();
    });
  }

  isBuiltIn(name: string): boolean {
    return this.builds.some((build) => build.name === name && build.declaration?.builtIn);
  }

  /** The shell first, since the rest must fit it. Then the oldest, so that of two that clash the newcomer gives way. */
  private async store(): Promise<ReleaseRow[]> {
    const stored: ReleaseRow[] = [];
    for (const [name, build] of await readCheckoutBuilds()) {
      try {
        stored.push(await this.releases.find(name, await this.releases.store(name, build)));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.passOver(name, error.message);
      }
    }
    const rank = ({ name, createdAt }: ReleaseRow): number => (name === SHELL ? 0 : createdAt.getTime());
    return stored.sort((one, other) => rank(one) - rank(other));
  }

  private async adopt({ name, id, declaration }: ReleaseRow): Promise<void> {
    const isBuiltIn = name === SHELL || declaration?.builtIn === true;
    // Any other folder is no remote until a superuser adds it.
    const remote = (await this.remotes.findAny(name)) ?? (isBuiltIn && newRemote(name));
    if (!remote) return;

    const earlier = serverBuild(remote);
    const keepsEarlier = earlier && earlier !== id && remote.held.includes(id) && (await this.fit.runs(name, earlier));
    if (keepsEarlier) this.logger.info(`The build of ${name} here, ${id}, is live only while it is promoted.`);
    await this.remotes.save({
      ...remote,
      ...(isBuiltIn && { followsServer: true, retired: false }),
      serverBuilds: keepsEarlier ? [earlier, id] : [id],
    });
  }

  private passOver(name: string, cause: string): void {
    this.logger.warn(`The build in ${name}/dist is not served. ${cause}`);
  }
}
