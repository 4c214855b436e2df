import { listNamedFiles, type Database } from '@brandwright/database';
import type { Storage } from '@brandwright/storage';

/** A bucket may hold other things too. The capture is the brand's id. */
const PRODUCT_FILE = /^(?:(?:kits|brands)\/([\da-f-]{36})\/|releases\/[\da-f]{64}$)/;

export interface Evidence {
  /**
   * - `same-brands`: the storage holds files of the database's own brands.
   * - `no-conflict`: neither has a firm's file, and the rest agrees.
   * - `lacking`: the storage has none of the files that the rows name.
   * - `foreign`: its files are another database's.
   */
  verdict: 'same-brands' | 'no-conflict' | 'lacking' | 'foreign';
  /** How many files the rows name that the storage lacks. */
  missing: number;
}

export async function listProductFiles(storage: Storage): Promise<Set<string>> {
  const keys = new Set<string>();
  for await (const key of storage.list()) if (PRODUCT_FILE.test(key)) keys.add(key);
  return keys;
}

/**
 * Whether the files belong to the database, where no id says so. Firms' files decide when there are any, since every
 * installation of one build holds the same files of the web app.
 */
export async function weighEvidence(database: Database, storage: Storage): Promise<Evidence> {
  const [named, stored] = [[...(await listNamedFiles(database)).keys()], await listProductFiles(storage)];
  const missing = named.filter((key) => !stored.has(key)).length;
  const brandIds = brandsOf([...stored]);
  if (brandIds.length > 0) {
    const { rowCount } = await database.query('select from brands where id = any($1) limit 1', [brandIds]);
    return { verdict: rowCount ? 'same-brands' : 'foreign', missing };
  }
  if (named.length === 0) return { verdict: stored.size > 0 ? 'foreign' : 'no-conflict', missing };
  return { verdict: brandsOf(named).length > 0 || missing === named.length ? 'lacking' : 'no-conflict', missing };
}

function brandsOf(keys: string[]): string[] {
  return [...new Set(keys.flatMap((key) => PRODUCT_FILE.exec(key)?.[1] ?? []))];
}
