import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { StartupError } from '@brandwright/config';
import { appliedMigrations, listNamedFiles, type NamedFiles } from '@brandwright/database';
import { ID_FILE, requireSameId } from '@brandwright/runtime';
import { isMissingFile, moveIntoPlace, type Storage } from '@brandwright/storage';
import { streamZip, type ZipEntry } from '@brandwright/zip';
import { FILES, MANIFEST, tablePath, type Manifest, type Options, type Stores, type Totals } from './format';
import { describeMissing, findMissing } from './missing-files';
import { listTables, readRows } from './tables';

/** Writes every row, unfinished job and file into one zip, which is whole or absent. It fails if a row's file is missing. */
export async function backUp(stores: Stores, path: string, { partial }: Options): Promise<Totals> {
  if (existsSync(path)) throw new StartupError(`${path} exists already. Name a new file.`);
  await requireSameId(stores);
  const scratch = await mkdtemp(`${path}.part-`).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot write ${path} (${error.code}).`);
  });
  try {
    // Files come second: each is stored before the row that names it, so none that the rows need can be missed.
    const { manifest, rows, named } = await copyTables(stores, scratch);
    const added = new Set<string>();
    async function* entries(): AsyncIterable<ZipEntry> {
      yield { path: MANIFEST, content: JSON.stringify(manifest) };
      for (const table of manifest.tables) {
        yield { path: tablePath(table), compress: true, open: () => createReadStream(join(scratch, table.name)) };
      }
      yield* listFiles(stores.storage, added);
    }
    const draft = join(scratch, 'backup.zip');
    await pipeline(streamZip(entries()), createWriteStream(draft, { mode: 0o600 }));
    const missing = findMissing(named, added);
    if (missing.size > 0 && !partial) throw incomplete(stores.storage, missing, named);
    await moveIntoPlace(draft, path);
    return { rows, files: added.size, missing };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function incomplete({ place }: Storage, missing: NamedFiles, named: NamedFiles): StartupError {
  const cause =
    missing.size < named.size
      ? describeMissing(missing)
      : `None of the ${named.size} files that the rows name is in ${place}.`;
  return new StartupError(
    `${cause}\nNo backup was made. Check DATA_DIR and S3_BUCKET, or put the files back in ${place}.\n` +
      'If they are lost for good, add --partial to back up the rest.',
  );
}

/** From one snapshot, so that the product may keep running. */
function copyTables(
  { database, jobs }: Stores,
  scratch: string,
): Promise<{ manifest: Manifest; rows: number; named: NamedFiles }> {
  return database.transaction(async () => {
    await database.query('set transaction isolation level repeatable read');
    const manifest: Manifest = {
      format: 1,
      migrations: await appliedMigrations(database),
      tables: await listTables(database),
      jobs: await jobs.saveUnfinished(),
    };
    if (manifest.migrations.length === 0)
      throw new StartupError('There is nothing to back up. Check DATA_DIR and DATABASE_URL.');

    let rows = 0;
    async function* counted(lines: AsyncIterable<string>): AsyncIterable<string> {
      for await (const line of lines) {
        rows += 1;
        yield `${line}\n`;
      }
    }
    for (const table of manifest.tables) {
      await writeFile(join(scratch, table.name), counted(readRows(database, table)));
    }
    return { manifest, rows, named: await listNamedFiles(database) };
  });
}

/** Notes each key in `added`. */
async function* listFiles(storage: Storage, added: Set<string>): AsyncIterable<ZipEntry> {
  for await (const key of storage.list()) {
    if (key === ID_FILE) continue;
    // An upload's unchecked copy may be removed between the listing and now.
    const content = await storage
      .open(key)
      .catch((error: unknown) => (isMissingFile(error) ? null : Promise.reject(error)));
    if (!content) continue;
    yield { path: FILES + key, open: () => content };
    added.add(key);
  }
}
