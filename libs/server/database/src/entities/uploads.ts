import type { LogoState, Region, UploadedImage, UploadPurpose } from '@brandwright/contracts';
import { Column, Entity } from 'typeorm';
import { databaseDefault, Row } from './row';

export interface StoredFile {
  key: string;
  file: string;
  contentType: string;
}

export interface LogoFindings {
  fault: string | null;
  whiteGround: LogoState['white_ground'];
  suggestedMark: Region | null;
}

/** What an upload proved to be. `shown` is the form that is safe in a page; for a document it is the original. */
export interface UploadContent {
  original: StoredFile;
  shown: StoredFile;
  picture: Pick<UploadedImage, 'width' | 'height' | 'colors' | 'ground' | 'edgeColors' | 'mark'> | null;
  /** Unset until they are first asked for. */
  findings?: LogoFindings;
}

@Entity('uploads')
export class UploadRow extends Row {
  @Column('uuid') brandId!: string;
  @Column('text') purpose!: UploadPurpose;
  @Column('text') filename!: string;
  @Column('text') tokenHash!: string;
  @Column('text', databaseDefault()) state!: 'waiting' | 'received' | 'complete';
  @Column('json', { nullable: true }) content!: UploadContent | null;
  /** Set once the sweep has found it in use. It is then never removed. */
  @Column('boolean', databaseDefault()) isKept!: boolean;
}
