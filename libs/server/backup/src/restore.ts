import { mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { StartupError } from '@brandwright/config';
import { listNamedFiles, requireKnownMigrations, runMigrations } from '@brandwright/database';
import { ID_FILE, pair, renewIdentity } from '@brandwright/runtime';
import { Archive } from './archive';
import { FILES, MANIFEST, tablePath, type Manifest, type Options, type Stores, type Totals } from './format';
import { findMissing } from './missing-files';
import { listTables, withoutForeignKeys, writeRows } from './tables';

/** Fills an installation that has never been started, on any database and storage. A failure leaves its database empty. */
export async function restore(stores: Stores, path: string, { partial }: Options): Promise<Totals> {
  const { database, storage } = stores;
  const archive = await Archive.open(path);
  const scratch = await mkdtemp(join(tmpdir(), 'brandwright-restore-'));
  // Each entry is checked whole before any of it is used.
  const unpack = async (name: string): Promise<string> => {
    await writeFile(join(scratch, 'entry'), archive.read(name));
    return join(scratch, 'entry');
  };
  try {
    const manifest = (await json(archive.read(MANIFEST))) as Manifest;
    if (manifest.format !== 1) throw new StartupError(`${path} comes from a later Brandwright. Upgrade first.`);
    requireKnownMigrations(manifest.migrations, path);
    if ((await listTables(database)).length > 0) {
      throw new StartupError('This installation already holds data. Restore into a new DATA_DIR or an empty database.');
    }
    const keys = archive.names
      .filter((name) => name.startsWith(FILES))
      .map((name) => name.slice(FILES.length))
      .filter((key) => key !== ID_FILE);
    const totals = await database.transaction(async () => {
      const rows = await restoreTables(stores, manifest, unpack);
      await renewIdentity(stores);

      // The storage may still hold files that the backup lacks, as when only the database was lost.
      const [named, present] = [await listNamedFiles(database), new Set(keys)];
      for await (const key of storage.list()) present.add(key);
      const missing = findMissing(named, present);
      if (keys.length === 0 && missing.size > 0 && missing.size === named.size && !partial) {
        throw new StartupError(
          `${path} holds ${rows} rows but none of the ${named.size} files that they name. It may have been made with a ` +
            'wrong DATA_DIR or S3_BUCKET.\nUse another backup, or add --partial to restore the rows alone.',
        );
      }
      for (const key of keys) await storage.writeFile(key, await unpack(FILES + key));
      return { rows, files: keys.length, missing };
    });
    await pair(stores);
    return totals;
  } finally {
    archive.close();
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The rows go into the schema that they came from, and later migrations then carry them forward. */
async function restoreTables(
  { database, jobs }: Stores,
  manifest: Manifest,
  unpack: (name: string) => Promise<string>,
): Promise<number> {
  let rows = 0;
  await runMigrations(database, manifest.migrations);
  await withoutForeignKeys(database, async () => {
    for (const table of await listTables(database)) {
      const file = await open(await unpack(tablePath(table)));
      rows += await writeRows(database, table, file.readLines());
    }
  });
  await runMigrations(database);
  await jobs.restore(manifest.jobs);
  return rows;
}
