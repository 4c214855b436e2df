import type { Colors, LogoVariant } from '@brandwright/contracts';
import { BLACK, GRAPHIC_CONTRAST, legibleOn, WHITE } from '../color/color-math';
import { measure, type Figure, type Layer } from '../geometry/figure';
import { restoreCurves } from '../geometry/restore-curves';
import { drawing, group, path, type Drawing } from '../svg/markup';
import { pathData } from '../svg/path-data';

export interface Inks extends Record<Layer['role'], string> {
  coloring: LogoVariant['coloring'];
  ground?: string;
}

const LONG_SIDE = 1000;
/** Enough that no edge is lost to rounding. Clear space is for the page to give. */
const MARGIN = 4;
/** An accent may be fainter than a graphic that carries meaning, but must still show on white. */
const ACCENT_CONTRAST = 2;

/** A primary color that the firm set too light to read on white is deepened for the logo alone. */
export function colorInks({ primaryColor, accentColor1 }: Colors): Inks {
  return {
    coloring: 'color',
    main: legibleOn(WHITE, primaryColor, GRAPHIC_CONTRAST),
    accent: legibleOn(WHITE, accentColor1, ACCENT_CONTRAST),
  };
}

export function inksFor(colors: Colors): [color: Inks, reversed: Inks, black: Inks, white: Inks] {
  const color = colorInks(colors);
  const ground = color.main;
  return [
    color,
    { coloring: 'reversed', main: WHITE, accent: legibleOn(ground, colors.accentColor1, GRAPHIC_CONTRAST), ground },
    { coloring: 'black', main: BLACK, accent: BLACK },
    { coloring: 'white', main: WHITE, accent: WHITE, ground },
  ];
}

/** Frames a figure and writes its paths once, to be painted in any inks. A square frame suits avatars and favicons. */
export function logoPainter(figure: Figure, frame: 'tight' | 'square'): (inks: Inks) => Drawing {
  const box = measure(figure);
  const scale = (LONG_SIDE - MARGIN * 2) / Math.max(box.width, box.height);
  const side = (ink: number): number => (frame === 'square' ? LONG_SIDE : Math.round(ink * scale) + MARGIN * 2);
  const size = { width: side(box.width), height: side(box.height) };
  const shift = [size.width / 2 - box.centerX * scale, size.height / 2 - box.centerY * scale] as const;
  const layers = figure.map(({ outline, role, part = 'ornament' }) => {
    return { role, part, data: pathData(restoreCurves(outline), { scale, shift }) };
  });
  const parts = [...new Set(layers.map(({ part }) => part))];
  return (inks) => {
    const painted = (name: string): string[] =>
      layers.filter(({ part }) => part === name).map(({ role, data }) => path(data, inks[role]));
    return drawing(size, parts.map((name) => group(name, painted(name).join(''))).join(''), inks.ground);
  };
}
