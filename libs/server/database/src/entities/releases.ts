import type { Declaration, LoadFailureCause } from '@brandwright/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { databaseDefault, Row } from './row';

/** One immutable build of the shell or a remote, named by its content. */
@Entity('releases')
export class ReleaseRow {
  @PrimaryColumn('text') name!: string;
  @PrimaryColumn('text') id!: string;
  /** Each file's SHA-256, by its path. */
  @Column('json') files!: Record<string, string>;
  /** By library: the version that a shell provides, or the range that a remote needs. */
  @Column('json') shared!: Record<string, string>;
  /** Null for a shell, and for a build from before remotes had one. */
  @Column('json', { nullable: true }) declaration!: Declaration | null;
  @Column('text', { nullable: true }) commit!: string | null;
  @Column('text', { nullable: true }) publisher!: string | null;
  @Column('timestamptz', databaseDefault()) createdAt!: Date;
}

@Entity('remotes')
export class RemoteRow {
  @PrimaryColumn('text') name!: string;
  /** Whether the server's own build is live while nothing is promoted. */
  @Column('boolean') followsServer!: boolean;
  @Column('boolean') retired!: boolean;
  /** The builds that came with the servers last started, oldest first. */
  @Column('text', { array: true }) serverBuilds!: string[];
  /** Releases that were promoted before a server came with them. A restart must not make one of them live. */
  @Column('text', { array: true }) held!: string[];
  /** The promotions not rolled back, oldest first. The last is live. */
  @Column('text', { array: true }) promotions!: string[];
  /** The release that named firms have in place of the live one. */
  @Column('json', { nullable: true }) trial!: { release: string; firmIds: string[] } | null;
}

@Entity('remote_moves')
export class RemoteMoveRow extends Row {
  @Column('text') name!: string;
  @Column('text') summary!: string;
  @Column('text') actor!: string;
}

@Entity('deploy_tokens')
export class DeployTokenRow extends Row {
  @Column('text') name!: string;
  @Column('text') label!: string;
  @Column('text') tokenHash!: string;
  @Column('boolean') canPromote!: boolean;
  @Column('timestamptz', { nullable: true }) lastUsedAt!: Date | null;
}

/** It belongs to one sign-in, and ends with it. */
@Entity('release_previews')
export class ReleasePreviewRow {
  @PrimaryColumn('uuid') sessionId!: string;
  @PrimaryColumn('text') name!: string;
  @Column('text') release!: string;
}

/** Counted rather than listed, so that reports cannot fill the database. */
@Entity('load_failures')
export class LoadFailureRow {
  @PrimaryColumn('text') name!: string;
  @PrimaryColumn('text') release!: string;
  @PrimaryColumn('text') cause!: LoadFailureCause;
  @Column('integer') count!: number;
  @Column('text') message!: string;
  @Column('timestamptz') lastAt!: Date;
}

/** Someone for whom a promoted release has lately failed. */
@Entity('failure_witnesses')
export class FailureWitnessRow {
  @PrimaryColumn('text') name!: string;
  @PrimaryColumn('text') release!: string;
  @PrimaryColumn('uuid') userId!: string;
  /** A hash of their network. */
  @Column('text') place!: string;
  @Column('timestamptz') lastAt!: Date;
}
