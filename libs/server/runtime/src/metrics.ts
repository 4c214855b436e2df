import { once } from 'node:events';
import { createServer } from 'node:http';
import { StartupError } from '@brandwright/config';
import { collectDefaultMetrics, Gauge, register } from 'prom-client';
import type { Platform } from './platform';

/** On an address of its own, so that a worker has one too and no proxy passes it on to the public. */
export async function serveMetrics({ config, jobs, logger }: Platform): Promise<void> {
  const { METRICS_HOST, METRICS_PORT } = config.settings;
  if (!METRICS_PORT) return;
  collectDefaultMetrics();
  new Gauge({
    name: 'brandwright_jobs_unfinished',
    help: 'Jobs that are waiting or running, in all processes',
    labelNames: ['queue'],
    async collect() {
      this.reset();
      // The other metrics matter most just when the database is away.
      const counts = await jobs
        .countUnfinished()
        .catch((error: unknown) => logger.warn({ err: error }, 'Could not count jobs'));
      for (const [queue, count] of counts ?? []) this.set({ queue }, count);
    },
  });

  const server = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    register.metrics().then(
      (text) => response.setHeader('Content-Type', register.contentType).end(text),
      (error: unknown) => {
        logger.error({ err: error }, 'Could not gather metrics');
        response.writeHead(500).end();
      },
    );
  });
  await once(server.unref().listen(METRICS_PORT, METRICS_HOST), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      `Cannot listen on ${METRICS_HOST}:${METRICS_PORT} (${error.code}). Set METRICS_PORT or METRICS_HOST to another value.`,
    );
  });
}
