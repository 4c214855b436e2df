import type { Delivery, Standing } from '@brandwright/contracts';
import type { ApprovalOutcomeRow, ApprovalRequestRow, KitRow, ReturnLiftRow } from '@brandwright/database';

/** One record, with all that was added to it later. */
export interface Entry {
  request: Omit<ApprovalRequestRow, 'files' | 'findings'>;
  outcome?: ApprovalOutcomeRow;
  lift?: ReturnLiftRow;
  isSelfApproved: boolean;
  delivery: Delivery;
  viaOutbox: boolean;
}

export type Decided = Entry & { outcome: ApprovalOutcomeRow };

/** Whether two versions look and read the same. */
type SameContent = (versionId: string, otherId: string) => boolean;

export const isWaiting = ({ request, outcome }: Entry): boolean => !outcome && request.expiresAt > new Date();

/** Whether the officer may have the link. Failed mail that nobody opened cannot have been passed on. */
const mayArrive = ({ delivery, viaOutbox }: Entry): boolean => delivery !== 'failed' || viaOutbox;

/** What a brand's records add up to. They are never changed, so a standing is always worked out from all of them. */
export class Ledger {
  /** `entries` are newest first. */
  constructor(
    readonly entries: Entry[],
    private readonly sameContent: SameContent,
  ) {}

  /** While there is one, no kit of the brand can be approved over its officer's head. */
  get openReturns(): Decided[] {
    return this.decided('returned').filter(({ lift }) => !lift);
  }

  /** The approvals that count, the newest kit's first. */
  get approvals(): Decided[] {
    return this.decided('approved').filter((approval) => !this.overruling(approval));
  }

  /** A kit stands returned for its content, so that making it again or adding a file changes nothing. */
  standingOf({ id, versionId }: Partial<Pick<KitRow, 'id'>> & Pick<KitRow, 'versionId'>): Standing {
    const approvals = this.approvals.filter(({ request }) => request.kitId === id);
    if (approvals.length > 0) return approvals.every((each) => each.isSelfApproved) ? 'self-approved' : 'approved';
    if (this.openReturns.some(({ request }) => this.sameContent(request.versionId, versionId))) return 'returned';
    return this.entries.some((entry) => entry.request.kitId === id && isWaiting(entry) && mayArrive(entry))
      ? 'waiting'
      : 'unsent';
  }

  /** The return that keeps an approval from counting: one that stood at the time, or a later one of the same kit. */
  overruling(approval: Decided): Decided | undefined {
    const approvedAt = approval.outcome.createdAt;
    return this.decided('returned').find(({ request, outcome, lift }) => {
      if (outcome.createdAt <= approvedAt) return !lift || lift.createdAt > approvedAt;
      if (request.kitId === approval.request.kitId) return true;
      // An officer's approval of an earlier kit stays, since the fault may lie in a file that came later.
      const yields = approval.isSelfApproved || approval.request.createdAt > request.createdAt;
      return yields && this.sameContent(request.versionId, approval.request.versionId);
    });
  }

  private decided(decision: ApprovalOutcomeRow['decision']): Decided[] {
    return this.entries.filter((entry): entry is Decided => entry.outcome?.decision === decision);
  }
}
