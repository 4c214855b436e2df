import type { UploadedImage, UploadPurpose } from '@brandwright/contracts';
import { Column, Entity } from 'typeorm';
import { databaseDefault, Row } from './row';

export interface StoredFile {
  key: string;
  file: string;
  contentType: string;
}

/** What an upload proved to be. `shown` is the form that is safe in a page; for a document it is the original. */
export interface UploadContent {
  original: StoredFile;
  shown: StoredFile;
  picture: Pick<UploadedImage, 'width' | 'height' | 'colors' | 'ground'> | null;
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
