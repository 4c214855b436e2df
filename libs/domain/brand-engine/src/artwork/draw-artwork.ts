import type { BrandImage } from '@brandwright/contracts';
import type { PicturePlan } from '../recipe/recipe';
import { toOklch, WHITE } from '../color/color-math';
import type { Scheme } from '../color/describe-palette';
import type { Figure } from '../geometry/figure';
import { byKey } from '../lists';
import { Random } from '../random';
import type { DrawingStore } from '../svg/drawing-store';
import { drawing } from '../svg/markup';
import { HEIGHT, WIDTH, type Paints } from './artwork-family';
import { ARTWORK_FAMILIES } from './registry';
import { SYMBOL_PICTURES } from './symbol-pictures';

const SIZE = { width: WIDTH, height: HEIGHT };

function paintsOf({ colors, palette }: Scheme): Paints {
  const [, chroma, hue] = toOklch(colors.accentColor1);
  return {
    deep: colors.primaryColor,
    middle: colors.complementaryColor1,
    soft: colors.complementaryColor2,
    accent: colors.accentColor1,
    glow: colors.accentColor2,
    paper: palette.paper,
    sun: chroma > 0.05 && hue > 15 && hue < 110 ? colors.accentColor1 : WHITE,
  };
}

/** Paints a planned picture in the palette. Given a symbol, a place that is kept for one shows that instead. */
export function drawPicture(
  { family, dark, seed }: PicturePlan,
  place: number,
  scheme: Scheme,
  store: DrawingStore,
  symbol?: Figure,
): BrandImage {
  const scene = { paints: paintsOf(scheme), dark, random: new Random(seed) };
  const own = symbol && SYMBOL_PICTURES.get(place);
  const { key, alt, paint } = own ? scene.random.pick(own) : byKey(ARTWORK_FAMILIES, family);
  const link = store.add(`artwork-${place + 1}-${key}`, drawing(SIZE, paint(scene, symbol ?? []).join(''))).svg;
  return { ...link, ...SIZE, kind: 'artwork', alt: `${alt}, in ${dark ? 'deep' : 'light'} tones`, credit: null };
}
