import type { BrandImage } from '@brandwright/contracts';
import type { PicturePlan } from '../recipe/recipe';
import { toOklch, WHITE } from '../color/color-math';
import type { Scheme } from '../color/describe-palette';
import { byKey } from '../lists';
import { Random } from '../random';
import type { DrawingStore } from '../svg/drawing-store';
import { drawing } from '../svg/markup';
import { HEIGHT, WIDTH } from './artwork-family';
import { ARTWORK_FAMILIES } from './registry';

const SIZE = { width: WIDTH, height: HEIGHT };

/** Paints the planned pictures in the palette. */
export function drawArtwork(
  plans: readonly PicturePlan[],
  { colors, palette }: Scheme,
  store: DrawingStore,
): BrandImage[] {
  const [, chroma, hue] = toOklch(colors.accentColor1);
  const paints = {
    deep: colors.primaryColor,
    middle: colors.complementaryColor1,
    soft: colors.complementaryColor2,
    accent: colors.accentColor1,
    glow: colors.accentColor2,
    paper: palette.paper,
    sun: chroma > 0.05 && hue > 15 && hue < 110 ? colors.accentColor1 : WHITE,
  };
  return plans.map(({ family, dark, seed }, index) => {
    const { alt, paint } = byKey(ARTWORK_FAMILIES, family);
    const picture = drawing(SIZE, paint({ paints, dark, random: new Random(seed) }).join(''));
    const link = store.add(`artwork-${index + 1}-${family}`, picture).svg;
    return { ...link, ...SIZE, kind: 'artwork', alt: `${alt}, in ${dark ? 'deep' : 'light'} tones`, credit: null };
  });
}
