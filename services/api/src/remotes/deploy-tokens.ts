import { idSchema, type DeployToken, type ParsedOf } from '@brandwright/contracts';
import { Database, DeployTokenRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { notFound } from '../http/api-error';
import { hashToken, newToken } from '../http/tokens';
import { Remotes } from './remotes';

type NewToken = ParsedOf<'POST /v1/remotes/:name/tokens', 'body'>;

function toToken({ id, label, canPromote, createdAt, lastUsedAt }: DeployTokenRow): DeployToken {
  return {
    id,
    label,
    can_promote: canPromote,
    created_at: createdAt.toISOString(),
    last_used_at: lastUsedAt?.toISOString() ?? null,
  };
}

@Injectable()
export class DeployTokens {
  constructor(
    private readonly database: Database,
    private readonly remotes: Remotes,
    private readonly audit: AuditLog,
  ) {}

  async list(name: string): Promise<DeployToken[]> {
    return (await this.database.repository(DeployTokenRow).find({ where: { name }, order: { createdAt: 'ASC' } })).map(
      toToken,
    );
  }

  create(
    caller: Caller,
    name: string,
    { label, can_promote: canPromote }: NewToken,
  ): Promise<DeployToken & { token: string }> {
    // The prefix lets a secret scanner recognise one.
    const token = `bwd_${newToken()}`;
    return this.remotes.change(async () => {
      await this.remotes.find(name);
      const row = await this.database
        .repository(DeployTokenRow)
        .save({ name, label, canPromote, tokenHash: hashToken(token) });
      await this.audit.record(caller, 'remote.token.create', null, `Made the deploy token “${label}” for ${name}`);
      return { ...toToken(row), token };
    });
  }

  revoke(caller: Caller, name: string, id: string): Promise<void> {
    return this.database.transaction(async () => {
      const tokens = this.database.repository(DeployTokenRow);
      const token = idSchema.safeParse(id).success && (await tokens.findOneBy({ id, name }));
      if (!token) throw notFound();
      await tokens.delete(id);
      await this.audit.record(
        caller,
        'remote.token.revoke',
        null,
        `Revoked the deploy token “${token.label}” of ${name}`,
      );
    });
  }
}
