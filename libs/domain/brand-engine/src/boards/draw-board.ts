import { isDeepStrictEqual } from 'node:util';
import { printedDetails, styleOf, type Brief, type Styleguide } from '@brandwright/contracts';
import { drawArtwork } from '../artwork/draw-artwork';
import { writePhotographyBrief } from '../artwork/photography-brief';
import { designButtons } from '../buttons/design-buttons';
import { describePalette } from '../color/describe-palette';
import { designIcons } from '../icons/design-icons';
import { carryLogo } from '../logos/carry-logo';
import { drawPatterns } from '../patterns/design-patterns';
import { Random } from '../random';
import type { DrawingStore } from '../svg/drawing-store';
import { describeFonts } from '../type/describe-fonts';
import { findPairing } from '../type/pairings';
import { writeRationale } from './rationale';
import { isDrawn, type BoardRecipe, type Look } from '../recipe/recipe';

/** Resolves a recipe into a styleguide. What one of the stored `looks` has already is not drawn again. */
export function drawBoard(
  brief: Brief,
  recipe: BoardRecipe,
  store: DrawingStore,
  looks: readonly Look[] = [],
): Styleguide {
  const { attribute, name, colors, paletteName, ownImages } = recipe;
  const style = styleOf(attribute);
  const palette = describePalette(colors);
  const scheme = { colors, palette };
  const drawnFrom = (...keys: (keyof BoardRecipe)[]): Styleguide | undefined =>
    looks.find((look) => keys.every((key) => isDeepStrictEqual(look.recipe[key], recipe[key])))?.styleguide;
  return {
    attribute,
    style,
    rationale: writeRationale(brief, recipe),
    ...printedDetails(brief),
    nameParts: name,
    logos: recipe.logos.map((plan) => carryLogo(plan, recipe, looks, store)),
    logoLayout: recipe.logos.find(isDrawn)?.layout ?? brief.logoLayout,
    oneToMany: brief.oneToMany,
    colors,
    palette,
    paletteName,
    fonts: describeFonts(findPairing(recipe.pairing)),
    images: drawnFrom('colors', 'artwork', 'ownImages')?.images ?? [
      ...ownImages,
      ...drawArtwork(recipe.artwork.slice(ownImages.length), scheme, store),
    ],
    photographyBrief: writePhotographyBrief(brief.services, style, palette),
    icons: designIcons(brief.services, style, colors, store),
    buttonStyle: designButtons(scheme, style, new Random(recipe.seed).fork('buttons')),
    patterns: drawnFrom('colors', 'pattern')?.patterns ?? drawPatterns(recipe.pattern, scheme, store),
  };
}
