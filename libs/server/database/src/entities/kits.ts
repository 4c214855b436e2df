import type { Asset, AssetList, KitProgress, MissingFile } from '@brandwright/contracts';
import { Column, Entity } from 'typeorm';
import { databaseDefault, Row } from './row';

export interface StoredKitFile extends Omit<Asset, 'thumbnail' | 'download'> {
  contentType: string;
  sha256: string;
  key: string;
  thumbnailKey: string | null;
}

/** One set of files of a brand version. Never changed once it is ready. */
@Entity('kits')
export class KitRow extends Row {
  @Column('uuid') brandId!: string;
  @Column('uuid') versionId!: string;
  @Column('text', databaseDefault()) state!: AssetList['state'];
  @Column('json', { nullable: true }) progress!: KitProgress | null;
  /** The generated files, before the firm's own are put in. A kit that starts with them needs only packing. */
  @Column('json', { nullable: true, select: false }) rendered!: StoredKitFile[] | null;
  /** What could not be generated. It goes with `rendered`. */
  @Column('json', databaseDefault()) missing!: MissingFile[];
  @Column('json', databaseDefault()) files!: StoredKitFile[];
  /** The SHA-256 of manifest.json, which names this kit and holds every other file's hash. Set once it is ready. */
  @Column('text', { nullable: true }) manifestHash!: string | null;
}

/** An upload that every new kit of the brand takes in: in place of the file `assetId`, or beside the others. */
@Entity('own_files')
export class OwnFileRow extends Row {
  @Column('uuid') brandId!: string;
  @Column('text') assetId!: string;
  @Column('text') origin!: Exclude<Asset['origin'], 'generated'>;
  /** The version that the firm last uploaded or confirmed it for. */
  @Column('uuid') versionId!: string;
  @Column('uuid') uploadId!: string;
  @Column('text') filename!: string;
  @Column('integer') size!: number;
  @Column('text') sha256!: string;
}
