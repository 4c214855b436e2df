import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyFirstStart } from './first-start';
import { createTestDatabase } from './postgres';
import { findFreePort } from './ports';
import { IS_IN_TEST, spawnService, type Environment, type ServiceProcess } from './service-process';
import { waitFor } from './wait-for';

export interface Credentials {
  email: string;
  password: string;
}

/** All that a test needs in order to use an installation. */
export interface Site {
  url: string;
  superuser: Credentials;
}

export interface InstallationOptions {
  env?: Environment;
  /** Kept after `stop`. By default, a temporary folder. */
  dataFolder?: string;
  /** Kept after `stop`. By default a fresh database if TEST_DATABASE_URL is set, and else the embedded one. */
  databaseUrl?: string;
}

export interface Installation extends Site {
  readonly dataFolder: string;
  /** Unset on the embedded database. */
  readonly databaseUrl: string | undefined;
  /** The settings that it started with, for running a command or a second process on the same data. */
  readonly env: Environment;
  readonly pid: number | undefined;
  /** What the current process has printed. */
  readonly output: string;
  /** Ends the process with SIGTERM, keeps its data, and gives its exit code. */
  shutDown(): Promise<number | null>;
  /** Ends the process with SIGKILL, and keeps its data. */
  kill(): Promise<void>;
  /** Starts again at the same address on the same data, after shutting down if it still runs. */
  restart(env?: Environment): Promise<void>;
  /** Shuts down, and removes the folder and the database that were made for it. */
  stop(): Promise<void>;
}

export const SUPERUSER: Credentials = { email: 'superuser@provider.example', password: 'superuser-password' };

/** The settings that decide what a first start stores. */
const SHAPES_FIRST_START = /^(ADMIN_|DATA_DIR|PROVIDER_NAME|S3_)/;

/** Starts the built product on a free port, and resolves once it is ready. */
export async function startInstallation(options: InstallationOptions = {}): Promise<Installation> {
  // The prefix is short because the embedded database's socket lies below it, and a socket's path has a length limit.
  const scratch = await mkdtemp(join(tmpdir(), 'bw-'));
  const database =
    options.databaseUrl || 'DATABASE_URL' in (options.env ?? {}) ? undefined : await createTestDatabase();
  const env = {
    PORT: String(await findFreePort()),
    TMPDIR: scratch,
    DATA_DIR: options.dataFolder ?? join(scratch, 'data'),
    DATABASE_URL: options.databaseUrl ?? database?.url,
    ADMIN_EMAIL: SUPERUSER.email,
    ADMIN_PASSWORD: SUPERUSER.password,
    ...options.env,
  };
  const url = `http://127.0.0.1:${env.PORT}`;
  const removeData = async (): Promise<void> => {
    await database?.drop();
    await rm(scratch, { recursive: true, force: true });
  };

  const isOrdinary = !Object.keys(options.env ?? {}).some((name) => SHAPES_FIRST_START.test(name));
  if (IS_IN_TEST && isOrdinary && !options.dataFolder && !env.DATABASE_URL) {
    await copyFirstStart(env.DATA_DIR, async (dataFolder) => {
      await (await startInstallation({ dataFolder, env: { DATABASE_URL: undefined } })).stop();
    });
  }

  let service = await launch(url, env).catch(async (error: unknown) => {
    await removeData();
    throw error;
  });
  return {
    url,
    superuser: { email: env.ADMIN_EMAIL, password: env.ADMIN_PASSWORD },
    dataFolder: env.DATA_DIR,
    databaseUrl: env.DATABASE_URL,
    env,
    get pid() {
      return service.pid;
    },
    get output() {
      return service.output;
    },
    shutDown: () => service.end('SIGTERM'),
    kill: async () => void (await service.end('SIGKILL')),
    async restart(changes) {
      await service.end('SIGTERM');
      service = await launch(url, { ...env, ...changes });
    },
    async stop() {
      await service.end('SIGTERM');
      await removeData();
    },
  };
}

async function launch(url: string, env: Environment): Promise<ServiceProcess> {
  const service = spawnService('standalone', env);
  try {
    await waitUntilReady(url, service);
    return service;
  } catch (error) {
    await service.end('SIGKILL');
    throw new Error(`The installation did not start. It printed:\n${service.output}`, { cause: error });
  }
}

export async function waitUntilReady(url: string, service: ServiceProcess): Promise<void> {
  await waitFor(`${url} to be ready`, async () => {
    if (!service.running) throw new Error('The process ended.');
    return (await fetch(`${url}/health/ready`).catch(() => undefined))?.ok;
  });
}
