import type { ApprovalOutcome, RecordedFinding } from '@brandwright/contracts';
import { Column, Entity } from 'typeorm';
import type { KitEntry } from './kits';
import { Row } from './row';

/** The first half of an approval record: what was sent, and to whom. The database refuses to change or delete it. */
@Entity('approval_requests')
export class ApprovalRequestRow extends Row {
  @Column('uuid') brandId!: string;
  @Column('uuid') kitId!: string;
  @Column('uuid') versionId!: string;
  @Column('integer') versionNumber!: number;
  @Column('text') firmName!: string;
  @Column('boolean') isDraft!: boolean;
  @Column('text') manifestHash!: string;
  /** Copied from the kit, so that the record holds its own hashes. */
  @Column('json') files!: KitEntry[];
  @Column('json') findings!: RecordedFinding[];
  @Column('text') sentTo!: string;
  @Column('uuid') senderId!: string;
  /** As text, so that it still reads true after a rename. */
  @Column('text') sentBy!: string;
  @Column('text') message!: string;
  @Column('boolean') viaOutbox!: boolean;
  @Column('text') tokenHash!: string;
  @Column('timestamptz') expiresAt!: Date;
}

/** The second half: at most one for a request, and as unalterable. */
@Entity('approval_outcomes')
export class ApprovalOutcomeRow extends Row {
  @Column('uuid') requestId!: string;
  @Column('text') decision!: ApprovalOutcome['decision'];
  @Column('text') name!: string;
  @Column('text') title!: string;
  @Column('text') comments!: string;
  @Column('text', { nullable: true }) signedInAs!: string | null;
}

/** The end of a return. As unalterable as the return itself. */
@Entity('return_lifts')
export class ReturnLiftRow extends Row {
  @Column('uuid') requestId!: string;
  @Column('text') liftedBy!: string;
  @Column('text') reason!: string;
}

/** Marks an approval as given by one of those whose kit it is. Stored, because addresses and roles change. */
@Entity('self_approvals')
export class SelfApprovalRow extends Row {
  @Column('uuid') requestId!: string;
}
