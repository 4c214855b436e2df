import type { Brief, Combination, LogoLayout, Style } from '@brandwright/contracts';
import type { LogoPlan } from '../recipe/recipe';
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
  layout: LogoLayout;
  /** Logos that the firm has been shown, on its other boards or before a shuffle. */
  shown: readonly LogoPlan[];
  /** The logo that a shuffle must not bring back. */
  replacing?: LogoPlan;
  avoid: readonly Combination[];
}

/** What each earlier use costs a symbol, against about 8 for a word in the name. A sibling's use costs less. */
const SHOWN_COST = 5.5;
const SIBLING_COST = 1.5;

function chooseSymbol(brief: Brief, { style, shown, replacing, avoid }: LogoOrder, random: Random): string {
  const uses = (key: string): number =>
    new Set(shown.filter((plan) => plan.symbol === key).map(({ seed }) => seed)).size;
  const candidates = prefer(scoreSymbols(brief, style, random), ({ key }) => key !== replacing?.symbol);
  return best(candidates, ({ key, score }) => {
    const siblings = avoid.filter(({ symbol }) => symbol === key).length;
    return score - uses(key) * SHOWN_COST - siblings * SIBLING_COST;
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
