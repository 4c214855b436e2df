import { can, type SessionUser } from '@brandwright/contracts';
import { Controller } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { Endpoint, type Input, type PublicInput, type Reply } from '../access/endpoint';
import { SIGNED_IN } from '../access/policy';
import { networkOf } from '../http/network';
import { CredentialsService } from './credentials.service';
import { ImpersonationService } from './impersonation.service';
import { PasswordCheck } from './password-check';
import { Sessions } from './sessions';

@Controller()
export class SignInController {
  constructor(
    private readonly sessions: Sessions,
    private readonly passwords: PasswordCheck,
    private readonly credentials: CredentialsService,
    private readonly impersonation: ImpersonationService,
  ) {}

  @Endpoint('GET /auth/user', SIGNED_IN)
  async user({ caller }: Input<'GET /auth/user'>): Reply<'GET /auth/user'> {
    if (can(caller, 'impersonate')) await this.impersonation.endLapsed();
    return toSessionUser(caller, caller.impersonator !== null);
  }

  @Endpoint('POST /auth/login', 'public')
  async login({ body, request, response }: PublicInput<'POST /auth/login'>): Reply<'POST /auth/login'> {
    const user = await this.passwords.signIn(body.email, body.password, networkOf(request.ip ?? ''));
    await this.impersonation.endWithSession(await this.sessions.findCaller(request.cookies));
    await this.sessions.begin(user.id, request, response);
    return toSessionUser(user, false);
  }

  @Endpoint('POST /auth/logout', 'public')
  async logout({ request, response }: PublicInput<'POST /auth/logout'>): Reply<'POST /auth/logout'> {
    await this.impersonation.endWithSession(await this.sessions.findCaller(request.cookies));
    return this.sessions.end(request, response);
  }

  @Endpoint('GET /v1/invites/:token', 'public')
  invite({ params }: PublicInput<'GET /v1/invites/:token'>): Reply<'GET /v1/invites/:token'> {
    return this.credentials.invited(params.token);
  }

  @Endpoint('POST /auth/register', 'public')
  async register({ body, request, response }: PublicInput<'POST /auth/register'>): Reply<'POST /auth/register'> {
    const user = await this.credentials.register(body);
    await this.sessions.begin(user.id, request, response);
    return toSessionUser(user, false);
  }

  @Endpoint('POST /v1/users/reset', 'public')
  requestReset({ body, request }: PublicInput<'POST /v1/users/reset'>): Reply<'POST /v1/users/reset'> {
    return this.credentials.requestReset(body.email, networkOf(request.ip ?? ''));
  }

  @Endpoint('GET /v1/resets/:token', 'public')
  reset({ params }: PublicInput<'GET /v1/resets/:token'>): Reply<'GET /v1/resets/:token'> {
    return this.credentials.resetting(params.token);
  }

  @Endpoint('POST /auth/reset', 'public')
  completeReset({ body }: PublicInput<'POST /auth/reset'>): Reply<'POST /auth/reset'> {
    return this.credentials.completeReset(body.token, body.password);
  }

  @Endpoint('POST /auth/password', { ability: 'view', inPerson: true })
  changePassword({ caller, body }: Input<'POST /auth/password'>): Reply<'POST /auth/password'> {
    return this.credentials.changePassword(caller, body.current_password, body.password);
  }

  @Endpoint('POST /auth/impersonate', {
    ability: 'view',
    when: (caller) => can(caller, 'impersonate') || caller.impersonator !== null,
  })
  impersonate({ caller, body }: Input<'POST /auth/impersonate'>): Reply<'POST /auth/impersonate'> {
    return body.user_id ? this.impersonation.start(caller, body.user_id) : this.impersonation.stop(caller);
  }
}

function toSessionUser(
  user: Pick<Caller, 'id' | 'name' | 'email' | 'role' | 'orgId'>,
  impersonating: boolean,
): SessionUser {
  return { id: user.id, name: user.name, email: user.email, type: user.role, org_id: user.orgId, impersonating };
}
