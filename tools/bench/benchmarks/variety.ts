import { designBoards } from '@brandwright/brand-engine';
import { drawFirstLogo } from '@brandwright/brand-engine/catalogue';
import { combinationOf, STYLES, type Brief, type Combination, type Style } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { randomInt } from 'node:crypto';
import sharp from 'sharp';
import type { Figure } from '../figure';

const [FIRMS, GROUPS, SIBLINGS] = [60, 10, 200];
const [SIDE, TWIN_OVERLAP, MOST_TWINS] = [64, 0.9, 3];

const SYLLABLES = 'ab bel cas dor el fen gal hol is jan kes lom mer nor ol pra quin ros sab tor ul ven wes yar'.split(
  ' ',
);

/** The sample answers without their ideas for the logo, under a name that is new on every run. */
function newFirm(style: Style): Brief {
  const brief = toBrief({ ...SAMPLE_ANSWERS.harborAndPine, logo_ideas: '' });
  const name = [0, 1, 2].map(() => SYLLABLES[randomInt(SYLLABLES.length)]).join('');
  return {
    ...brief,
    about: { ...brief.about, firm_name: `${name.charAt(0).toUpperCase()}${name.slice(1)} Wealth` },
    nameParts: null,
    logoLayout: 'symbol',
    attributes: { ...brief.attributes, [style]: 1000 },
  };
}

async function silhouette(brief: Brief): Promise<Uint8Array> {
  const { logo, drawings } = drawFirstLogo(brief, 'variety');
  const mark = logo.variants.find(({ arrangement, coloring }) => arrangement === 'mark' && coloring === 'black');
  const alpha = sharp(Buffer.from(drawings[mark?.svg?.url ?? ''] ?? ''))
    .resize(SIDE)
    .extractChannel('alpha');
  return (await alpha.raw().toBuffer()).map((value) => Number(value > 127));
}

/** The ink that two marks share, as a part of the ink that either has. */
function overlap(one: Uint8Array, other: Uint8Array): number {
  let [both, either] = [0, 0];
  one.forEach((ink, index) => {
    both += ink & (other[index] ?? 0);
    either += ink | (other[index] ?? 0);
  });
  return both / either;
}

async function countTwins(style: Style): Promise<number> {
  const firms = new Map<string, Brief>();
  while (firms.size < FIRMS) {
    const brief = newFirm(style);
    firms.set(brief.about.firm_name, brief);
  }
  const marks = await Promise.all([...firms.values()].map(silhouette));
  return marks.filter((mark) => marks.some((other) => other !== mark && overlap(mark, other) >= TWIN_OVERLAP)).length;
}

/** Each firm of one network takes its first board, in turn. They all chose the same tones, so any two colors count as near. */
function countAlikeSiblings(): number {
  const taken: Combination[] = [];
  let pairs = 0;
  while (taken.length < SIBLINGS) {
    const [look] = designBoards(newFirm('traditional'), { seed: 'variety', drawingBase: '', avoid: taken }).styleguides;
    if (!look) throw new Error('A firm has no board.');
    const own = combinationOf(look);
    const alike = taken.filter(({ symbol, typeface }) => symbol === own.symbol && typeface === own.typeface);
    pairs += alike.length;
    taken.push(own);
  }
  return pairs;
}

/** How alike the logos of firms are that differ only in name. */
export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const style of STYLES) {
    const counts: number[] = [];
    for (let group = 0; group < GROUPS; group += 1) counts.push(await countTwins(style));
    figures.push({
      measure: `Of ${FIRMS} ${style} firms, those with a twin, in ${GROUPS} groups`,
      result: counts.sort((first, second) => first - second).join(' '),
      target: `at most ${MOST_TWINS}`,
      met: Math.max(...counts) <= MOST_TWINS,
    });
  }
  const pairs = countAlikeSiblings();
  const measure = `Pairs among ${SIBLINGS} siblings with one symbol and typeface`;
  return [...figures, { measure, result: `${pairs}`, target: 'none', met: pairs === 0 }];
}
