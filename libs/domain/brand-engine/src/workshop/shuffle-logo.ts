import { LOGO_LAYOUTS, type Brief, type LogoDesign, type LogoPart } from '@brandwright/contracts';
import { DesignError } from '../design-error';
import { best, prefer } from '../lists';
import { LAYOUTS } from '../logos/registry';
import { Random } from '../random';
import type { BoardRecipe } from '../recipe/recipe';
import { scoreSymbols } from '../symbols/choose-symbol';
import { pairingName } from '../type/pairings';
import { constructionsFor, pairingsFor, settle } from './designs';

const TRIES = 200;

/** What tells two logos apart to the eye. */
function lookOf({ layout, construction, symbol, pairing }: LogoDesign): string {
  return [construction, pairing, LAYOUTS[layout].hasSymbol && symbol].join();
}

/** A design with the locked parts of the last one seen. It is none of those seen, and has a new symbol if it can. */
export function shuffleLogo(brief: Brief, { name }: BoardRecipe, seen: LogoDesign[], locked: LogoPart[]): LogoDesign {
  const last = settle(seen.at(-1) as LogoDesign, name);
  const random = new Random(JSON.stringify(seen));
  const looks = new Set(seen.map(lookOf));
  const unseen = prefer(scoreSymbols(brief, last.style, random), ({ key }) =>
    seen.every(({ symbol }) => symbol !== key),
  );
  const symbol = locked.includes('symbol') ? {} : { symbol: best(unseen, ({ lot }) => lot).key, seed: random.token() };
  // A construction belongs to one layout, and a locked symbol must stay in sight.
  const layouts = LOGO_LAYOUTS.filter((layout) =>
    locked.includes('layout') || locked.includes('construction')
      ? layout === last.layout
      : LAYOUTS[layout].hasSymbol || !locked.includes('symbol'),
  );
  const pairings = locked.includes('pairing') ? [last.pairing] : pairingsFor(name).map(pairingName);

  for (let attempt = 0; attempt < TRIES; attempt += 1) {
    const partial = { ...last, ...symbol, layout: random.pick(layouts), pairing: random.pick(pairings) };
    const able = constructionsFor(partial, name).map(({ key }) => key);
    const design = {
      ...partial,
      construction: locked.includes('construction') ? last.construction : random.pick(able),
    };
    if (able.includes(design.construction) && !looks.has(lookOf(design))) return design;
  }
  throw new DesignError('You have seen every logo with these parts locked. Unlock one to see more.');
}
