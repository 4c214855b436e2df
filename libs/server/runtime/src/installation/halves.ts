import type { Config } from '@brandwright/config';
import type { Database } from '@brandwright/database';
import { isMissingFile, type Storage } from '@brandwright/storage';

/** An installation's data is in two halves, and each holds its id. */
export interface Halves {
  config: Config;
  database: Database;
  storage: Storage;
}

/** The key of the stored file that holds the id. */
export const ID_FILE = 'installation-id';

export interface Identity {
  id: string;
  /** False until the id is known to be in the storage too, so that a crash in between is no lost half. */
  isPaired: boolean;
  /** The id that the storage held when a restore took it over. */
  replaces: string | null;
}

export async function readStoredId(storage: Storage): Promise<string | null> {
  try {
    return String(await storage.read(ID_FILE)).trim();
  } catch (error) {
    if (isMissingFile(error)) return null;
    throw error;
  }
}

export async function readIdentity(database: Database): Promise<Identity | undefined> {
  return (await database.query<Identity>('select id, is_paired as "isPaired", replaces from installation')).rows[0];
}

/**
 * A database that has data already takes its id from the provider's firm. A refused start is rolled back, and the id
 * that its message named must hold at the next; and a dump from before it had an id must fit its files again.
 */
export async function ensureIdentity(database: Database): Promise<Identity> {
  await database.query(`
    insert into installation (id) select coalesce((select md5(id::text)::uuid from orgs where is_provider), gen_random_uuid())
    on conflict do nothing`);
  return (await readIdentity(database)) as Identity;
}
