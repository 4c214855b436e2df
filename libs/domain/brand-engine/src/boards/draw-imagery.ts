import { isDeepStrictEqual } from 'node:util';
import { styleOf, type Logo, type Styleguide } from '@brandwright/contracts';
import { drawPicture } from '../artwork/draw-artwork';
import { SYMBOL_PICTURES } from '../artwork/symbol-pictures';
import type { Scheme } from '../color/describe-palette';
import type { Figure } from '../geometry/figure';
import { storedSymbol } from '../logos/stored-logo';
import { drawPatterns, findMotif } from '../patterns/design-patterns';
import { symbolMotif } from '../patterns/symbol-pattern';
import { logoIdentity, type BoardRecipe, type Look } from '../recipe/recipe';
import type { DrawingStore } from '../svg/drawing-store';

/** Which logo the symbol's pattern and pictures are made from, if the board has any. */
function sourceOf({ symbolic, logos: [logo] }: BoardRecipe): string | undefined {
  return symbolic && logo ? logoIdentity(logo) : undefined;
}

/**
 * A board's pictures and patterns. Those that show the symbol are drawn from the recommended logo's own outline, and
 * follow it. What one of the stored `looks` has already is not drawn again.
 */
export function drawImagery(
  recipe: BoardRecipe,
  logo: Logo | undefined,
  scheme: Scheme,
  store: DrawingStore,
  looks: readonly Look[],
): Pick<Styleguide, 'images' | 'patterns'> {
  const { attribute, artwork, ownImages, pattern } = recipe;
  const sameLogo = looks.filter((look) => sourceOf(look.recipe) === sourceOf(recipe));
  const drawnFrom = (among: readonly Look[], ...keys: (keyof BoardRecipe)[]): Styleguide | undefined =>
    among.find((look) => keys.every((key) => isDeepStrictEqual(look.recipe[key], recipe[key])))?.styleguide;
  let read: Figure | undefined;
  const symbol = (): Figure | undefined =>
    recipe.symbolic && logo?.symbol ? (read ??= storedSymbol(logo, store)) : undefined;

  const pictures = artwork.map((plan, place) => {
    const isSymbol = SYMBOL_PICTURES.has(place);
    const stored = drawnFrom(isSymbol ? sameLogo : looks, 'colors', 'artwork', 'ownImages')?.images[place];
    return ownImages[place] ?? stored ?? drawPicture(plan, place, scheme, store, isSymbol ? symbol() : undefined);
  });
  const patterns = (): Styleguide['patterns'] => {
    const figure = symbol();
    const fixed = drawnFrom(looks, 'colors', 'pattern')?.patterns.filter(({ key }) => key === pattern);
    return [
      ...(fixed ?? drawPatterns(findMotif(pattern), scheme, store)),
      ...(figure ? drawPatterns(symbolMotif(figure, styleOf(attribute), pattern), scheme, store) : []),
    ];
  };
  return {
    images: [...pictures, ...ownImages.slice(artwork.length)],
    patterns: drawnFrom(sameLogo, 'colors', 'pattern')?.patterns ?? patterns(),
  };
}
