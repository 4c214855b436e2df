import { Controller } from '@nestjs/common';
import { Endpoint, type DeployInput, type Input, type Reply } from '../access/endpoint';
import type { SignedInPolicy } from '../access/policy';
import { DeployTokens } from './deploy-tokens';
import { toPointer } from './pointer';
import { Pointers } from './pointers';
import { Registry } from './registry';
import { ReleaseHistory } from './release-history';
import { Remotes } from './remotes';
import { unzipBuild } from './unzip-build';

const MANAGER: SignedInPolicy = { ability: 'manageReleases' };

/** What superusers and pipelines do to a remote. */
@Controller()
export class RemotesController {
  constructor(
    private readonly remotes: Remotes,
    private readonly registry: Registry,
    private readonly pointers: Pointers,
    private readonly history: ReleaseHistory,
    private readonly tokens: DeployTokens,
  ) {}

  @Endpoint('GET /v1/remote-pointers', MANAGER)
  async list(): Reply<'GET /v1/remote-pointers'> {
    return (await this.remotes.list()).map(toPointer);
  }

  @Endpoint('POST /v1/remotes', MANAGER)
  add({ caller, body }: Input<'POST /v1/remotes'>): Reply<'POST /v1/remotes'> {
    return this.registry.add(caller, body.name);
  }

  @Endpoint('POST /v1/remotes/:name/retire', MANAGER)
  retire({ caller, params }: Input<'POST /v1/remotes/:name/retire'>): Promise<void> {
    return this.registry.retire(caller, params.name);
  }

  @Endpoint('GET /v1/remotes/:name', MANAGER)
  async describe({ params }: Input<'GET /v1/remotes/:name'>): Reply<'GET /v1/remotes/:name'> {
    return { ...(await this.history.describe(params.name)), tokens: await this.tokens.list(params.name) };
  }

  @Endpoint('GET /v1/remotes/:name/pointer', { deploy: 'publish' })
  async pointer({ params }: DeployInput<'GET /v1/remotes/:name/pointer'>): Reply<'GET /v1/remotes/:name/pointer'> {
    return toPointer(await this.remotes.find(params.name));
  }

  @Endpoint('POST /v1/remotes/:name/releases', { deploy: 'publish' })
  async publish({
    deployer,
    params,
    query,
    readBytes,
  }: DeployInput<'POST /v1/remotes/:name/releases'>): Reply<'POST /v1/remotes/:name/releases'> {
    const { name } = await this.remotes.find(params.name);
    return { release: await this.registry.publish(deployer, name, await unzipBuild(await readBytes()), query.commit) };
  }

  @Endpoint('POST /v1/remotes/:name/promote', { deploy: 'promote' })
  promote({
    deployer,
    params,
    body,
  }: DeployInput<'POST /v1/remotes/:name/promote'>): Reply<'POST /v1/remotes/:name/promote'> {
    return this.pointers.promote(deployer, params.name, body);
  }

  @Endpoint('POST /v1/remotes/:name/rollback', { deploy: 'promote' })
  rollBack({
    deployer,
    params,
    body,
  }: DeployInput<'POST /v1/remotes/:name/rollback'>): Reply<'POST /v1/remotes/:name/rollback'> {
    return this.pointers.rollBack(deployer, params.name, body.if_live);
  }

  @Endpoint('POST /v1/remotes/:name/tokens', MANAGER)
  createToken({
    caller,
    params,
    body,
  }: Input<'POST /v1/remotes/:name/tokens'>): Reply<'POST /v1/remotes/:name/tokens'> {
    return this.tokens.create(caller, params.name, body);
  }

  @Endpoint('POST /v1/remotes/:name/tokens/:tokenId/revoke', MANAGER)
  revokeToken({ caller, params }: Input<'POST /v1/remotes/:name/tokens/:tokenId/revoke'>): Promise<void> {
    return this.tokens.revoke(caller, params.name, params.tokenId);
  }
}
