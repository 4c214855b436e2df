import type { AssetList, Board, Brand } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import type { Client } from './client';
import { waitFor } from './wait-for';

/** Saves answers over whatever is there, and gives the new revision. */
export async function saveAnswers(client: Client, brandId: string, answers: object): Promise<number> {
  const body = { survey_answers: JSON.stringify(answers) };
  return (await client.call('POST /v1/brands/:brandId', { params: { brandId }, body })).revision;
}

export function readBrand(client: Client, brandId: string): Promise<Brand> {
  return client.call('GET /v1/brands/:brandId', { params: { brandId } });
}

/** The active brand of the client's firm, with a finished questionnaire saved. */
export async function createAnsweredBrand(
  client: Client,
  answers: object = SAMPLE_ANSWERS.harborAndPine,
): Promise<Brand> {
  const { id } = await client.call('POST /v1/brands/start');
  await saveAnswers(client, id, answers);
  return readBrand(client, id);
}

/** The seed is fixed, so the same answers give the same boards in every run. */
export async function createBrandWithBoards(client: Client, answers?: object): Promise<Brand & { boards: Board[] }> {
  const { id } = await createAnsweredBrand(client, answers);
  const { boards } = await client.call('POST /v1/brands/:brandId/boards', {
    params: { brandId: id },
    body: { seed: 1 },
  });
  return { ...(await readBrand(client, id)), boards };
}

/** Submits the first board, which starts the render of a kit. */
export async function createSubmittedBrand(client: Client, answers?: object): Promise<Brand> {
  const { id, boards } = await createBrandWithBoards(client, answers);
  return client.call('POST /v1/brands/:brandId/submit', { params: { brandId: id }, body: { board_id: boards[0]?.id } });
}

export async function createBrandWithKit(client: Client, answers?: object): Promise<Brand & { kit: AssetList }> {
  const brand = await createSubmittedBrand(client, answers);
  return { ...brand, kit: await waitForKit(client, brand.id) };
}

/** Waits until the newest kit is ready, and throws if its render fails or, unless `mayLack`, leaves out a file. */
export function waitForKit(client: Client, brandId: string, { mayLack = false } = {}): Promise<AssetList> {
  return waitFor(`the kit of the brand ${brandId}`, async () => {
    const kit = await client.call('GET /v1/assets/:brandId', { params: { brandId } });
    if (kit.state === 'failed') throw new Error(`The kit of the brand ${brandId} failed to render.`);
    if (kit.state !== 'ready') return false;
    const lacking = kit.missing.map(({ path }) => path).join(', ');
    if (lacking && !mayLack) throw new Error(`The kit of the brand ${brandId} lacks ${lacking}.`);
    return kit;
  });
}
