import type { Brief, Colors, Logo, Style } from '@brandwright/contracts';
import { planFirstLogo } from './boards/preview-brand';
import { BLACK } from './color/color-math';
import { describePalette, type Scheme } from './color/describe-palette';
import { drawLogo } from './logos/draw-logo';
import { colorInks, logoPainter } from './logos/paint-logo';
import { drawPatterns } from './patterns/design-patterns';
import { MOTIFS } from './patterns/motifs';
import { Random } from './random';
import { DrawingStore } from './svg/drawing-store';
import type { Size } from './svg/markup';
import { SYMBOL_FAMILIES } from './symbols/registry';

/** The recommended logo of a firm's first board, without the cost of the rest, and its drawings by URL. */
export function drawFirstLogo(
  brief: Brief,
  seed: string,
): { logo: Logo; scheme: Scheme; drawings: Record<string, string> } {
  const { plan, setting } = planFirstLogo(brief, seed);
  const store = new DrawingStore('');
  const scheme = { colors: setting.colors, palette: describePalette(setting.colors) };
  return { logo: drawLogo(plan, setting, store), scheme, drawings: store.drawings };
}

/** One drawing of each symbol family as SVG text, for looking over. */
export function drawEverySymbol(
  style: Style,
  colors: Colors,
  seed: string,
): { key: string; color: string; black: string }[] {
  return SYMBOL_FAMILIES.map(({ key, draw }) => {
    const paint = logoPainter(draw(new Random(`${seed}/${key}/${style}`), style), 'square');
    const black = paint({ coloring: 'black', main: BLACK, accent: BLACK });
    return { key, color: paint(colorInks(colors)).svg, black: black.svg };
  });
}

/** Both tiles of each pattern as SVG text, for looking over. */
export function drawEveryPattern(
  schemeFor: (style: Style) => Scheme,
): (Size & { label: string; dark: string; light: string })[] {
  const store = new DrawingStore('');
  return MOTIFS.map((motif) => {
    const { key, name, style, width, height } = motif;
    const [dark = '', light = ''] = drawPatterns(motif, schemeFor(style), store).map(
      ({ link }) => store.drawings[link],
    );
    return { label: `${key} ${name}`, width, height, dark, light };
  });
}
