import { inCapitals } from '@brandwright/contracts';
import type { Style } from '@brandwright/contracts';
import { subtract } from '../geometry/cut';
import { above, beside, fit, inkOf, inscribe, main, measure, named, type Figure } from '../geometry/figure';
import type { Outline } from '../geometry/outline';
import { circle, rectangle } from '../geometry/shapes';
import type { Weight } from '../type/families';
import { typeset } from '../type/typeset';
import type { Lettering, Lockups } from './construction';
import { CAPITAL, setDescriptor, setName, type Alignment } from './lettering';

/** Solid shapes, 100 units across, from which letters are cut. */
export const TILES: Record<Style, Outline> = {
  traditional: circle(50),
  modern: rectangle(-50, -50, 100, 100, 5),
  playful: rectangle(-50, -50, 100, 100, [42, 42, 42, 7]),
};

/** Capitals 100 units high, in the heading face. */
export function setInitials(
  { pairing }: Lettering,
  text: string,
  tracking = 0,
  weight: Weight = pairing.weight,
): Outline {
  return typeset(text, { face: { family: pairing.heading, weight }, size: 100, tracking });
}

export function cutFromTile(style: Style, letters: Outline): Figure {
  const fitted = inscribe(main(letters), style === 'modern' ? 42 : 39);
  const { width, height } = measure(fitted);
  return main(subtract(TILES[style], inkOf(height > 58 ? fit(fitted, width, 58) : fitted)));
}

/** One bold initial, or a number, in a tile: the mark of a logo that has nothing else to be read at 16 pixels. */
export function initialMark(lettering: Lettering): Figure {
  const [text = ''] = /^\d+|^.\p{M}*/u.exec(lettering.initials.join('')) ?? [];
  return named('initials', cutFromTile(lettering.style, setInitials(lettering, text, 0, 700)));
}

interface LockupOptions {
  capitals?: boolean;
  /** The device's height over the stacked name, in capitals. */
  prominence?: number;
  mark?: Figure;
  /** Bare letters would run into the name beside them, so a rule parts the two. */
  parted?: boolean;
}

/** Sets a device beside the name and above it. */
export function lockUp(lettering: Lettering, device: Figure, options: LockupOptions = {}): Lockups {
  const { capitals = false, prominence = 3.8, mark = device, parted = false } = options;
  const ranged = setName(lettering, {
    align: 'left',
    capitals,
    measure: capitals && lettering.core.length <= 36 ? 17 : 20,
  });
  const centered = setName(lettering, { align: 'center', capitals, measure: lettering.core.length > 36 ? 26 : 18 });
  const isTiny = !lettering.descriptor && lettering.core.length < 4;
  const block = measure(ranged).height;
  const { symbolSize = 1 } = lettering;
  const height =
    symbolSize *
    Math.max(CAPITAL * (lettering.descriptor ? 2.7 : isTiny ? 1.5 : 2.1), Math.min(CAPITAL * 4.8, block * 1.3));
  const stackedHeight =
    symbolSize * Math.max(CAPITAL * (isTiny ? 1.5 : prominence), (measure(centered).width * prominence) / 12);
  const gap = CAPITAL * (isTiny ? 0.45 : 0.65);
  const lead = parted
    ? beside(fit(device, height * 2.4, height * 0.8), main(rectangle(0, 0, 2, height)), gap)
    : fit(device, height * 2.8, height);
  return {
    horizontal: beside(lead, ranged, gap),
    stacked: above(fit(device, stackedHeight * 1.7, stackedHeight), centered, gap * 1.4),
    mark,
  };
}

/** Sets a device made of the initials with the name. A name that is only those initials is not said twice. */
export function lockUpInitials(lettering: Lettering, letters: Figure, options: LockupOptions = {}): Lockups {
  const { core, initials, style } = lettering;
  const { prominence = 5.4, capitals = style !== 'playful' } = options;
  const [device, mark] = [named('initials', letters), named('initials', options.mark ?? initialMark(lettering))];
  if (inCapitals(core).replace(/[\s.&+]/g, '') !== initials.join('')) {
    return lockUp(lettering, device, { ...options, capitals, prominence, mark });
  }
  if (!lettering.descriptor) return { horizontal: device, stacked: device, mark };
  const descriptor = (align: Alignment, length: number): Figure => setDescriptor(lettering, align, Infinity, length);
  return {
    horizontal: beside(fit(device, CAPITAL * 3.6, CAPITAL * 1.9), descriptor('left', 12), CAPITAL * 0.45),
    stacked: above(fit(device, CAPITAL * 5.5, CAPITAL * 3.6), descriptor('center', 20), CAPITAL * 0.6),
    mark,
  };
}
