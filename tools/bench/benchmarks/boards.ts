import { setTimeout as sleep } from 'node:timers/promises';
import type { Board } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import {
  createAnsweredBrand,
  createFirm,
  saveAnswers,
  signIn,
  startInstallation,
  type Client,
} from '@brandwright/testing';
import { quantile, time, type Figure } from '../figure';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 20;
const PARTS = ['logo', 'palette', 'fonts', 'pattern', 'images'] as const;

interface Designing {
  owner: Client;
  brandId: string;
  answers: object;
}

function figure(measure: string, milliseconds: number, limit: number): Figure {
  return {
    measure,
    result: `${milliseconds.toFixed(0)} ms`,
    target: `at most ${limit} ms`,
    met: milliseconds <= limit,
  };
}

async function design({ owner, brandId }: Designing, seed: number): Promise<Board[]> {
  return (await owner.call('POST /v1/brands/:brandId/boards', { params: { brandId }, body: { seed } })).boards;
}

/** Three boards from changed answers, three more, then a shuffle of each part of one of them, and a sketch of its logo with a new drawing. Gives the milliseconds of each, by name. */
async function round(firm: Designing, seed: number): Promise<Record<string, number>> {
  let board: Board | undefined;
  await saveAnswers(firm.owner, firm.brandId, { ...firm.answers, logo_ideas: `Idea ${seed}` });
  const times: Record<string, number> = {
    first: await time(() => design(firm, 1000 + seed)),
    boards: await time(async () => (board = (await design(firm, seed))[seed % 3])),
  };
  for (const part of PARTS) {
    const input = { params: { boardId: board?.id ?? '' }, body: { kind: 'shuffle', part } } as const;
    times[part] = await time(async () => (board = await firm.owner.call('POST /v1/boards/:boardId/change', input)));
  }
  const params = { boardId: board?.id ?? '' };
  const { design: own } = await firm.owner.call('POST /v1/boards/:boardId/logo-sketch', { params, body: {} });
  const body = { design: { ...own, layout: seed % 4 < 2 ? 'symbol' : 'emblem', seed: `drawing ${seed}` } } as const;
  times.sketch = await time(() => firm.owner.call('POST /v1/boards/:boardId/logo-sketch', { params, body }));
  return times;
}

/** The latencies of another user's `GET /auth/user`, asked every 20 ms for as long as the work lasts. */
async function latenciesDuring(bystander: Client, work: () => Promise<void>): Promise<number[]> {
  const samples: number[] = [];
  let isWorking = true;
  const done = work().finally(() => (isWorking = false));
  while (isWorking) {
    samples.push(await time(() => bystander.call('GET /auth/user')));
    await sleep(20);
  }
  await done;
  return samples;
}

/**
 * Over HTTP, storing included. Medians of 20 rounds after 3 to warm up, each with a new seed, the two sample firms and
 * the three styles in turn. The bystander is measured in a run of its own, during 20 sets of boards made back to back.
 */
export async function run(): Promise<Figure[]> {
  const site = await startInstallation();
  try {
    const superuser = await signIn(site.url, site.superuser);
    const firmWith = async (answers: object): Promise<Designing> => {
      const { owner } = await createFirm(superuser);
      return { owner, brandId: (await createAnsweredBrand(owner, answers)).id, answers };
    };
    const [even, odd] = [await firmWith(SAMPLE_ANSWERS.harborAndPine), await firmWith(SAMPLE_ANSWERS.nguyenOkafor)];

    const rounds: Record<string, number>[] = [];
    for (let seed = 0; seed < WARM_UP_ROUNDS + ROUNDS; seed++) rounds.push(await round(seed % 2 ? odd : even, seed));
    const warm = rounds.slice(WARM_UP_ROUNDS);
    const median = (name: string): number =>
      quantile(
        warm.map((times) => times[name] ?? NaN),
        0.5,
      );
    const slowest = PARTS.reduce((worst, part) => (median(part) > median(worst) ? part : worst));

    const meanwhile = await latenciesDuring(superuser, async () => {
      for (let seed = 100; seed < 100 + ROUNDS; seed++) await design(seed % 2 ? odd : even, seed);
    });
    return [
      figure('Three boards, with copy from new answers, median', median('first'), 300),
      figure('Three more boards, median', median('boards'), 300),
      figure(`One shuffle, median of the slowest part (${slowest})`, median(slowest), 100),
      figure('A change in the logo workshop, median', median('sketch'), 100),
      figure('Another request while boards are made, 95th percentile', quantile(meanwhile, 0.95), 100),
    ];
  } finally {
    await site.stop();
  }
}
