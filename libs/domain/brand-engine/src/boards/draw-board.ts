import { printedDetails, styleOf, type Brief, type Styleguide } from '@brandwright/contracts';
import { writePhotographyBrief } from '../artwork/photography-brief';
import { designButtons } from '../buttons/design-buttons';
import { describePalette } from '../color/describe-palette';
import { designIcons } from '../icons/design-icons';
import { carryLogo } from '../logos/carry-logo';
import { Random } from '../random';
import type { DrawingStore } from '../svg/drawing-store';
import { describeFonts } from '../type/describe-fonts';
import { findPairing } from '../type/pairings';
import { drawImagery } from './draw-imagery';
import { writeRationale } from './rationale';
import { isDrawn, type BoardRecipe, type Look } from '../recipe/recipe';

/** Resolves a recipe into a styleguide. What one of the stored `looks` has already is not drawn again. */
export function drawBoard(
  brief: Brief,
  recipe: BoardRecipe,
  store: DrawingStore,
  looks: readonly Look[] = [],
): Styleguide {
  const { attribute, name, colors, paletteName } = recipe;
  const style = styleOf(attribute);
  const palette = describePalette(colors);
  const scheme = { colors, palette };
  const logos = recipe.logos.map((plan) => carryLogo(plan, recipe, looks, store));
  const { images, patterns } = drawImagery(recipe, logos[0], scheme, store, looks);
  return {
    attribute,
    style,
    rationale: writeRationale(brief, recipe),
    ...printedDetails(brief),
    nameParts: name,
    logos,
    logoLayout: recipe.logos.find(isDrawn)?.layout ?? brief.logoLayout,
    oneToMany: brief.oneToMany,
    colors,
    palette,
    paletteName,
    fonts: describeFonts(findPairing(recipe.pairing)),
    images,
    photographyBrief: writePhotographyBrief(brief.services, style, palette),
    icons: designIcons(brief.services, style, colors, store),
    buttonStyle: designButtons(scheme, style, new Random(recipe.seed).fork('buttons')),
    patterns,
  };
}
