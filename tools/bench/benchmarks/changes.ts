import { randomBytes } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import {
  createBrandWithBoards,
  createFirm,
  findFreePort,
  signIn,
  startInstallation,
  uploadFile,
  waitFor,
  waitForKit,
} from '@brandwright/testing';
import { quantile, type Figure } from '../figure';
import { publishIn } from '../publish';

const PRIMARY_COLORS = ['#17405c', '#1f4d3a', '#5a2334', '#33305e', '#3d3426'];
const MEGABYTE = 1e6;

async function megabytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) bytes += (await stat(join(entry.parentPath, entry.name))).size;
  }
  return bytes / MEGABYTE;
}

/** How many kits the worker has finished, and in how many seconds, by its own metrics. */
async function readRenders(port: number): Promise<{ count: number; seconds: number }> {
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const read = (name: string): number =>
    Number(new RegExp(`job_seconds_${name}{queue="render-kit",outcome="done"} (.+)`).exec(metrics)?.[1] ?? 0);
  return { count: read('count'), seconds: read('sum') };
}

function under(measure: string, megabytes: number, ceiling: number): Figure {
  const result = `${megabytes.toFixed(megabytes < 1 ? 2 : 1)} MB`;
  return { measure, result, target: `under ${ceiling} MB`, met: megabytes < ceiling };
}

/**
 * Storage is the size of the installation's stored files, with one sample firm in it. Each of its five publishes has a
 * new primary color, which is in nearly every file.
 *
 * Times are those of the worker's job, from taking a kit until it is stored and ready. Three more firms submit a board
 * of each style, and then change their phone. The figure is the median of the three ratios.
 */
export async function run(): Promise<Figure[]> {
  const metricsPort = await findFreePort();
  const installation = await startInstallation({ env: { METRICS_PORT: String(metricsPort) } });
  const superuser = await signIn(installation.url, installation.superuser);
  const files = join(installation.dataFolder, 'files');

  const openFirm = async (style: number) => {
    const { owner } = await createFirm(superuser);
    const { id: brandId, boards } = await createBrandWithBoards(owner, SAMPLE_ANSWERS.harborAndPine);
    const params = { brandId };
    const cost = async (act: () => Promise<unknown>): Promise<{ seconds: number; megabytes: number }> => {
      const [size, before] = [await megabytesIn(files), await readRenders(metricsPort)];
      await act();
      const after = await waitFor('the kit', async () => {
        const now = await readRenders(metricsPort);
        return now.count > before.count && now;
      });
      await waitForKit(owner, brandId);
      return { seconds: after.seconds - before.seconds, megabytes: (await megabytesIn(files)) - size };
    };
    const body = { board_id: boards[style]?.id };
    const whole = await cost(() => owner.call('POST /v1/brands/:brandId/submit', { params, body }));
    return { owner, params, cost, whole };
  };

  const measureStorage = async (): Promise<Figure[]> => {
    const { owner, params, cost } = await openFirm(0);
    for (const hex of PRIMARY_COLORS) await cost(() => publishIn(hex, params.brandId, owner, superuser));
    const published = await megabytesIn(files);
    const add = async (bytes: number): Promise<void> => {
      const content = `%PDF-1.4\n% ${randomBytes(bytes / 2).toString('hex')}\n`;
      const { url } = await uploadFile(owner, params.brandId, { filename: 'form.pdf', content, purpose: 'asset' });
      await owner.call('POST /v1/assets/:brandId/add', { params, body: { files: [{ url }] } });
    };
    await cost(() => add(45 * MEGABYTE));
    const added = await cost(() => add(100));
    const again = await cost(() => owner.call('POST /v1/brands/:brandId/regen', { params }));
    return [
      under('Stored for a brand with five publishes, each in a new primary color', published, 40),
      under('Stored for a tiny added file, beside a 45 MB PDF', added.megabytes, 1),
      under('Stored for an unchanged regeneration', again.megabytes, 1),
    ];
  };

  const measurePhone = async (): Promise<Figure> => {
    const ratios: number[] = [];
    for (const style of [0, 1, 2]) {
      const { owner, params, cost, whole } = await openFirm(style);
      const body = { about: { phone: '(207) 555-0188' } };
      const changed = await cost(() => owner.call('POST /v1/brands/:brandId/details', { params, body }));
      ratios.push(changed.seconds / whole.seconds);
    }
    const ratio = quantile(ratios, 0.5);
    const measure = "Rendering a firm's new phone number, as a share of a whole kit's time";
    return { measure, result: ratio.toFixed(2), target: 'at most 0.25', met: ratio <= 0.25 };
  };

  try {
    return [...(await measureStorage()), await measurePhone()];
  } finally {
    await installation.stop();
  }
}
