import { isPrimaryPale, type LogoVariant, type Styleguide } from '@brandwright/contracts';
import type { KitContext } from '../producer';
import { groundOf, recommendedLogo, viewUrl, WHITE } from './brand-pictures';
import { encode, onPlate } from './compose';
import type { Picture, Size } from './pictures';

/** Whether covers and title slides have the primary colour for their ground. An uploaded logo keeps to its own. */
export function isStageDark(styleguide: Styleguide): boolean {
  const logo = recommendedLogo(styleguide);
  return logo.layout === 'uploaded'
    ? logo.ground === 'dark' && !isPrimaryPale(styleguide)
    : styleguide.style !== 'playful';
}

export function findVariant(
  styleguide: Styleguide,
  arrangement: LogoVariant['arrangement'],
  coloring: LogoVariant['coloring'],
): LogoVariant | undefined {
  const { variants } = recommendedLogo(styleguide);
  return variants.find((variant) => variant.arrangement === arrangement && variant.coloring === coloring);
}

/** The colouring of a drawn logo that shows on the primary colour, or else on a light ground. */
export function coloringOn(styleguide: Styleguide, onPrimary: boolean): LogoVariant['coloring'] {
  if (!onPrimary) return 'color';
  return isPrimaryPale(styleguide) ? 'black' : 'reversed';
}

/** The wide logo as a PNG for the primary colour or a light ground. An uploaded one that would not show there gets a panel. */
export async function wideLogo(
  { styleguide, pictures }: KitContext,
  onPrimary: boolean,
  side: number,
): Promise<Picture> {
  const variant = findVariant(styleguide, 'horizontal', coloringOn(styleguide, onPrimary));
  const logo = variant ?? recommendedLogo(styleguide);
  const picture = await pictures.raster(viewUrl(logo), side);
  const ground = groundOf(logo, styleguide);
  return variant || ground === (onPrimary ? styleguide.colors.primaryColor : WHITE)
    ? picture
    : encode(onPlate(picture, ground), 'png');
}

/** What stands for the firm in a small square, and the ground that it needs there. */
export async function smallMark({ styleguide, pictures }: KitContext): Promise<{ mark: Picture; ground: string }> {
  const variant = findVariant(styleguide, 'mark', coloringOn(styleguide, true));
  const logo = variant ?? recommendedLogo(styleguide);
  const mark = await (variant ? pictures.read(viewUrl(logo)) : pictures.raster(viewUrl(logo), 800));
  return { mark, ground: variant ? styleguide.colors.primaryColor : groundOf(logo, styleguide) };
}

/** A picture's size when it is as large as fits. */
export function fitWithin(picture: Size, width: number, height: number): Size {
  const scale = Math.min(width / picture.width, height / picture.height);
  return { width: picture.width * scale, height: picture.height * scale };
}
