import { hash } from 'node:crypto';
import { styleOf, type LogoDesign } from '@brandwright/contracts';
import { DesignError } from '../design-error';
import { prefer } from '../lists';
import type { Construction } from '../logos/construction';
import { letteringOf } from '../logos/materials';
import { LAYOUTS } from '../logos/registry';
import type { NameParts } from '../name/split-name';
import { chosen } from '../recipe/decisions';
import { isDrawn, type BoardRecipe, type LogoPlan } from '../recipe/recipe';
import { SYMBOL_FAMILIES } from '../symbols/registry';
import { ablePairings } from '../type/choose-pairing';
import { findPairing, FONT_SETS, type Pairing } from '../type/pairings';

/** The pairings of every style that have the name's letters. */
export function pairingsFor({ core, descriptor }: NameParts): Pairing[] {
  return Object.values(FONT_SETS).flatMap(({ pairings }) => ablePairings(pairings, [core, descriptor]));
}

/** Every layout has one at least. */
export function constructionsFor({ layout, style, pairing }: LogoDesign, name: NameParts): Construction[] {
  const lettering = letteringOf(name, style, findPairing(pairing));
  return LAYOUTS[layout].constructions.filter(
    ({ styles, suits }) => styles.includes(style) && (suits?.(lettering) ?? true),
  );
}

/** The design, with another construction if its own is not of its layout or cannot set the name. */
export function settle(design: LogoDesign, name: NameParts): LogoDesign {
  if (!SYMBOL_FAMILIES.some(({ key }) => key === design.symbol)) {
    throw new DesignError(`There is no symbol “${design.symbol}”.`);
  }
  const [able] = prefer(constructionsFor(design, name), ({ key }) => key === design.construction);
  return { ...design, construction: able?.key ?? design.construction };
}

/** The design of a board's first drawn logo. */
export function designOf({ logos, attribute }: BoardRecipe): LogoDesign {
  const plan = logos.find(isDrawn);
  if (!plan) throw new DesignError('This board has no drawn logo to start from.');
  const { edition, style = styleOf(attribute), ...design } = plan;
  return { ...design, style };
}

/** The design leads the board, in the place of its first drawn logo. */
export function adoptDesign(recipe: BoardRecipe, wanted: LogoDesign): Partial<BoardRecipe> {
  const design = settle(wanted, recipe.name);
  const plan: LogoPlan = { ...design, edition: hash('sha256', JSON.stringify(design)).slice(0, 12) };
  const drawn = recipe.logos.filter(isDrawn);
  const replaced = drawn.find(({ edition }) => edition === plan.edition) ?? drawn[0];
  return chosen(recipe, 'logos', [plan, ...recipe.logos.filter((logo) => logo !== replaced)]);
}
