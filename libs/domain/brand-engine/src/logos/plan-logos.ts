import type { Brief, Colors, Combination, LogoLayout, Style } from '@brandwright/contracts';
import type { LogoPlan } from '../recipe/recipe';
import { colorDistance } from '../color/palette-distance';
import { best, prefer } from '../lists';
import type { NameParts } from '../name/split-name';
import type { Random } from '../random';
import { scoreSymbols } from '../symbols/choose-symbol';
import { pairingName, type Pairing } from '../type/pairings';
import { letteringOf } from './materials';
import { LAYOUTS } from './registry';

export interface LogoOrder {
  name: NameParts;
  style: Style;
  pairing: Pairing;
  colors: Colors;
  layout: LogoLayout;
  /** Logos that the firm has been shown, on its other boards or before a shuffle. */
  shown: readonly LogoPlan[];
  /** The logo that a shuffle must not bring back. */
  replacing?: LogoPlan;
  avoid: readonly Combination[];
}

/** CIEDE2000 between primaries: twice the distance at which a clash is reported. */
const NEAR = 12;

/**
 * On a first board, what the firm called for leads. A shuffle is a draw in which that only has more tickets, so that
 * shuffling goes through the library. No sibling's symbol comes with its typeface and colors.
 */
function chooseSymbol(brief: Brief, order: LogoOrder, random: Random): string {
  const { style, pairing, colors, shown, replacing, avoid } = order;
  const uses = (key: string): number =>
    new Set(shown.filter((plan) => plan.symbol === key).map(({ seed }) => seed)).size;
  const sharing = (key: string): Combination[] => avoid.filter(({ symbol }) => symbol === key);
  const inSameType = (key: string): Combination[] =>
    sharing(key).filter(({ typeface }) => typeface === pairing.heading.name);
  const allowed = prefer(
    scoreSymbols(brief, style, random),
    ({ key }) => key !== replacing?.symbol,
    ({ key }) => !inSameType(key).some((other) => colorDistance(other.colors.primaryColor, colors.primaryColor) < NEAR),
    ({ key, rank }) => rank > 0 || inSameType(key).length === 0,
  );
  return best(allowed, ({ key, rank, lot }) => {
    const claim = replacing ? 0 : rank - uses(key);
    return claim * 2 + lot - (rank > 0 ? 0 : sharing(key).length);
  }).key;
}

function chooseConstruction(layout: LogoLayout, symbol: string, order: LogoOrder, random: Random): string {
  const { name, style, pairing, shown, replacing, avoid } = order;
  const { constructions, hasSymbol } = LAYOUTS[layout];
  const lettering = letteringOf(name, style, pairing);
  const able = constructions.filter(({ styles, suits }) => styles.includes(style) && (suits?.(lettering) ?? true));
  const candidates = prefer(able, ({ key }) => key !== replacing?.construction);
  return best(candidates, ({ key, favored }) => {
    const twins = avoid.filter((other) => other.construction === key && other.symbol === (hasSymbol ? symbol : null));
    const wasShown = shown.some(({ construction }) => construction === key);
    return random.fork(key).next() + (favored ? 0.45 : 0) - Number(wasShown) - twins.length * 3;
  }).key;
}

/** The chosen layout and two unlike it, all with one symbol and one typeface. */
export function planLogos(brief: Brief, order: LogoOrder, random: Random): LogoPlan[] {
  const symbol = chooseSymbol(brief, order, random.fork('subject'));
  const layouts = [order.layout, ...LAYOUTS[order.layout].alternatives.map((choices) => random.pick(choices))];
  const common = { symbol, pairing: pairingName(order.pairing), seed: random.token() };
  return layouts.map((layout) => ({
    layout,
    construction: chooseConstruction(layout, symbol, order, random.fork(layout)),
    ...common,
  }));
}
