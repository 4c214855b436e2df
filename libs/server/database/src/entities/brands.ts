import type {
  BrandStatus,
  BrandSummary,
  BrandVersion,
  Brief,
  FindingOverride,
  Passage,
  RevisionStatus,
  Styleguide,
} from '@brandwright/contracts';
import { Column, Entity } from 'typeorm';
import type { ParentRules } from './accounts';
import { databaseDefault, Row } from './row';

@Entity('brands')
export class BrandRow extends Row {
  @Column('uuid') orgId!: string;
  @Column('text', databaseDefault()) status!: BrandStatus;
  /** JSON kept as text, because jsonb refuses characters that people paste. */
  @Column('text', databaseDefault()) answers!: string;
  @Column('text', { nullable: true }) currentSlide!: string | null;
  @Column('integer', databaseDefault()) revision!: number;
  /** The boards on offer, in order. */
  @Column('uuid', { array: true, ...databaseDefault() }) boardIds!: string[];
  @Column('uuid', { nullable: true }) versionId!: string | null;
  /** With `preview`, copied from the current version so that lists need not read it. */
  @Column('text', { nullable: true }) name!: string | null;
  @Column('json', { nullable: true }) preview!: BrandSummary['preview'];
  @Column('timestamptz', { nullable: true }) submittedAt!: Date | null;
  /** When it last joined the review queue. */
  @Column('timestamptz', { nullable: true }) queuedAt!: Date | null;
  /** The round of review: 1 on submitting, and one more with each request for changes. */
  @Column('integer', databaseDefault()) cycle!: number;
  @Column('text', { nullable: true }) websiteProvider!: string | null;
  /** The brand's name and the firm's, kept by triggers so that one index serves a search for either. */
  @Column({ type: 'text', select: false, insert: false, update: false }) searchText?: string;
  @Column('timestamptz', databaseDefault()) updatedAt!: Date;
}

/** Holds all that its files are made from. Never changed once written. */
@Entity('brand_versions')
export class BrandVersionRow extends Row {
  @Column('uuid') brandId!: string;
  @Column('integer') number!: number;
  @Column('uuid', { nullable: true }) boardId!: string | null;
  @Column('uuid') authorId!: string;
  /** The firm's own, without what it inherits. Once there is a version, these count and the answers are history. */
  @Column('json') facts!: Brief;
  /** The parent firm's, as they stood. */
  @Column('json', { nullable: true }) rules!: ParentRules | null;
  /** The engine's decisions, of which `styleguide` is the result. */
  @Column('json') recipe!: object;
  @Column('json') styleguide!: Styleguide;
  @Column('json') passages!: Passage[];
  @Column('json') revisionStatus!: RevisionStatus;
  @Column('json') feedback!: Record<string, string>;
  @Column('text') origin!: BrandVersion['origin'];
  @Column('json') overrides!: FindingOverride[];
}

/** What a firm asked for after a delivery. It makes no version, so the delivered kit and its approval stand. */
@Entity('change_requests')
export class ChangeRequestRow extends Row {
  @Column('uuid') brandId!: string;
  @Column('integer') cycle!: number;
  @Column('uuid') authorId!: string;
  @Column('text') comments!: string;
}
