import { Brands } from '@brandwright/brands';
import { idSchema, type Approval, type Approvals } from '@brandwright/contracts';
import { ApprovalRequestRow, Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { CurrentBrand } from '../brands/current-brand';
import { notFound } from '../http/api-error';
import { isWaiting, type Entry, type Ledger } from './ledger';
import { Ledgers } from './ledgers';

/** Reads approval records, as the API shows them. */
@Injectable()
export class ApprovalRecords {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly current: CurrentBrand,
    private readonly ledgers: Ledgers,
  ) {}

  async list(brandId: string): Promise<Approvals> {
    const brand = await this.brands.get(brandId);
    const { versionId } = brand;
    if (!versionId) return { standing: 'unsent', requests: [] };
    const ledger = await this.ledgers.read(brandId, versionId);
    const kitId = (await this.current.kit(brand))?.id;
    return {
      standing: ledger.standingOf({ id: kitId, versionId }),
      requests: ledger.entries.map((entry) => toApproval(entry, ledger, kitId)),
    };
  }

  async find(brandId: string, id: string): Promise<ApprovalRequestRow> {
    const request =
      idSchema.safeParse(id).success && (await this.database.repository(ApprovalRequestRow).findOneBy({ id, brandId }));
    if (!request) throw notFound();
    return request;
  }

  async describe({ id, brandId }: ApprovalRequestRow): Promise<Approval> {
    const approval = (await this.list(brandId)).requests.find((each) => each.id === id);
    if (!approval) throw notFound();
    return approval;
  }
}

function stateOf(entry: Entry): Approval['state'] {
  if (entry.isSelfApproved) return 'self-approved';
  return entry.outcome?.decision ?? (isWaiting(entry) ? 'waiting' : 'expired');
}

function toApproval(entry: Entry, ledger: Ledger, currentKitId?: string): Approval {
  const { request, outcome, lift } = entry;
  const overruling = outcome?.decision === 'approved' ? ledger.overruling({ ...entry, outcome }) : undefined;
  return {
    id: request.id,
    firm_name: request.firmName,
    kit_id: request.kitId,
    version: request.versionNumber,
    is_draft: request.isDraft,
    manifest_hash: request.manifestHash,
    sent_to: request.sentTo,
    sent_by: request.sentBy,
    message: request.message,
    delivery: entry.delivery,
    via_outbox: entry.viaOutbox,
    created_at: request.createdAt.toISOString(),
    expires_at: request.expiresAt.toISOString(),
    state: stateOf(entry),
    outcome: outcome
      ? {
          decision: outcome.decision,
          name: outcome.name,
          title: outcome.title,
          comments: outcome.comments,
          signed_in_as: outcome.signedInAs,
          created_at: outcome.createdAt.toISOString(),
        }
      : null,
    lift: lift ? { by: lift.liftedBy, reason: lift.reason, created_at: lift.createdAt.toISOString() } : null,
    overruled_by: overruling
      ? { name: overruling.outcome.name, created_at: overruling.outcome.createdAt.toISOString() }
      : null,
    is_current: request.kitId === currentKitId,
  };
}
