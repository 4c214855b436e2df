import type { Config } from '@brandwright/config';
import type { Database, NamedFiles } from '@brandwright/database';
import type { Jobs, SavedJob } from '@brandwright/jobs';
import type { Storage } from '@brandwright/storage';

/** All that holds an installation's data. */
export interface Stores {
  config: Config;
  database: Database;
  jobs: Jobs;
  storage: Storage;
}

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** A backup is a zip of this manifest, one `tables/NAME.jsonl` for each table, and `files/KEY` for each stored file. */
export interface Manifest {
  format: 1;
  /** They made the schema that the rows fit. */
  migrations: string[];
  tables: Table[];
  jobs: SavedJob[];
}

export const MANIFEST = 'backup.json';
export const FILES = 'files/';
export const tablePath = ({ name }: Table): string => `tables/${name}.jsonl`;

export interface Totals {
  rows: number;
  files: number;
  missing: NamedFiles;
}

export interface Options {
  /** For files that are lost for good: the rows are still worth having. */
  partial: boolean;
}
