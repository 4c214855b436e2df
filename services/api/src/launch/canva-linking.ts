import { CanvaClient, CanvaConnections, CanvaError, Sealer } from '@brandwright/canva';
import type { ParsedOf, ResultOf } from '@brandwright/contracts';
import { CanvaAuthorizationRow, Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { LessThan, MoreThan } from 'typeorm';
import type { Caller } from '../access/caller';
import { Scopes } from '../access/scopes';
import { AuditLog } from '../audit/audit-log';
import { ApiError, conflict } from '../http/api-error';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { hashToken, newToken } from '../http/tokens';

const CONSENT_MILLISECONDS = 15 * 60_000;
const ATTEMPTS: RateLimit = { name: 'canva', count: 60, minutes: 60, what: 'attempts to connect Canva' };

const startAgain = (): ApiError =>
  new ApiError(400, 'stale_authorization', 'This answer from Canva is too old or not yours. Please connect again.');

/** Connects a user's own Canva account: OAuth's authorization code flow with PKCE. */
@Injectable()
export class CanvaLinking {
  constructor(
    private readonly database: Database,
    private readonly client: CanvaClient,
    private readonly connections: CanvaConnections,
    private readonly sealer: Sealer,
    private readonly scopes: Scopes,
    private readonly limits: RateLimits,
    private readonly audit: AuditLog,
  ) {}

  async status(caller: Caller): Promise<ResultOf<'GET /v1/canva'>> {
    const { available } = this.client;
    return { available, connected: available && (await this.connections.read(caller.id)) !== null };
  }

  async begin(caller: Caller, brandId?: string): Promise<{ url: string }> {
    if (!this.client.available) throw conflict('canva_unavailable', 'Canva is not set up on this installation.');
    if (brandId) await this.scopes.resolve(caller, 'brandId', brandId);
    await this.limits.spend(ATTEMPTS, caller.id);
    const [state, verifier] = [newToken(), newToken()];
    const pending = this.database.repository(CanvaAuthorizationRow);
    await pending.delete({ expiresAt: LessThan(new Date()) });
    await pending.insert({
      stateHash: hashToken(state),
      userId: caller.id,
      brandId,
      sealedVerifier: await this.sealer.seal(verifier, caller.id),
      expiresAt: new Date(Date.now() + CONSENT_MILLISECONDS),
    });
    return { url: await this.client.authorizeUrl(state, verifier) };
  }

  async finish(caller: Caller, body: ParsedOf<'POST /v1/canva/connect', 'body'>): Promise<{ brand_id: string | null }> {
    const pending = this.database.repository(CanvaAuthorizationRow);
    // Bound to the user who began, so that nobody can be led to attach someone else's Canva account.
    const where = { stateHash: hashToken(body.state), userId: caller.id, expiresAt: MoreThan(new Date()) };
    const authorization = await pending.findOneBy(where);
    if (!authorization || (await pending.delete(where)).affected !== 1) throw startAgain();
    const verifier = await this.sealer.open(authorization.sealedVerifier, caller.id);
    if (!verifier) throw startAgain();

    const tokens = await this.client.exchange(body.code, verifier).catch((error: unknown) => {
      if (!(error instanceof CanvaError)) throw error;
      throw new ApiError(error.kind === 'unavailable' ? 502 : 400, 'canva_refused', error.message);
    });
    await this.database.transaction(async () => {
      await this.connections.keep(caller.id, tokens);
      await this.audit.record(caller, 'canva.connect', caller.orgId, 'Connected a Canva account');
    });
    return { brand_id: authorization.brandId };
  }

  /** The tokens are forgotten even when Canva cannot be told. */
  async disconnect(caller: Caller): Promise<{ revoked: boolean }> {
    const tokens = await this.connections.read(caller.id);
    await this.database.transaction(async () => {
      await this.connections.forget(caller.id);
      if (tokens) await this.audit.record(caller, 'canva.disconnect', caller.orgId, 'Disconnected a Canva account');
    });
    return { revoked: tokens !== null && (await this.client.revoke(tokens)) };
  }
}
