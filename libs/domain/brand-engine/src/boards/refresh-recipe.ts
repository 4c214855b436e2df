import { isDeepStrictEqual } from 'node:util';
import { styleOf, type Brief, type Combination } from '@brandwright/contracts';
import { best } from '../lists';
import { Random } from '../random';
import { scoreSymbols } from '../symbols/choose-symbol';
import { wishesOf } from '../symbols/mentions';
import { covers } from '../type/choose-pairing';
import { findPairing } from '../type/pairings';
import { planBoards } from './plan-board';
import { isDrawn, type BoardRecipe } from '../recipe/recipe';
import { renameRecipe } from './rename-recipe';

/** Whether the firm's ideas still call for and refuse the same symbols, as they do once a typo is mended. */
function asksForSame(brief: Brief, { attribute, seed, basis: { wishes } }: BoardRecipe): boolean {
  if (wishes === wishesOf(brief)) return true;
  const before = { ...brief, texts: { ...brief.texts, logo_ideas: wishes }, designElements: '' };
  const scores = (asked: Brief): unknown => scoreSymbols(asked, styleOf(attribute), new Random(seed));
  return isDeepStrictEqual(scores(before), scores(brief));
}

/** The recipe for changed answers. A part is decided again only if an answer that it rests on has changed. */
export function refreshRecipe(brief: Brief, stored: BoardRecipe, avoid: readonly Combination[]): BoardRecipe {
  const style = styleOf(stored.attribute);
  const planned = planBoards(brief, { seed: stored.seed, previousPatterns: [], avoid });
  const fresh = best(planned, ({ attribute }) => Number(styleOf(attribute) === style));
  const old = renameRecipe(brief, stored);
  const isSame = (key: keyof BoardRecipe['basis']): boolean => isDeepStrictEqual(old.basis[key], fresh.basis[key]);

  const keepsDrawn = isSame('layout') && asksForSame(brief, old);
  const keepsLogos = keepsDrawn && isSame('upload');
  const keepsPairing = old.byHand.includes('pairing') || covers(brief, findPairing(old.pairing));
  const drawn = (keepsDrawn ? old : fresh).logos.filter(isDrawn);
  const supplied = (isSame('upload') ? old : fresh).logos.filter((logo) => !isDrawn(logo));
  const { colors, paletteName } = isSame('tones') && isSame('upload') ? old : fresh;
  return {
    ...old,
    attribute: fresh.attribute,
    basis: fresh.basis,
    colors: { ...colors, ...old.exactColors },
    paletteName: old.exactColors.primaryColor ? old.paletteName : paletteName,
    pairing: keepsPairing ? old.pairing : fresh.pairing,
    logos: keepsLogos ? old.logos : [...supplied, ...drawn],
    byHand: old.byHand.filter((decision) => decision !== 'logos' || keepsLogos),
  };
}
