import 'reflect-metadata';
import { StartupError, type Config } from '@brandwright/config';
import type { Pool } from 'pg';
import { DataSource, DefaultNamingStrategy } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { Database } from './database';
import { startEmbeddedDatabase } from './embedded';
import * as entities from './entities';
import { MIGRATIONS } from './migrations';
import { startUpkeep } from './upkeep';
import { watchConnections } from './watch-connections';

const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 30_000 };

class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(property: string, custom: string | undefined): string {
    return custom ?? property.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  }
}

/** Connects to PostgreSQL, or starts the embedded database. `patience` is how many milliseconds a sign of life may take. */
export async function openDatabase(
  config: Config,
  onConnectionError: (error: unknown) => void,
  patience = 10_000,
): Promise<Database> {
  const { DATABASE_URL, DATABASE_POOL_SIZE, DATA_DIR } = config.settings;
  const embedded = DATABASE_URL ? undefined : await startEmbeddedDatabase(DATA_DIR);

  const source = new DataSource({
    type: 'postgres',
    // PGlite is one session: a second pooled connection would share, and wreck, the first one's transaction.
    ...(embedded
      ? { host: embedded.socketFolder, port: 5432, username: 'postgres', database: 'postgres', ssl: false, poolSize: 1 }
      : { url: DATABASE_URL, poolSize: DATABASE_POOL_SIZE, extra: KEEP_ALIVE }),
    connectTimeoutMS: 30_000,
    installExtensions: false,
    uuidExtension: 'pgcrypto',
    namingStrategy: new SnakeCaseColumns(),
    entities: Object.values(entities),
    migrations: MIGRATIONS,
    poolErrorHandler: onConnectionError,
  });
  await source.initialize().catch((error: NodeJS.ErrnoException) => {
    if (embedded) throw error;
    throw new StartupError(`Cannot connect to the database that DATABASE_URL names: ${error.message || error.code}`);
  });

  const stopUpkeep = DATABASE_URL
    ? watchConnections((source.driver as PostgresDriver).master as Pool, DATABASE_URL, patience)
    : startUpkeep(source, onConnectionError);

  return new Database(source, embedded !== undefined, async () => {
    stopUpkeep();
    await source.destroy();
    await embedded?.close();
  });
}
