import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { Request, Response } from 'express';
import { ApiError } from '../http/api-error';
import type { Caller } from './caller';
import { endpointOf } from './endpoint';
import { DeployGatekeeper, SessionGatekeeper } from './gatekeepers';
import { enforce, type SignedInPolicy } from './policy';
import type { Scope } from './scope';
import { Scopes } from './scopes';

/** Refuses in this order, before the body is read: signed out (401), out of reach (404), wrong role (403). */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly sessions: SessionGatekeeper,
    private readonly scopes: Scopes,
    private readonly deployers: DeployGatekeeper,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    // A socket is authenticated once, as it connects.
    if (context.getType() !== 'http') return true;
    const { policy } = endpointOf(context.getHandler());
    if (policy === 'public') return true;

    const request = context.switchToHttp().getRequest<Request>();
    const { locals } = context.switchToHttp().getResponse<Response>();
    if ('deploy' in policy) {
      const { authorization } = request.headers;
      locals.deployer = authorization?.match(/^Bearer /i)
        ? await this.deployers.admitToken(authorization, String(request.params.name), policy)
        : (await this.admit(request, { ability: 'manageReleases' })).caller;
    } else {
      Object.assign(locals, await this.admit(request, policy));
    }
    return true;
  }

  private async admit(request: Request, policy: SignedInPolicy): Promise<{ caller: Caller; scope: Scope }> {
    const caller = await this.sessions.findCaller(request.cookies);
    if (!caller) throw new ApiError(401, 'signed_out', 'Please sign in.');
    // A page that still shows an impersonation which has ended must not act with the superuser's rights.
    const expected = request.get('x-acting-as');
    if (expected && expected !== caller.id)
      throw new ApiError(401, 'impersonation_ended', 'The impersonation has ended.');

    const [parameter, id] = Object.entries(request.params)[0] ?? [];
    const scope: Scope =
      parameter && this.scopes.knows(parameter)
        ? await this.scopes.resolve(caller, parameter, String(id))
        : { orgId: caller.orgId, isImplied: true };
    enforce(policy, caller, scope);
    return { caller, scope };
  }
}
