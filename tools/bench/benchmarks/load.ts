import { setTimeout as sleep } from 'node:timers/promises';
import {
  createBrandWithKit,
  createFirm,
  signIn,
  startInstallation,
  startPostgres,
  waitForKit,
} from '@brandwright/testing';
import { quantile, type Figure } from '../figure';
import { publishIn } from '../publish';
import { createSavers } from '../savers';

const USERS = 500;
const PAUSE = 2000;
const SAVES_EACH = 30;

async function hold(database: string, DATABASE_URL?: string): Promise<Figure> {
  const site = await startInstallation({ env: { DATABASE_URL } });
  try {
    const superuser = await signIn(site.url, site.superuser);
    const savers = await createSavers(superuser, USERS);
    const { owner } = await createFirm(superuser);
    const { id: brandId } = await createBrandWithKit(owner);

    const start = performance.now();
    const latencies: number[] = [];
    let [errors, kits] = [0, 0];
    const saving = savers.map(async (save, user) => {
      for (let turn = 0; turn < SAVES_EACH; turn += 1) {
        const due = start + PAUSE * (turn + user / USERS);
        await sleep(Math.max(0, due - performance.now()));
        if (!(await save(site.url))) errors += 1;
        latencies.push(Math.max(0, performance.now() - due));
      }
    });
    const rendering = async (): Promise<void> => {
      for (; latencies.length < USERS * SAVES_EACH; kits += 1) {
        // A color that is new each time, since only what has changed is rendered.
        await publishIn(`#17${(0x4000 + kits).toString(16)}`, brandId, owner, superuser);
        await waitForKit(owner, brandId);
      }
    };
    await Promise.all([...saving, rendering()]);

    const [median, slow] = [0.5, 0.99].map((share) => Math.round(quantile(latencies, share)));
    return {
      measure: `${USERS} users saving every 2 s for a minute while kits render, ${database}`,
      result: `${errors} errors in ${latencies.length} saves, median ${median} ms, 99th percentile ${slow} ms, ${kits} kits`,
      target: 'no error',
      met: errors === 0,
    };
  } finally {
    await site.stop();
  }
}

/** One process serves and renders. A save's time counts from when it was due, so falling behind shows. */
export async function run(): Promise<Figure[]> {
  const postgres = await startPostgres();
  return [await hold('PostgreSQL', postgres.url).finally(() => postgres.stop()), await hold('embedded')];
}
