import type { KitProgress } from '@brandwright/contracts';
import { KitWriter } from './bundle/kit-writer';
import { Production } from './bundle/production';
import { writeReadMe } from './bundle/read-me';
import type { Contents, KitFile, KitInput, Outcome } from './kit';
import { Pictures } from './pictures/pictures';
import type { KitContext } from './producer';
import { compliancePacket } from './producers/compliance-packet';
import { PRODUCERS } from './producers/producers';
import { describeTeam } from './team';
import { cleanTexts, fileStem, textsIn } from './text';
import { loadBrandFonts } from './typesetting/brand-fonts';
import { pictureData } from './typesetting/picture-data';
import { Typesetter } from './typesetting/typesetter';

const IN_TURN = PRODUCERS.toSorted((first, second) => Number(first.last ?? false) - Number(second.last ?? false));

const placeOf = ({ path }: KitFile): number => PRODUCERS.findIndex(({ folder }) => path.startsWith(`${folder}/`));

async function openContext({ sources, ...input }: KitInput, outcome: KitContext['outcome']): Promise<KitContext> {
  const brand = cleanTexts(input);
  const { styleguide, messaging } = brand;
  const team = describeTeam(styleguide, messaging);
  const fonts = await loadBrandFonts(styleguide.fonts, textsIn([brand, team]));
  const typesetter = new Typesetter(styleguide, messaging, fonts);
  return { ...brand, team, fonts, typesetter, pictures: new Pictures(sources), outcome };
}

/**
 * Writes every generated file of a brand's kit that can be made into `outputFolder`, for `packKit` to bundle.
 * Typesetting blocks the thread, so this belongs in a worker.
 */
export async function renderKit(
  input: KitInput,
  outputFolder: string,
  onProgress?: (progress: KitProgress) => void,
): Promise<Outcome> {
  const context = await openContext(input, () => production.outcome());
  const { styleguide, typesetter } = context;
  const writer = new KitWriter(outputFolder, fileStem(styleguide));
  const production: Production = new Production(writer);
  try {
    typesetter.share(await pictureData(context));
    for (const [index, producer] of IN_TURN.entries()) {
      onProgress?.({ percent: (100 * (index + 1)) / (PRODUCERS.length + 1), step: producer.step });
      await production.run(producer, context);
    }
    const { files, missing, faults } = await production.outcome();
    const content = writeReadMe(styleguide, PRODUCERS, { missing, unprintable: [...typesetter.unprintable] });
    const names = { id: 'read-me', name: 'read-me', filename: 'read-me.txt', label: 'Read me' };
    const readMe = await writer.add('', { ...names, format: 'txt', content, replaceable: false });
    return { files: [...files.sort((first, second) => placeOf(first) - placeOf(second)), readMe], missing, faults };
  } finally {
    typesetter.release();
  }
}

/** The compliance packet alone, for a kit whose `contents` include the firm's own files. */
export async function renderPacket(
  input: Omit<KitInput, 'sources'>,
  contents: Contents,
  outputFolder: string,
): Promise<Outcome> {
  const context = await openContext({ ...input, sources: {} }, async () => contents);
  const production = new Production(new KitWriter(outputFolder, fileStem(context.styleguide)));
  try {
    await production.run(compliancePacket, context);
    return await production.outcome();
  } finally {
    context.typesetter.release();
  }
}
