import { SUPERUSER, type Site } from '../installation';
import { findFreePort } from '../ports';
import { spawnService, type Environment } from '../service-process';
import { startPostgres } from './postgres-server';
import { startProxy } from './proxy';
import { startS3 } from './s3-server';
import { makeFolder, startServer, type Server } from './server';

export interface ClusterProcess extends Server {
  port: number;
  metricsUrl: string;
}

export interface Cluster extends Site {
  apis: ClusterProcess[];
  workers: ClusterProcess[];
  postgres: Server;
  s3: Server;
  /** What every process is started with. */
  env: Environment;
  stop(): Promise<void>;
}

/** Each has a data folder of its own, so that anything kept outside the database and the bucket goes missing. */
async function startProcess(service: 'api' | 'worker', shared: Environment): Promise<ClusterProcess> {
  const folder = await makeFolder(service);
  const [port, metricsPort] = [await findFreePort(), await findFreePort()];
  const metricsUrl = `http://127.0.0.1:${metricsPort}/metrics`;
  const env = { ...shared, DATA_DIR: folder, TMPDIR: folder, PORT: String(port), METRICS_PORT: String(metricsPort) };
  const server = await startServer({
    name: service,
    folder,
    quit: 'SIGKILL',
    launch: () => spawnService(service, env),
    isReady: async () => (await fetch(metricsUrl)).ok,
  });
  return Object.assign(server, { port, metricsUrl });
}

/** Two api and two worker processes, started together on an empty PostgreSQL and S3, behind nginx. */
export async function startCluster(settings: Environment = {}): Promise<Cluster> {
  const servers: Server[] = [];
  const stop = async (): Promise<void> => {
    for (const server of servers.toReversed()) await server.stop();
  };
  async function keep<Started extends Server>(starting: Promise<Started>): Promise<Started> {
    const server = await starting;
    servers.push(server);
    return server;
  }

  try {
    const [postgres, s3] = await Promise.all([keep(startPostgres()), keep(startS3())]);
    const port = await findFreePort();
    const url = `http://127.0.0.1:${port}`;
    const env = {
      ...s3.settings,
      DATABASE_URL: postgres.url,
      PUBLIC_URL: url,
      TRUSTED_PROXIES: '1',
      ADMIN_EMAIL: SUPERUSER.email,
      ADMIN_PASSWORD: SUPERUSER.password,
      ...settings,
    };
    const pair = (service: 'api' | 'worker'): Promise<ClusterProcess[]> =>
      Promise.all([keep(startProcess(service, env)), keep(startProcess(service, env))]);
    const [apis, workers] = await Promise.all([pair('api'), pair('worker')]);
    await keep(
      startProxy(
        port,
        apis.map((api) => api.port),
      ),
    );
    return { url, superuser: SUPERUSER, apis, workers, postgres, s3, env, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
