import { can } from '@brandwright/contracts';
import { Controller } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { Sessions } from '../accounts/sessions';
import { Endpoint, type DeployInput, type Input, type PublicInput, type Reply } from '../http/endpoint';
import { DeployTokens } from './deploy-tokens';
import { Pointers } from './pointers';
import { ReleaseHistory } from './release-history';
import { Releases } from './releases';
import { unzipBuild } from './unzip-build';

// A preview lasts through an impersonation, which is how a superuser sees a release as a firm would.
const mayPreview = (caller: Caller): boolean => can(caller, 'manageReleases') || caller.impersonator !== null;

@Controller()
export class RemotesController {
  constructor(
    private readonly sessions: Sessions,
    private readonly releases: Releases,
    private readonly pointers: Pointers,
    private readonly history: ReleaseHistory,
    private readonly tokens: DeployTokens,
  ) {}

  @Endpoint('GET /v1/remotes', 'public')
  async live({ request }: PublicInput<'GET /v1/remotes'>): Reply<'GET /v1/remotes'> {
    const caller = await this.sessions.findCaller(request.cookies);
    return this.pointers.list(caller && mayPreview(caller) ? caller.sessionId : undefined);
  }

  @Endpoint('GET /v1/remotes/:name', { ability: 'manageReleases' })
  async describe({ params }: Input<'GET /v1/remotes/:name'>): Reply<'GET /v1/remotes/:name'> {
    return { ...(await this.history.describe(params.name)), tokens: await this.tokens.list(params.name) };
  }

  @Endpoint('POST /v1/remotes/:name/releases', { deploy: 'publish' })
  async publish({
    deployer,
    params,
    query,
    readBytes,
  }: DeployInput<'POST /v1/remotes/:name/releases'>): Reply<'POST /v1/remotes/:name/releases'> {
    const { name } = await this.pointers.find(params.name);
    return { release: await this.releases.publish(deployer, name, await unzipBuild(await readBytes()), query.commit) };
  }

  @Endpoint('POST /v1/remotes/:name/promote', { deploy: 'promote' })
  promote({
    deployer,
    params,
    body,
  }: DeployInput<'POST /v1/remotes/:name/promote'>): Reply<'POST /v1/remotes/:name/promote'> {
    return this.pointers.promote(deployer, params.name, body.release, body.if_live);
  }

  @Endpoint('POST /v1/remotes/:name/rollback', { deploy: 'promote' })
  rollBack({
    deployer,
    params,
    body,
  }: DeployInput<'POST /v1/remotes/:name/rollback'>): Reply<'POST /v1/remotes/:name/rollback'> {
    return this.pointers.rollBack(deployer, params.name, body.if_live);
  }

  @Endpoint('POST /v1/remotes/:name/preview', { ability: 'manageReleases' })
  preview({ caller, params, body }: Input<'POST /v1/remotes/:name/preview'>): Promise<void> {
    return this.pointers.preview(caller.sessionId, params.name, body.release);
  }

  @Endpoint('POST /v1/remote-previews/end', { ability: 'view', when: mayPreview })
  endPreviews({ caller }: Input<'POST /v1/remote-previews/end'>): Promise<void> {
    return this.pointers.endPreviews(caller.sessionId);
  }

  @Endpoint('POST /v1/remotes/:name/tokens', { ability: 'manageReleases' })
  createToken({
    caller,
    params,
    body,
  }: Input<'POST /v1/remotes/:name/tokens'>): Reply<'POST /v1/remotes/:name/tokens'> {
    return this.tokens.create(caller, params.name, body);
  }

  @Endpoint('POST /v1/remotes/:name/tokens/:tokenId/revoke', { ability: 'manageReleases' })
  revokeToken({ caller, params }: Input<'POST /v1/remotes/:name/tokens/:tokenId/revoke'>): Promise<void> {
    return this.tokens.revoke(caller, params.name, params.tokenId);
  }

  @Endpoint('POST /v1/remotes/:name/failures', 'public')
  reportFailure({ params, body, request }: PublicInput<'POST /v1/remotes/:name/failures'>): Promise<void> {
    return this.history.reportFailure(params.name, body, request.ip ?? '');
  }
}
