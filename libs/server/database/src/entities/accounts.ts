import type { Org, Role, Tier, User } from '@brandwright/contracts';
import { Column, Entity, PrimaryColumn, type ColumnOptions } from 'typeorm';
import { databaseDefault, Row } from './row';

const generated = (): ColumnOptions => ({ insert: false, update: false });

@Entity('orgs')
export class OrgRow extends Row {
  @Column('text') type!: Org['type'];
  @Column('uuid', { nullable: true }) parentId!: string | null;
  @Column('text') name!: string;
  @Column('text', generated()) sortName!: string;
  @Column('boolean', databaseDefault()) isProvider!: boolean;
  @Column('text', databaseDefault()) tier!: Tier;
  /** A cap above the plan's, granted by a superuser. */
  @Column('integer', { nullable: true }) seatCap!: number | null;
  /** Set while a name from Settings is on offer to the firm's brand. */
  @Column('timestamptz', { nullable: true }) renamedAt!: Date | null;
}

/** What a parent firm requires of every client's brand. */
@Entity('home_office_rules')
export class HomeOfficeRulesRow {
  @PrimaryColumn('uuid') orgId!: string;
  @Column('text') disclosure!: string;
  @Column('text', { array: true }) bannedTerms!: string[];
}

export type ParentRules = Omit<HomeOfficeRulesRow, 'orgId'>;

@Entity('users')
export class UserRow extends Row {
  @Column('uuid') orgId!: string;
  @Column('text') name!: string;
  @Column('text', generated()) sortName!: string;
  /** The first and the last name, where they were given apart. They hold only while they still make up `name`. */
  @Column('text', { array: true, nullable: true }) nameParts!: string[] | null;
  @Column('text') email!: string;
  /** By which a brand that still prints one knows whose it was. */
  @Column('text', { array: true, ...databaseDefault() }) formerEmails!: string[];
  @Column('text') role!: Role;
  @Column('text') status!: User['status'];
  @Column('text', { nullable: true }) passwordHash!: string | null;
}

@Entity('sessions')
export class SessionRow extends Row {
  @Column('text') tokenHash!: string;
  @Column('uuid') userId!: string;
  @Column('uuid', { nullable: true }) impersonatedUserId!: string | null;
  @Column('timestamptz', { nullable: true }) impersonationEndsAt!: Date | null;
  @Column('text') userAgent!: string;
  @Column('timestamptz') expiresAt!: Date;
}

/** A single-use link. A user has at most one of each kind, so issuing another revokes the last. */
@Entity('account_links')
export class AccountLinkRow {
  @PrimaryColumn('uuid') userId!: string;
  /** A reminder is a second invite, which the invited person asked for. */
  @PrimaryColumn('text') kind!: 'invite' | 'reminder' | 'reset';
  @Column('text') tokenHash!: string;
  @Column('timestamptz') expiresAt!: Date;
}

/** People are named as text, so that a record still reads true after a rename. */
@Entity('audit_events')
export class AuditEventRow extends Row {
  @Column('text') action!: string;
  @Column('text') actor!: string;
  @Column('text', { nullable: true }) actingAs!: string | null;
  @Column('uuid', { nullable: true }) orgId!: string | null;
  @Column('text') summary!: string;
}
