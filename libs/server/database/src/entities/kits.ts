import type { Asset, AssetList, KitProgress, MissingFile } from '@brandwright/contracts';
import { Column, Entity } from 'typeorm';
import { databaseDefault, Row } from './row';

interface Listed extends Omit<Asset, 'type' | 'thumbnail' | 'download'> {
  contentType: string;
  thumbnailKey: string | null;
}

export interface StoredKitFile extends Listed {
  type: Exclude<Asset['type'], 'bundle'>;
  sha256: string;
  key: string;
}

/** The zip of a kit's other files. Only the first release stored it, so only its kits have a `key`. */
export interface KitBundle extends Listed {
  type: 'bundle';
  key?: string;
}

export type KitEntry = StoredKitFile | KitBundle;

/** All but the bundle. */
export function storedFiles(entries: KitEntry[]): StoredKitFile[] {
  return entries.filter((entry) => entry.type !== 'bundle');
}

/** One set of files of a brand version. Never changed once it is ready. */
@Entity('kits')
export class KitRow extends Row {
  @Column('uuid') brandId!: string;
  @Column('uuid') versionId!: string;
  @Column('text', databaseDefault()) state!: AssetList['state'];
  @Column('json', { nullable: true }) progress!: KitProgress | null;
  /** What could not be generated. */
  @Column('json', databaseDefault()) missing!: MissingFile[];
  @Column('json', databaseDefault()) files!: KitEntry[];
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
