import { printedDetails, styleOf, type Brief, type Styleguide } from '@brandwright/contracts';
import { drawArtwork } from '../artwork/draw-artwork';
import { writePhotographyBrief } from '../artwork/photography-brief';
import { designButtons } from '../buttons/design-buttons';
import { describePalette } from '../color/describe-palette';
import { designIcons } from '../icons/design-icons';
import { drawLogo, suppliedLogo } from '../logos/draw-logo';
import { drawPatterns } from '../patterns/design-patterns';
import { Random } from '../random';
import type { DrawingStore } from '../svg/drawing-store';
import { describeFonts } from '../type/describe-fonts';
import { findPairing } from '../type/pairings';
import { writeRationale } from './rationale';
import { isDrawn, type BoardRecipe } from './recipe';

/** The costly parts of a board that are already drawn, and are to be left exactly as they are. */
export type Kept = Partial<Pick<Styleguide, 'logos' | 'images' | 'icons' | 'patterns'>>;

/** Resolves a recipe into a styleguide. Its drawings are added to the store. */
export function drawBoard(brief: Brief, recipe: BoardRecipe, store: DrawingStore, kept: Kept = {}): Styleguide {
  const { attribute, name, colors, paletteName, ownImages } = recipe;
  const style = styleOf(attribute);
  const palette = describePalette(colors);
  const scheme = { colors, palette };
  return {
    attribute,
    style,
    rationale: writeRationale(brief, recipe),
    ...printedDetails(brief),
    nameParts: name,
    logos:
      kept.logos ??
      recipe.logos.map((logo) => (isDrawn(logo) ? drawLogo(logo, { name, style, colors }, store) : suppliedLogo(logo))),
    logoLayout: recipe.logos.find(isDrawn)?.layout ?? brief.logoLayout,
    oneToMany: brief.oneToMany,
    colors,
    palette,
    paletteName,
    fonts: describeFonts(findPairing(recipe.pairing)),
    images: kept.images ?? [...ownImages, ...drawArtwork(recipe.artwork.slice(ownImages.length), scheme, store)],
    photographyBrief: writePhotographyBrief(brief.services, style, palette),
    icons: kept.icons ?? designIcons(brief.services, style, colors, store),
    buttonStyle: designButtons(scheme, style, new Random(recipe.seed).fork('buttons')),
    patterns: kept.patterns ?? drawPatterns(recipe.pattern, scheme, store),
  };
}
