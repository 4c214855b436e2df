import type { CanvaUpload } from '@brandwright/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { databaseDefault, Row } from './row';

/** A vendor's read-only link. Revoking deletes it. */
@Entity('share_links')
export class ShareLinkRow extends Row {
  @Column('uuid') brandId!: string;
  @Column('text') label!: string;
  @Column('text') tokenHash!: string;
  @Column('timestamptz', { nullable: true }) openedAt!: Date | null;
  /** It expires SHARE_DAYS after this. */
  @Column('timestamptz') termStartsAt!: Date;
  /** The ids of the replaced and added files that it hands out. */
  @Column('text', { array: true }) ownFiles!: string[];
}

/** A visit to Canva's consent screen that has not come back yet. */
@Entity('canva_authorizations')
export class CanvaAuthorizationRow {
  @PrimaryColumn('text') stateHash!: string;
  @Column('uuid') userId!: string;
  @Column('uuid', { nullable: true }) brandId!: string | null;
  @Column('text') sealedVerifier!: string;
  @Column('timestamptz') expiresAt!: Date;
}

@Entity('canva_connections')
export class CanvaConnectionRow {
  @PrimaryColumn('uuid') userId!: string;
  @Column('text') sealedTokens!: string;
}

export interface CanvaFile {
  name: string;
  key: string;
  /** Canva's job, once it has the bytes. Kept so that another try does not upload the file twice. */
  jobId?: string;
  done?: true;
}

@Entity('canva_uploads')
export class CanvaUploadRow extends Row {
  @Column('uuid') brandId!: string;
  @Column('uuid') userId!: string;
  @Column('text', databaseDefault()) state!: CanvaUpload['state'];
  @Column('json') files!: CanvaFile[];
  @Column('text', { nullable: true }) message!: string | null;
}
