import { Config, StartupError } from '@brandwright/config';
import { serveMetrics } from './metrics';
import { openPlatform, type Platform, type Purpose } from './platform';

export interface Service {
  close(): Promise<void>;
}

interface RunOptions {
  /** Settings that apply where the environment gives none. */
  defaults?: Record<string, string>;
  /** For a process that shares its database with others, and so cannot use the embedded one. */
  needsPostgres?: boolean;
  purpose?: Purpose;
}

/** Opens the platform, starts the services on it, and drains them on SIGTERM or SIGINT. */
export function runService(start: (platform: Platform) => Promise<Service[]>, options: RunOptions = {}): Promise<void> {
  return withPlatform(options, async (platform) => {
    const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
    const services = await start(platform);
    await serveMetrics(platform);
    await signalled;
    // In turn, because the api's last requests may still enqueue jobs.
    for (const service of services) await service.close();
  });
}

/** Runs one piece of work on the platform and exits, with a plain message when the operator can mend the cause. */
export async function withPlatform(options: RunOptions, work: (platform: Platform) => Promise<void>): Promise<void> {
  try {
    const config = new Config({ ...options.defaults, ...process.env });
    if (options.needsPostgres && !config.settings.DATABASE_URL) {
      throw new StartupError('The setting DATABASE_URL is required here. Only `npm start` has an embedded database.');
    }
    const platform = await openPlatform(config, options.purpose);
    try {
      await work(platform);
    } finally {
      await platform.jobs.stop();
      await platform.database.close();
    }
    process.exit(0);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  }
}
