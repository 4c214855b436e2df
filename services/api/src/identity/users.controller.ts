import { can, mayManage } from '@brandwright/contracts';
import { Controller } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { SIGNED_IN, type SignedInPolicy } from '../access/policy';
import type { Scope } from '../access/scope';
import { TeamService } from './team.service';
import { UserEditor } from './user-editor';

const outranks = (caller: Caller, { user }: Scope): boolean => user !== undefined && mayManage(caller.role, user.role);
const USER_MANAGER: SignedInPolicy = { ability: 'manageFirm', when: outranks };

@Controller()
export class UsersController {
  constructor(
    private readonly team: TeamService,
    private readonly editor: UserEditor,
  ) {}

  @Endpoint('GET /v1/orgs/:orgId/users', SIGNED_IN)
  list({ scope, query }: Input<'GET /v1/orgs/:orgId/users'>): Reply<'GET /v1/orgs/:orgId/users'> {
    return this.team.list(scope.orgId, query);
  }

  @Endpoint('POST /v1/orgs/:orgId/users', { ability: 'manageFirm', grantsRole: true })
  invite({ caller, scope, body }: Input<'POST /v1/orgs/:orgId/users'>): Reply<'POST /v1/orgs/:orgId/users'> {
    return this.team.invite(caller, scope.orgId, body);
  }

  @Endpoint('GET /v1/users/:userId', SIGNED_IN)
  get({ params }: Input<'GET /v1/users/:userId'>): Reply<'GET /v1/users/:userId'> {
    return this.team.get(params.userId);
  }

  @Endpoint('POST /v1/users/:userId', {
    ability: 'view',
    when: (caller, scope) =>
      scope.user?.id === caller.id || (can(caller, 'manageFirm', scope.orgId) && outranks(caller, scope)),
    grantsRole: true,
  })
  update({ caller, scope, params, body }: Input<'POST /v1/users/:userId'>): Reply<'POST /v1/users/:userId'> {
    return this.editor.update(caller, scope.orgId, params.userId, body);
  }

  // A parent's owner can resend a client's invites, though the client manages its team.
  @Endpoint('POST /v1/users/:userId/invite', { ability: 'view', when: outranks })
  reinvite({ caller, scope, params }: Input<'POST /v1/users/:userId/invite'>): Reply<'POST /v1/users/:userId/invite'> {
    return this.team.reinvite(caller, scope.orgId, params.userId);
  }

  @Endpoint('POST /v1/users/:userId/deactivate', USER_MANAGER)
  deactivate({
    caller,
    scope,
    params,
  }: Input<'POST /v1/users/:userId/deactivate'>): Reply<'POST /v1/users/:userId/deactivate'> {
    return this.team.deactivate(caller, scope.orgId, params.userId);
  }

  @Endpoint('POST /v1/users/:userId/reactivate', USER_MANAGER)
  reactivate({
    caller,
    scope,
    params,
  }: Input<'POST /v1/users/:userId/reactivate'>): Reply<'POST /v1/users/:userId/reactivate'> {
    return this.team.reactivate(caller, scope.orgId, params.userId);
  }

  @Endpoint('POST /v1/users/:userId/revoke', USER_MANAGER)
  revoke({ caller, scope, params }: Input<'POST /v1/users/:userId/revoke'>): Promise<void> {
    return this.team.revoke(caller, scope.orgId, params.userId);
  }
}
