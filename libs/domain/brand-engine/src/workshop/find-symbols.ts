import { SYMBOLS_A_PAGE, type Brief, type LogoDesign, type SymbolPage } from '@brandwright/contracts';
import { paintLead } from '../logos/draw-logo';
import { LAYOUTS } from '../logos/registry';
import { Random } from '../random';
import type { BoardRecipe } from '../recipe/recipe';
import { scoreSymbols } from '../symbols/choose-symbol';
import { callsIn } from '../symbols/lexicon';
import { SYMBOL_FAMILIES } from '../symbols/registry';
import type { SymbolFamily } from '../symbols/symbol-family';
import { settle } from './designs';

export interface SymbolSearch {
  design: LogoDesign;
  q: string;
  page: number;
}

/** How well each family answers some words: by its name, by a word for it, or by one that brings it to mind. */
function matching(words: string): (family: SymbolFamily) => number {
  const calls = callsIn(words);
  return ({ key, label }) => {
    const own = calls.filter((call) => call.key === key).map(({ literal }) => (literal ? 3 : 1));
    return Math.max(` ${label}`.toLowerCase().includes(` ${words.toLowerCase()}`) ? 2 : 0, ...own);
  };
}

/** With no words every family answers, and those that the firm's answers call for lead. */
function suiting(brief: Brief, { style }: LogoDesign, seed: string): (family: SymbolFamily) => number {
  const scores = scoreSymbols(brief, style, new Random(seed));
  return ({ key }) => scores.reduce((sum, score) => sum + (score.key === key ? score.rank + score.lot : 0), 1);
}

/** A page of symbols, each in the firm's own logo as SVG text. A layout that has none gives way to one that has. */
export function findSymbols(brief: Brief, recipe: BoardRecipe, { design, q, page }: SymbolSearch): SymbolPage {
  const { name, colors, seed } = recipe;
  const score = q ? matching(q) : suiting(brief, design, seed);
  const found = SYMBOL_FAMILIES.map((family) => ({ ...family, score: score(family) }))
    .filter((family) => family.score > 0)
    .sort((first, second) => second.score - first.score);
  const base = settle({ ...design, layout: LAYOUTS[design.layout].hasSymbol ? design.layout : 'symbol' }, name);
  const symbols = found.slice(page * SYMBOLS_A_PAGE, (page + 1) * SYMBOLS_A_PAGE).map(({ key, label }) => {
    const own = { ...base, symbol: key };
    return { label, design: own, picture: paintLead(own, { name, colors, style: own.style }).svg };
  });
  return { symbols, total: found.length };
}
