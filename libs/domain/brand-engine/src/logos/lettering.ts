import { inCapitals, isDesignation } from '@brandwright/contracts';
import { inkOf, main, measure, named, place, type Figure } from '../geometry/figure';
import type { Outline } from '../geometry/outline';
import { breakLines } from '../name/break-lines';
import { typeset, type Setting } from '../type/typeset';
import type { Lettering } from './construction';

/** The height of the name's capitals, by which all else in a logo is sized. */
export const CAPITAL = 40;

export type Alignment = 'left' | 'center';

export interface NameOptions {
  align: Alignment;
  capitals?: boolean;
  /** The length of line to aim for, in characters. */
  measure?: number;
}

export function nameSetting({ pairing, tracking = 0 }: Lettering, capitals = false): Setting {
  const face = { family: pairing.heading, weight: pairing.weight };
  return { face, size: CAPITAL, tracking: tracking + (capitals ? 0.11 : pairing.tracking / 2) };
}

/** Small, spaced capitals in the pairing's sans serif. */
export function descriptorSetting({ pairing: { heading, body } }: Lettering, size: number): Setting {
  return { face: { family: body.category === 'serif' ? heading : body, weight: 600 }, size, tracking: 0.22 };
}

/** A designation keeps its own letters: "ChFC®" and "CPAs" mean nothing in capitals. */
export function descriptorInCapitals({ descriptor }: Lettering): string {
  const isKept = (word: string): boolean => /\p{Lu}.*\p{Lu}/u.test(word) && isDesignation(word.replace(/s$/, ''));
  return descriptor.replace(/[^\s,]+/g, (word) => (isKept(word) ? word : inCapitals(word)));
}

/** An ampersand or plus sign, lighter than the name, and in italic where the face is a serif. */
export function setSign({ pairing: { heading: family } }: Lettering, sign: string, size: number): Outline {
  const italic = family.category === 'serif' && family.hasItalic;
  return typeset(sign, { face: { family, weight: 400, italic }, size: size * (italic ? 1.08 : 1) });
}

/**
 * Aligns lines on their ink, `leading` apart, or further where accents and descenders would meet. The last baseline
 * is y = 0.
 */
export function stackLines(lines: Figure[], align: Alignment, leading: number): Figure {
  let baseline = -leading;
  let floor = -Infinity;
  const block = lines.flatMap((line) => {
    const box = measure(line);
    baseline = Math.max(baseline + leading, floor - box.top + leading * 0.06);
    floor = baseline + box.bottom;
    return place(line, align === 'left' ? -box.left : -box.centerX, baseline);
  });
  return place(block, 0, -baseline);
}

export function setCore(materials: Lettering, { align, measure: length = 22, ...options }: NameOptions): Figure {
  const capitals = materials.letters ? materials.letters === 'capitals' : options.capitals;
  const setting = nameSetting(materials, capitals);
  const lines = breakLines(capitals ? inCapitals(materials.core) : materials.core, length);
  return stackLines(
    lines.map((line) => named('name', main(typeset(line, setting)))),
    align,
    CAPITAL * 1.48,
  );
}

/** The descriptor, sized for a name of the given width. It is empty for a firm that has none. */
export function setDescriptor(
  materials: Lettering,
  align: Alignment,
  width: number,
  length = Math.max(20, width / 13),
): Figure {
  const lines = breakLines(descriptorInCapitals(materials), length);
  const size = CAPITAL * 0.38;
  const setting = descriptorSetting(materials, size);
  const block = stackLines(
    lines.map((line) => main(typeset(line, setting))),
    align,
    size * 1.85,
  );
  return place(named('descriptor', block), 0, 0, Math.max(0.78, Math.min(1, width / measure(block).width)));
}

/** Hangs a descriptor, or anything in its place, under a name whose last baseline is y = 0. */
export function underName(name: Figure, descriptor: Figure, align: Alignment): Figure {
  if (inkOf(descriptor).length === 0) return name;
  const [upper, lower] = [measure(name), measure(descriptor)];
  const shift = align === 'left' ? upper.left - lower.left : upper.centerX - lower.centerX;
  const top = Math.max(CAPITAL * 0.46, upper.bottom + CAPITAL * 0.2);
  return [...name, ...place(descriptor, shift, top - lower.top)];
}

export function withDescriptor(materials: Lettering, name: Figure, align: Alignment): Figure {
  return underName(name, setDescriptor(materials, align, measure(name).width), align);
}

/** The whole name: its core, and its descriptor beneath. */
export function setName(materials: Lettering, options: NameOptions): Figure {
  return withDescriptor(materials, setCore(materials, options), options.align);
}
