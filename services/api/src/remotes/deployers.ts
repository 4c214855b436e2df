import { Database, DeployTokenRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Deployer } from '../access/caller';
import type { DeployGatekeeper } from '../access/gatekeepers';
import type { DeployPolicy } from '../access/policy';
import { ApiError, forbidden } from '../http/api-error';
import { hashToken } from '../http/tokens';

@Injectable()
export class Deployers implements DeployGatekeeper {
  constructor(private readonly database: Database) {}

  async admitToken(authorization: string, remote: string, { deploy }: DeployPolicy): Promise<Deployer> {
    const tokens = this.database.repository(DeployTokenRow);
    const token = await tokens.findOneBy({ tokenHash: hashToken(authorization.replace(/^Bearer\s+/i, '')) });
    if (!token) throw new ApiError(401, 'unknown_token', 'This deploy token is unknown, or has been revoked.');
    if (token.name !== remote) throw forbidden(`This deploy token works for ${token.name} only.`);
    if (deploy === 'promote' && !token.canPromote)
      throw forbidden('This deploy token can publish, but not promote or roll back.');
    await tokens.update(token.id, { lastUsedAt: new Date() });
    return `Deploy token “${token.label}”`;
  }
}
