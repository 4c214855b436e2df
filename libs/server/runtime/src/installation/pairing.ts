import { runMigrations } from '@brandwright/database';
import type { Logger } from '../log';
import { listProductFiles, weighEvidence } from './evidence';
import { ensureIdentity, ID_FILE, readIdentity, readStoredId, type Halves, type Identity } from './halves';
import { databaseIsMissing, filesAreMissing, halvesDiffer, storageIsTaken } from './refusals';

/**
 * Migrates the database, and sees that the files are its own. The check shares the migrations' transaction and lock, so
 * a refusal changes nothing, and processes that start together take turns.
 */
export async function openInstallation(halves: Halves & { logger: Logger }): Promise<void> {
  const { database, storage, logger } = halves;
  await database.transaction(async () => {
    await runMigrations(database);
    const identity = await ensureIdentity(database);
    const storedId = await readStoredId(storage);
    if (storedId !== null || identity.isPaired) return requireFit(halves, identity, storedId);

    const { verdict, missing } = await weighEvidence(database, storage);
    if (verdict === 'foreign') throw await foreignFiles(halves, identity);
    if (verdict === 'lacking') throw filesAreMissing(identity.id, halves);
    if (missing > 0) logger.warn({ missing }, 'Some stored files are missing. `npm run backup` names them');
  });
  await pair(halves);
}

/** Puts the id into the storage. That comes after the database has committed it, so a crash leaves work to finish. */
export function pair(halves: Halves): Promise<void> {
  const { database, storage } = halves;
  return database.transaction(async () => {
    await database.lock('migrations');
    const identity = await ensureIdentity(database);
    await requireFit(halves, identity, await readStoredId(storage));
    if (identity.isPaired) return;
    await storage.write(ID_FILE, Buffer.from(`${identity.id}\n`));
    await database.query('update installation set is_paired = true, replaces = null');
  });
}

/** For where there is no database at all. */
export async function requireUnusedStorage(places: Omit<Halves, 'database'>): Promise<void> {
  const isUsed = (await readStoredId(places.storage)) !== null || (await listProductFiles(places.storage)).size > 0;
  if (isUsed) throw databaseIsMissing(places);
}

/** For a database that is read as it is, and so may be too old to have an id. */
export async function requireSameId(halves: Halves): Promise<void> {
  const { database, storage } = halves;
  const { rowCount: hasTable } = await database.query("select where to_regclass('installation') is not null");
  const [identity, storedId] = [hasTable ? await readIdentity(database) : undefined, await readStoredId(storage)];
  if (identity && storedId !== null) await requireFit(halves, identity, storedId);
}

/**
 * Gives restored rows a new id, unless the storage is another installation's. The halves that a move leaves behind then
 * fit neither of the new ones, and a forgotten setting cannot bring back stale data.
 */
export async function renewIdentity(halves: Halves): Promise<void> {
  const { database, storage } = halves;
  const [{ id }, storedId] = [await ensureIdentity(database), await readStoredId(storage)];
  if (storedId !== id) {
    const { verdict } = await weighEvidence(database, storage);
    if (storedId === null ? verdict === 'foreign' : verdict !== 'same-brands') throw storageIsTaken(halves);
  }
  await database.query('update installation set id = gen_random_uuid(), is_paired = false, replaces = $1', [storedId]);
}

async function requireFit(halves: Halves, identity: Identity, storedId: string | null): Promise<void> {
  if (storedId === identity.id || (!identity.isPaired && [null, identity.replaces].includes(storedId))) return;
  throw storedId === null ? filesAreMissing(identity.id, halves) : await foreignFiles(halves, identity);
}

async function foreignFiles(halves: Halves, { id }: Identity): Promise<Error> {
  const { rowCount: hasData } = await halves.database.query('select from orgs limit 1');
  return hasData ? halvesDiffer(id, halves) : databaseIsMissing(halves);
}
