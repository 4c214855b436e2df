import type { Colors, Logo, LogoVariant } from '@brandwright/contracts';
import svgpath from 'svgpath';
import { WHITE } from '../color/color-math';
import { fit, type Figure, type Layer } from '../geometry/figure';
import type { Outline } from '../geometry/outline';
import { trace } from '../geometry/trace';
import type { DrawingStore } from '../svg/drawing-store';
import { inksFor } from './paint-logo';

// A stored logo is read from its drawings alone, so the code that once drew it may since have changed or gone.

type Arrangement = LogoVariant['arrangement'];

const FILL = / fill="(#[\da-f]{6})"/gi;
const SYMBOL_SIZE = 100;

const matches = (svg: string, pattern: RegExp): string[] => [...svg.matchAll(pattern)].map(([, value = '']) => value);

/** The arrangement in full color, and the ink of each of its paths. */
function readArrangement(
  { variants }: Logo,
  arrangement: Arrangement,
  store: DrawingStore,
): { svg: string; roles: Layer['role'][] } {
  const read = (coloring: LogoVariant['coloring']): string =>
    store.read(variants.find((one) => one.arrangement === arrangement && one.coloring === coloring)?.svg?.url);
  const [svg, reversed] = [read('color'), read('reversed')];
  // In one coloring the two inks may be the same, so both are asked. The reversed one stands on the other's main ink.
  const [main] = matches(reversed, / data-ground="([^"]*)"/g);
  const reversedFills = matches(reversed, FILL);
  const isMain = (fill: string, index: number): boolean => fill === main && reversedFills[index] === WHITE;
  return { svg, roles: matches(svg, FILL).map((fill, index) => (isMain(fill, index) ? 'main' : 'accent')) };
}

/** The stored arrangement, to the last point, in each coloring of these colors. */
export function repaintArrangement(
  logo: Logo,
  arrangement: Arrangement,
  colors: Colors,
  store: DrawingStore,
): LogoVariant[] {
  const { svg, roles } = readArrangement(logo, arrangement, store);
  const { width, height } = logo.variants.find((variant) => variant.arrangement === arrangement) ?? logo;
  return inksFor(colors).map(({ coloring, ground, ...inks }) => {
    const remaining = [...roles];
    const painted = svg
      .replace(FILL, () => ` fill="${inks[remaining.shift() ?? 'main']}"`)
      .replace('>', ground ? ` data-ground="${ground}">` : '>');
    const files = store.add(`logo-${logo.layout}-${arrangement}-${coloring}`, { svg: painted, width, height });
    return { arrangement, coloring, ...files, width, height };
  });
}

function toOutline(data: string): Outline {
  const commands: string[] = [];
  svgpath(data)
    .abs()
    .iterate((segment) => void commands.push(segment.join(' ')));
  return trace(commands.filter((command) => command !== 'Z').join(''));
}

/** The symbol of a logo that has one. Such a logo's mark is its symbol alone. */
export function storedSymbol(logo: Logo, store: DrawingStore): Figure {
  const { svg, roles } = readArrangement(logo, 'mark', store);
  const layers = matches(svg, / d="([^"]*)"/g).map((data, index): Layer => {
    return { outline: toOutline(data), role: roles[index] ?? 'main' };
  });
  return fit(layers, SYMBOL_SIZE);
}
