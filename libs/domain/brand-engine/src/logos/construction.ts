import type { LogoDesign, LogoVariant, Style } from '@brandwright/contracts';
import type { Figure } from '../geometry/figure';
import type { NameParts } from '../name/split-name';
import type { Random } from '../random';
import type { Pairing } from '../type/pairings';

/** A name, and the type to set it in. */
export interface Lettering extends NameParts, Pick<LogoDesign, 'letters' | 'tracking' | 'symbolSize'> {
  initials: string[];
  style: Style;
  pairing: Pairing;
}

/** What a logo is made from. */
export interface Materials extends Lettering {
  readonly symbol: Figure;
  random: Random;
}

export type Lockups = Record<LogoVariant['arrangement'], Figure>;

/** One way of building a logo in a layout. Figures are drawn to a capital height of about 40, and know no colors. */
export interface Construction {
  key: string;
  styles: Style[];
  /** Unset, it sets any name well. Every layout has one such in every style. */
  suits?(lettering: Lettering): boolean;
  /** It makes the most of the few names that it suits, so it is tried first. */
  favored?: boolean;
  /** Set where it is most itself in another arrangement than its layout's. */
  lead?: LogoVariant['arrangement'];
  draw(materials: Materials): Lockups;
}
