import { Config } from '@brandwright/config';
import { findFreePort } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { serveMetrics } from './metrics';

test('metrics stay on loopback, wherever the product listens', async () => {
  const METRICS_PORT = String(await findFreePort());
  // No machine has this address, so following it would fail.
  const config = new Config({ HOST: '192.0.2.1', METRICS_PORT });
  await serveMetrics({ config, jobs: { countUnfinished: async () => new Map([['render-kit', 3]]) } });
  const reply = await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`, { headers: { connection: 'close' } });
  expect(await reply.text()).toContain('brandwright_jobs_unfinished{queue="render-kit"} 3');
});
