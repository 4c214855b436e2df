import type { Brief, Colors, Combination, LogoLayout, Style } from '@brandwright/contracts';
import { isDrawn, type BoardRecipe, type LogoPlan } from '../recipe/recipe';
import { colorDistance } from '../color/palette-distance';
import { best, prefer, times } from '../lists';
import type { NameParts } from '../name/split-name';
import type { Random } from '../random';
import { scoreSymbols, type SymbolScore } from '../symbols/choose-symbol';
import { ideasFor } from '../symbols/draw-symbol';
import { findSymbol } from '../symbols/registry';
import { pairingName, type Pairing } from '../type/pairings';
import { letteringOf, symbolStream } from './materials';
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
function chooseSymbol(brief: Brief, order: LogoOrder, random: Random): SymbolScore {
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
  });
}

/** Seeds to choose among, which leave about two in three drawings unframed. An emblem is a frame already. */
const TRIES = { plain: 10, emblem: 40 };

/**
 * A frame tells a mark from others of its subject. A firm that chose the subject has that reason less, and mostly gets
 * it standing free.
 */
function chooseSeed({ key, rank }: SymbolScore, { style, layout }: LogoOrder, random: Random): string {
  const tries = rank === 0 ? 1 : TRIES[layout === 'emblem' ? 'emblem' : 'plain'];
  const isFree = (seed: string): boolean =>
    ideasFor(findSymbol(key), symbolStream(seed), style)[0]?.treatment.key === 'free';
  const seeds = times(tries, () => random.token());
  return seeds.find(isFree) ?? random.pick(seeds);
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

/** The key of the symbol that the recommended logo shows, if it shows one. */
export function leadingSymbol([logo]: BoardRecipe['logos']): string | undefined {
  return logo && isDrawn(logo) && LAYOUTS[logo.layout].hasSymbol ? logo.symbol : undefined;
}

/** The chosen layout and two unlike it, all with one symbol and one typeface. */
export function planLogos(brief: Brief, order: LogoOrder, random: Random): LogoPlan[] {
  const chosen = chooseSymbol(brief, order, random.fork('subject'));
  const symbol = chosen.key;
  const layouts = [order.layout, ...LAYOUTS[order.layout].alternatives.map((choices) => random.pick(choices))];
  const common = { symbol, pairing: pairingName(order.pairing), seed: chooseSeed(chosen, order, random) };
  return layouts.map((layout) => ({
    layout,
    construction: chooseConstruction(layout, symbol, order, random.fork(layout)),
    ...common,
  }));
}
