import { SAVE_ANSWERS } from '@brandwright/brands';
import { findFreePort, signIn, spawnProgram, startInstallation, startPostgres, waitFor } from '@brandwright/testing';
import { quantile, type Figure } from '../figure';
import { createSavers, type Saver } from '../savers';

const ROUND_SECONDS = 4;

async function savesPerSecond(savers: Saver[], url: string): Promise<number> {
  const end = performance.now() + ROUND_SECONDS * 1000;
  let saves = 0;
  await Promise.all(
    savers.map(async (save) => {
      for (; performance.now() < end; saves += 1) if (!(await save(url))) throw new Error(`A save to ${url} failed.`);
    }),
  );
  return saves / ROUND_SECONDS;
}

/**
 * 32 users save a finished questionnaire as fast as they can, on one PostgreSQL server with its default durability.
 * The product, logging each request, and the bare server take turns for five rounds after two to warm up. Medians.
 */
export async function run(): Promise<Figure[]> {
  const postgres = await startPostgres();
  const site = await startInstallation({ databaseUrl: postgres.url, env: { LOG_LEVEL: 'info' } });
  const PORT = String(await findFreePort());
  const bare = spawnProgram('tools/bench/bare-autosave-server.mjs', { PORT, DATABASE_URL: postgres.url, SAVE_ANSWERS });
  try {
    const savers = await createSavers(await signIn(site.url, site.superuser), 32);
    await waitFor('the bare server', async () => bare.output.includes('Listening'));
    const rounds = [];
    while (rounds.length < 7) {
      rounds.push({
        ours: await savesPerSecond(savers, site.url),
        least: await savesPerSecond(savers, `http://127.0.0.1:${PORT}`),
      });
    }
    const ours = quantile(
      rounds.slice(2).map((round) => round.ours),
      0.5,
    );
    const least = quantile(
      rounds.slice(2).map((round) => round.least),
      0.5,
    );
    const result = `${(ours / least).toFixed(2)} (${Math.round(ours)} and ${Math.round(least)} saves a second)`;
    return [
      {
        measure: 'Autosave, as a share of a bare node:http and pg server',
        result,
        target: 'at least 0.6',
        met: ours / least >= 0.6,
      },
    ];
  } finally {
    await bare.end('SIGKILL');
    await site.stop();
    await postgres.stop();
  }
}
