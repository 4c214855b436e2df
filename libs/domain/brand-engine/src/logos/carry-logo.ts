import { isDeepStrictEqual } from 'node:util';
import { styleOf, type Logo } from '@brandwright/contracts';
import { isDrawn, logoIdentity, type BoardRecipe, type Look } from '../recipe/recipe';
import type { DrawingStore } from '../svg/drawing-store';
import { ARRANGEMENTS, drawLogo } from './draw-logo';
import { repaintArrangement, storedSymbol } from './stored-logo';
import { suppliedLogo } from './supplied-logo';

type Plan = BoardRecipe['logos'][number];

function repaint(logo: Logo, { colors }: BoardRecipe, store: DrawingStore): Logo {
  const variants = ARRANGEMENTS.flatMap((arrangement) => repaintArrangement(logo, arrangement, colors, store));
  const lead = logo.variants.find(({ svg }) => svg?.url === logo.svg?.url);
  const { svg, png, jpg } =
    variants.find(({ arrangement, coloring }) => arrangement === lead?.arrangement && coloring === 'color') ?? logo;
  return { ...logo, svg, png, jpg, variants };
}

/**
 * The logo of a plan. If one of the stored looks has it, it is that drawing: as it is, repainted in new colors, or
 * with new lettering around the same symbol.
 */
export function carryLogo(plan: Plan, recipe: BoardRecipe, looks: readonly Look[], store: DrawingStore): Logo {
  const { name, colors } = recipe;
  const stored = looks.flatMap(({ recipe: old, styleguide }) => {
    const index = old.logos.findIndex((other) => logoIdentity(other) === logoIdentity(plan));
    const logo = styleguide.logos[index];
    const isLettered = isDeepStrictEqual([old.logos[index], old.name], [plan, name]);
    return logo ? { logo, isLettered, isPainted: isDeepStrictEqual(old.colors, colors) } : [];
  });
  const found = stored.find(({ isLettered }) => isLettered) ?? stored[0];
  if (!isDrawn(plan)) return found?.isLettered && found.isPainted ? found.logo : suppliedLogo(plan, colors);
  if (found?.isLettered) return found.isPainted ? found.logo : repaint(found.logo, recipe, store);

  const setting = { name, colors, style: styleOf(recipe.attribute) };
  if (!found?.logo.symbol) return drawLogo(plan, setting, store);
  const lettered = drawLogo(plan, { ...setting, symbol: storedSymbol(found.logo, store) }, store);
  // The mark has no lettering. Drawn again it would be rounded again, and drift with each new name.
  const marks = repaintArrangement(found.logo, 'mark', colors, store);
  return {
    ...lettered,
    variants: [...lettered.variants.filter(({ arrangement }) => arrangement !== 'mark'), ...marks],
  };
}
