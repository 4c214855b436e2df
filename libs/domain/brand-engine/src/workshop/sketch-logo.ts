import { LOGO_LAYOUTS, type LogoDesign, type LogoSketch } from '@brandwright/contracts';
import { construct } from '../logos/draw-logo';
import { measure, type Figure } from '../geometry/figure';
import { inksFor, logoPainter } from '../logos/paint-logo';
import { LAYOUTS } from '../logos/registry';
import type { BoardRecipe } from '../recipe/recipe';
import { findSymbol } from '../symbols/registry';
import { pairingName } from '../type/pairings';
import { constructionsFor, designOf, pairingsFor, settle } from './designs';

/** Two settings of each adjustment, between which a construction that heeds it changes its size. */
const TRIALS = {
  letters: ['capitals', 'typed'],
  tracking: [0, 0.1],
  symbolSize: [0.8, 1.2],
} as const;

const inWords = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1).replaceAll('-', ' ');

/** A design in a board's name and colors, and what else could be chosen for it. Its pictures are SVG text. */
export function sketchLogo(recipe: BoardRecipe, wanted: LogoDesign = designOf(recipe)): LogoSketch {
  const { name, colors } = recipe;
  const design = settle(wanted, name);
  const { layout, style } = design;
  const { lockups, lead } = construct(design, { name, style, colors });
  const paint = logoPainter(lockups[lead], 'tight');
  const [color, reversed, black] = inksFor(colors);

  const drawn = (changes: Partial<LogoDesign>): Figure =>
    construct({ ...design, ...changes }, { name, style, colors }).lockups[lead];
  const sizes = (figure: Figure): string => figure.map((layer) => measure([layer]).width.toFixed(1)).join();
  const tunable = (['letters', 'tracking', 'symbolSize'] as const).filter((key) => {
    const [first, second] = TRIALS[key].map((value) => sizes(drawn({ [key]: value })));
    return first !== second;
  });
  return {
    design,
    color: paint(color).svg,
    reversed: paint(reversed).svg,
    black: paint(black).svg,
    mark: logoPainter(lockups.mark, 'square')(color).svg,
    ground: color.main,
    symbol: LAYOUTS[layout].hasSymbol ? findSymbol(design.symbol).label : null,
    choices: {
      layout: LOGO_LAYOUTS.map((value) => ({ value, label: LAYOUTS[value].label })),
      construction: constructionsFor(design, name).map(({ key }) => ({ value: key, label: inWords(key) })),
      pairing: [...new Set([...pairingsFor(name).map(pairingName), design.pairing])].map((value) => ({
        value,
        label: value,
      })),
    },
    tunable,
  };
}
