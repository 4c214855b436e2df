import { styleOf, type Brief, type Combination } from '@brandwright/contracts';
import { planArtwork } from '../artwork/plan-artwork';
import { choosePalette } from '../color/choose-palette';
import { leadingSymbol, planLogos } from '../logos/plan-logos';
import { choosePattern } from '../patterns/design-patterns';
import { Random } from '../random';
import { nextPairing } from '../type/choose-pairing';
import { findPairing, pairingName } from '../type/pairings';
import { PICTURES } from './plan-board';
import { chosen } from '../recipe/decisions';
import { isDrawn, type BoardRecipe, type Part } from '../recipe/recipe';

/** New decisions for one part, never those that are showing. */
export function shufflePart(
  brief: Brief,
  recipe: BoardRecipe,
  part: Part,
  avoid: readonly Combination[],
): Partial<BoardRecipe> {
  const style = styleOf(recipe.attribute);
  const random = new Random(recipe.seed).fork(`${part}/${recipe.shuffles}`);
  const supplied = recipe.logos.flatMap((logo) => (isDrawn(logo) ? [] : [logo]));
  switch (part) {
    case 'logo': {
      const shown = recipe.logos.filter(isDrawn);
      const layout = shown[0]?.layout ?? brief.logoLayout;
      const order = { name: recipe.name, style, pairing: findPairing(recipe.pairing), layout, shown, avoid };
      const drawn = planLogos(brief, { ...order, colors: recipe.colors, replacing: shown[0] }, random);
      return {
        logos: recipe.logos.map((logo) => (isDrawn(logo) ? (drawn[shown.indexOf(logo)] ?? logo) : logo)),
        byHand: recipe.byHand.filter((decision) => decision !== 'logos'),
      };
    }
    case 'palette': {
      const order = { tones: brief.colorTones, logo: supplied[0], style, avoid, showing: recipe.colors };
      return { ...choosePalette(order, random), exactColors: {} };
    }
    case 'fonts':
      // Stepping through the few pairings is how a firm chooses its own.
      return chosen(recipe, 'pairing', pairingName(nextPairing(brief, style, recipe.pairing)));
    case 'pattern':
      return { pattern: choosePattern(style, [recipe.pattern], random) };
    case 'images':
      return {
        artwork: planArtwork(
          brief,
          {
            style,
            amount: PICTURES,
            useSimilarity: false,
            symbol: leadingSymbol(recipe.logos),
            covers: recipe.artwork.slice(0, 1).map(({ family }) => family),
          },
          random,
        ),
      };
  }
}
