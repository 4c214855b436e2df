import { cleanLine, styleOf, type Attribute, type Brief, type Combination } from '@brandwright/contracts';
import { planArtwork } from '../artwork/plan-artwork';
import { choosePalette } from '../color/choose-palette';
import { leadingSymbol, planLogos } from '../logos/plan-logos';
import { nameOf } from '../name/name-of';
import { choosePattern } from '../patterns/design-patterns';
import { Random } from '../random';
import { wishesOf } from '../symbols/mentions';
import { choosePairing } from '../type/choose-pairing';
import { pairingName } from '../type/pairings';
import { requirePrintable } from '../type/require-printable';
import { leadingAttributes } from '../recipe/leading-attributes';
import { isDrawn, type BoardRecipe } from '../recipe/recipe';

export const PICTURES = 9;

export interface BoardContext {
  seed: string;
  previousPatterns: readonly number[];
  avoid: readonly Combination[];
}

/** Makes every decision for one board. The firm's name is in the seed, so equal answers still give unequal brands. */
export function planBoard(
  brief: Brief,
  attribute: Attribute,
  context: BoardContext,
  earlier: readonly BoardRecipe[] = [],
): BoardRecipe {
  const { previousPatterns, avoid } = context;
  const style = styleOf(attribute);
  const name = nameOf(brief);
  const seed = [context.seed, cleanLine(brief.about.firm_name), style].join('/');
  const random = new Random(seed);
  const pairing = choosePairing(brief, style, random.fork('fonts'));
  const shown = earlier.flatMap(({ logos }) => logos.filter(isDrawn));
  const covers = earlier.flatMap(({ artwork }) => artwork[0]?.family ?? []);
  const paletteOrder = { tones: brief.colorTones, logo: brief.uploadedLogo, style, avoid: [...avoid, ...earlier] };
  const { colors, paletteName } = choosePalette(paletteOrder, random.fork('palette'));
  const logoOrder = { name, style, pairing, colors, layout: brief.logoLayout, shown, avoid };
  const logos = [
    ...(brief.uploadedLogo ? [brief.uploadedLogo] : []),
    ...planLogos(brief, logoOrder, random.fork('logo')),
  ];
  const artworkOrder = { style, amount: PICTURES, useSimilarity: true, covers, symbol: leadingSymbol(logos) };
  return {
    attribute,
    seed,
    shuffles: 0,
    basis: {
      tones: brief.colorTones.toSorted(),
      layout: brief.logoLayout,
      wishes: wishesOf(brief),
      upload: brief.uploadedLogo?.url ?? null,
    },
    name,
    exactColors: {},
    byHand: [],
    colors,
    paletteName,
    pairing: pairingName(pairing),
    logos,
    pattern: choosePattern(style, previousPatterns, random.fork('pattern')),
    artwork: planArtwork(brief, artworkOrder, random.fork('images')),
    symbolic: true,
    ownImages: [],
  };
}

/** @throws DesignError when the firm has no name, or a printed detail has characters that no shipped font draws. */
export function requireDesignable(brief: Brief): void {
  nameOf(brief);
  requirePrintable(brief);
}

/** One recipe in each style, each unlike those before it in its symbol, construction, colors and first picture. */
export function planBoards(brief: Brief, context: BoardContext): BoardRecipe[] {
  requireDesignable(brief);
  return leadingAttributes(brief.attributes).reduce<BoardRecipe[]>(
    (earlier, attribute) => [...earlier, planBoard(brief, attribute, context, earlier)],
    [],
  );
}
