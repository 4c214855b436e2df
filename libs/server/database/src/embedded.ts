import { closeSync, existsSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StartupError, type Settings } from '@brandwright/config';
import { makePrivateFolder, moveIntoPlace, syncContents } from '@brandwright/storage';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { tryLock } from 'fs-native-extensions';
import { openDurableEngine } from './durable-engine';

export interface EmbeddedDatabase {
  socketFolder: string;
  close(): Promise<void>;
}

export const embeddedFolder = (dataFolder: string): string => join(dataFolder, 'database');

/** Whether opening the database would first make a new one. */
export function lacksEmbeddedDatabase({ DATABASE_URL, DATA_DIR }: Settings): boolean {
  return !DATABASE_URL && !existsSync(embeddedFolder(DATA_DIR));
}

/** Serves PGlite on a Unix socket, so that the same driver and SQL run as against PostgreSQL. */
export async function startEmbeddedDatabase(dataFolder: string): Promise<EmbeddedDatabase> {
  const lock = lockFolder(dataFolder);
  const folder = embeddedFolder(dataFolder);
  if (!existsSync(folder)) await initialize(folder);
  const engine = await openDurableEngine(folder);

  // The socket has no authentication, so it lies in a folder that only this user can enter.
  const socketFolder = mkdtempSync(join(tmpdir(), 'brandwright-'));
  const server = new PGLiteSocketServer({ db: engine, path: join(socketFolder, '.s.PGSQL.5432'), maxConnections: 4 });
  await server.start();

  return {
    socketFolder,
    async close() {
      await server.stop();
      await engine.close();
      rmSync(socketFolder, { recursive: true, force: true });
      closeSync(lock);
    },
  };
}

/** The operating system releases this lock when the process ends, so a crash cannot leave it stuck. */
function lockFolder(dataFolder: string): number {
  const lock = openSync(join(dataFolder, 'lock'), 'a', 0o600);
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new StartupError(
    `Another Brandwright process is already using the data folder ${dataFolder}, and two would corrupt it. ` +
      'Stop that process, or set DATA_DIR to another folder.',
  );
}

/** Built aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function initialize(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await makePrivateFolder(draft);
  await (await PGlite.create(draft)).close();
  await syncContents(draft);
  await moveIntoPlace(draft, folder);
}
