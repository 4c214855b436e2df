import type { Pattern, Style } from '@brandwright/contracts';
import { mix, WHITE } from '../color/color-math';
import type { Scheme } from '../color/describe-palette';
import { boundsOf } from '../geometry/bounds';
import type { Layer } from '../geometry/figure';
import { move, type Outline } from '../geometry/outline';
import { rectangle } from '../geometry/shapes';
import { best, byKey, prefer } from '../lists';
import type { Random } from '../random';
import type { DrawingStore } from '../svg/drawing-store';
import { drawing, filled, stroked, type Drawing, type Size } from '../svg/markup';
import type { Motif } from './motif';
import { MOTIFS } from './motifs';

const LINE_WIDTHS: Record<Style, number> = { traditional: 1.2, modern: 1.6, playful: 4 };
const NEIGHBORS = [-1, 0, 1];

/** The outline with whatever reaches in from the eight tiles around, which is what makes every motif seamless. */
function wrapped(outline: Outline, { width, height }: Size, bleed: number): Outline {
  return NEIGHBORS.flatMap((row) => NEIGHBORS.flatMap((column) => move(outline, column * width, row * height))).filter(
    (contour) => {
      const { left, top, right, bottom } = boundsOf([contour]);
      return right > -bleed && bottom > -bleed && left < width + bleed && top < height + bleed;
    },
  );
}

export function drawTile(motif: Motif, inks: Record<Layer['role'] | 'ground', string>): Drawing {
  const { lines = [], shapes = [], width, height } = motif;
  const pen = LINE_WIDTHS[motif.style];
  const body = [
    // The ground overhangs, so that no hairline shows between tiles that are scaled to a fraction of a pixel.
    filled(rectangle(-1, -1, width + 2, height + 2), inks.ground),
    ...lines.map(({ outline, role }) => stroked(wrapped(outline, motif, pen), inks[role], pen)),
    ...shapes.map(({ outline, role }) => filled(wrapped(outline, motif, 0), inks[role])),
  ];
  return drawing(motif, body.join(''));
}

/** The key of one of the style's patterns, never a previous one. */
export function choosePattern(style: Style, previous: readonly number[], random: Random): number {
  const fresh = prefer(
    MOTIFS,
    ({ key }) => !previous.includes(key),
    (motif) => motif.style === style,
  );
  // Each pattern draws its own lot, so that ruling one out changes the choice only when it had won.
  return best(fresh, ({ key }) => random.fork(key).next()).key;
}

export function findMotif(key: number): Motif {
  return byKey(MOTIFS, key);
}

/** A pattern as a dark tile and a light one. */
export function drawPatterns(motif: Motif, { colors, palette }: Scheme, store: DrawingStore): Pattern[] {
  const { primaryColor, accentColor1, complementaryColor1 } = colors;
  const inks = {
    dark: {
      ground: primaryColor,
      main: mix(primaryColor, palette.swatches[0]?.onColor ?? WHITE, 0.22),
      accent: accentColor1,
    },
    light: {
      ground: palette.paper,
      main: mix(palette.paper, complementaryColor1, 0.38),
      accent: mix(palette.paper, accentColor1, 0.85),
    },
  };
  return (['dark', 'light'] as const).map((ground) => {
    const { url, file } = store.add(`pattern-${motif.key}-${ground}`, drawTile(motif, inks[ground])).svg;
    return { key: motif.key, name: motif.name, link: url, file, ground, width: motif.width, height: motif.height };
  });
}
