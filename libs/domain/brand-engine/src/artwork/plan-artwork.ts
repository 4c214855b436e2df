import type { Brief, Style } from '@brandwright/contracts';
import type { PicturePlan } from '../recipe/recipe';
import { DesignError } from '../design-error';
import { times } from '../lists';
import type { Random } from '../random';
import type { ArtworkFamily } from './artwork-family';
import { ARTWORK_FAMILIES } from './registry';
import { similarityTo, stemsOf } from './similarity';

export interface ArtworkOrder {
  style: Style;
  amount: number;
  useSimilarity: boolean;
  /** Words for the subjects wanted, and `dark` or `light`. */
  filter?: string;
  /** Families that lead the firm's other boards, and so go last here. */
  covers?: readonly string[];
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

/** Pictures from the style's families, light and dark by turns. A family that comes back does so in the other light. */
export function planArtwork(brief: Brief, order: ArtworkOrder, random: Random): PicturePlan[] {
  const { style, amount, useSimilarity, filter = '', covers = [] } = order;
  const wanted = stemsOf(filter);
  const subjects = wanted.filter((stem) => !LIGHTS.includes(stem));
  const lights = LIGHTS.filter((light) => wanted.includes(light));
  const families = random.shuffle(
    subjects.length > 0 ? matching(subjects) : ARTWORK_FAMILIES.filter(({ styles }) => styles.includes(style)),
  );
  if (useSimilarity) {
    const similarity = similarityTo(brief);
    families.sort((first, second) => similarity(second.words) - similarity(first.words));
  }
  families.sort((first, second) => Number(covers.includes(first.key)) - Number(covers.includes(second.key)));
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
