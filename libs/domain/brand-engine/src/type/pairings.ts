import type { Fonts, Style } from '@brandwright/contracts';
import { DesignError } from '../design-error';
import { FAMILIES, type Family, type Weight } from './families';

export interface Pairing {
  heading: Family;
  weight: Weight;
  body: Family;
  /** The tracking of large headings, in em. */
  tracking: number;
  /** Kept for names in scripts that the rest of its set lacks. */
  reserve?: boolean;
}

export interface FontSet {
  key: Fonts['set'];
  /** The ratio between one heading size and the next. */
  ratio: number;
  pairings: Pairing[];
}

export const FONT_SETS: Record<Style, FontSet> = {
  traditional: {
    key: 'set_1',
    ratio: 1.36,
    pairings: [
      { heading: FAMILIES.cormorant, weight: 600, body: FAMILIES.montserrat, tracking: 0 },
      { heading: FAMILIES.playfair, weight: 500, body: FAMILIES.sourceSans, tracking: -0.005 },
      { heading: FAMILIES.garamond, weight: 500, body: FAMILIES.sourceSans, tracking: -0.005 },
      { heading: FAMILIES.lora, weight: 500, body: FAMILIES.nunitoSans, tracking: -0.01 },
    ],
  },
  playful: {
    key: 'set_2',
    ratio: 1.34,
    pairings: [
      { heading: FAMILIES.fraunces, weight: 600, body: FAMILIES.nunitoSans, tracking: -0.015 },
      { heading: FAMILIES.bricolage, weight: 700, body: FAMILIES.beVietnam, tracking: -0.02 },
      { heading: FAMILIES.lexend, weight: 600, body: FAMILIES.nunitoSans, tracking: -0.025 },
      { heading: FAMILIES.quicksand, weight: 700, body: FAMILIES.nunitoSans, tracking: -0.02 },
      { heading: FAMILIES.sourceSans, weight: 700, body: FAMILIES.inter, tracking: -0.01, reserve: true },
    ],
  },
  modern: {
    key: 'set_3',
    ratio: 1.31,
    pairings: [
      { heading: FAMILIES.manrope, weight: 700, body: FAMILIES.inter, tracking: -0.02 },
      { heading: FAMILIES.jakarta, weight: 600, body: FAMILIES.inter, tracking: -0.02 },
      { heading: FAMILIES.montserrat, weight: 600, body: FAMILIES.sourceSans, tracking: -0.02 },
      { heading: FAMILIES.inter, weight: 600, body: FAMILIES.sourceSerif, tracking: -0.025 },
    ],
  },
};

/** The name by which a recipe and a styleguide know a pairing. */
export function pairingName({ heading, body }: Pairing): string {
  return `${heading.name} and ${body.name}`;
}

export function findPairing(name: string): Pairing {
  const pairing = Object.values(FONT_SETS)
    .flatMap(({ pairings }) => pairings)
    .find((each) => pairingName(each) === name);
  if (!pairing) throw new DesignError(`We have no font pairing called “${name}”.`);
  return pairing;
}

export function setOf(pairing: Pairing): FontSet {
  return Object.values(FONT_SETS).find(({ pairings }) => pairings.includes(pairing)) ?? FONT_SETS.traditional;
}
