import type { Brief, Style } from '@brandwright/contracts';
import type { PicturePlan } from '../recipe/recipe';
import { DesignError } from '../design-error';
import { times } from '../lists';
import type { Random } from '../random';
import { callsIn } from '../symbols/lexicon';
import { refusedBy } from '../symbols/mentions';
import type { ArtworkFamily } from './artwork-family';
import { ARTWORK_FAMILIES } from './registry';
import { similarityTo, stemsOf } from './similarity';
import { isScenery, surroundingsOf } from './surroundings';
import { SYMBOL_PICTURES } from './symbol-pictures';

export interface ArtworkOrder {
  style: Style;
  amount: number;
  useSimilarity: boolean;
  /** Words for the subjects wanted, and `dark` or `light`. */
  filter?: string;
  /** Families that lead the firm's other boards, and so do not lead here. */
  covers?: readonly string[];
  /** The key of the symbol that the recommended logo shows. */
  symbol?: string;
}

const LIGHTS = ['dark', 'light'];

function matching(subjects: string[]): ArtworkFamily[] {
  const families = ARTWORK_FAMILIES.filter(({ key, words }) =>
    stemsOf(`${key} ${words}`).some((stem) => subjects.includes(stem)),
  );
  if (families.length > 0) return families;
  const known = ARTWORK_FAMILIES.map(({ key }) => key).join(', ');
  throw new DesignError(`We have no artwork that matches this filter. Try dark, light or one of: ${known}.`);
}

/** How many of a family's words name its subject. The rest are for its mood. */
const SUBJECT_WORDS = 4;
/** With more landscapes than this, a board is all suns and horizons. */
const MOST_SCENERY = 5;

/**
 * The firm's own surroundings, then the style's families, the nearest of each first. The scenery of other places comes
 * last unless an answer names it, so that a firm on the plains gets no lighthouse. What the firm refused never comes.
 */
function belonging(brief: Brief, { style, symbol, useSimilarity }: ArtworkOrder, random: Random): ArtworkFamily[] {
  const own = surroundingsOf(brief, symbol);
  const similarity = similarityTo(brief);
  const refused = refusedBy(brief);
  const ranked = random
    .shuffle(ARTWORK_FAMILIES)
    .flatMap((family) => {
      const { key, words, styles } = family;
      const subject = words.split(' ').slice(0, SUBJECT_WORDS).join(', ');
      const isOwn = own.has(key) || (isScenery(key) && similarity(subject) > 0);
      const isRefused = refused.size > 0 && callsIn(subject).some((call) => call.literal && refused.has(call.key));
      if (isRefused || !(isOwn || styles.includes(style))) return [];
      const fit = useSimilarity ? similarity(words) + (own.get(key) ?? 0) : 0;
      return { family, fit, isOwn, isForeign: !isOwn && isScenery(key) && own.size > 0 };
    })
    .sort((first, second) => second.fit - first.fit);
  const scenery = ranked.filter(({ isOwn }) => isOwn);
  return [
    ...scenery.slice(0, MOST_SCENERY),
    ...ranked.filter(({ isOwn, isForeign }) => !isOwn && !isForeign),
    ...scenery.slice(MOST_SCENERY),
    ...ranked.filter(({ isForeign }) => isForeign),
  ].map(({ family }) => family);
}

/** Pictures for the firm, light and dark by turns. A family that comes back does so in the other light. */
export function planArtwork(brief: Brief, order: ArtworkOrder, random: Random): PicturePlan[] {
  const { style, amount, useSimilarity, symbol, filter = '', covers = [] } = order;
  const wanted = stemsOf(filter);
  const subjects = wanted.filter((stem) => !LIGHTS.includes(stem));
  const lights = LIGHTS.filter((light) => wanted.includes(light));
  const families = subjects.length > 0 ? random.shuffle(matching(subjects)) : belonging(brief, order, random);
  if (subjects.length > 0 && useSimilarity) {
    const similarity = similarityTo(brief);
    families.sort((first, second) => similarity(second.words) - similarity(first.words));
  }
  const bring = (from: number, to: number): unknown => families.splice(to, 0, ...families.splice(from, 1));
  bring(
    Math.max(
      0,
      families.findIndex(({ key }) => !covers.includes(key)),
    ),
    0,
  );
  // The symbol's pictures hide what is planned in their places, so those get the least fitting.
  if (symbol) for (const place of SYMBOL_PICTURES.keys()) bring(amount - 1, place);
  return times(Math.ceil(amount / families.length), (round) =>
    families.map(({ key }, index) => ({
      family: key,
      dark: lights.length === 1 ? lights[0] === 'dark' : (index + round + Number(style === 'modern')) % 2 === 1,
      seed: random.token(),
    })),
  )
    .flat()
    .slice(0, amount);
}
