import { Config, StartupError } from '@brandwright/config';
import { Database, embeddedFolder, lacksEmbeddedDatabase, openDatabase } from '@brandwright/database';
import { Jobs } from '@brandwright/jobs';
import { Mailer } from '@brandwright/mail';
import { openStorage, prepareDataFolder, Storage } from '@brandwright/storage';
import { Module, type DynamicModule } from '@nestjs/common';
import { openInstallation, requireUnusedStorage } from './installation';
import { createLogger, LOGGER, type Logger } from './log';

/** The ports that a process opens once, and that the api and the worker share when they run together. */
export interface Platform {
  config: Config;
  logger: Logger;
  database: Database;
  jobs: Jobs;
  storage: Storage;
  mailer: Mailer;
}

/** A backup and a restore take the database and the files as they find them, and make their own checks. */
export type Purpose = 'use' | 'backup' | 'restore';

export async function openPlatform(config: Config, purpose: Purpose = 'use'): Promise<Platform> {
  // Refusals come before a new database is made, which would stand where the lost one must be put back.
  const isNew = lacksEmbeddedDatabase(config.settings);
  if (isNew && purpose === 'backup') {
    const folder = embeddedFolder(config.settings.DATA_DIR);
    throw new StartupError(`There is nothing to back up: ${folder} does not exist. Check DATA_DIR and DATABASE_URL.`);
  }
  await prepareDataFolder(config.settings);
  const storage = await openStorage(config);
  if (isNew && purpose === 'use') await requireUnusedStorage({ config, storage });

  const logger = createLogger(config.settings.LOG_LEVEL);
  const database = await openDatabase(config, (error) => logger.warn({ err: error }, 'Lost a database connection'));
  try {
    if (purpose === 'use') await openInstallation({ config, database, storage, logger });
  } catch (error) {
    await database.close();
    throw error;
  }
  const jobs = new Jobs(database, logger);
  await jobs.start();
  return { config, logger, database, jobs, storage, mailer: new Mailer(database, jobs, config) };
}

@Module({})
class PlatformModule {}

/** Makes each port injectable in every module. */
export function platformModule(platform: Platform): DynamicModule {
  const providers = [
    { provide: Config, useValue: platform.config },
    { provide: LOGGER, useValue: platform.logger },
    { provide: Database, useValue: platform.database },
    { provide: Jobs, useValue: platform.jobs },
    { provide: Storage, useValue: platform.storage },
    { provide: Mailer, useValue: platform.mailer },
  ];
  return { module: PlatformModule, global: true, providers, exports: providers };
}
