import { isPrimaryPale, type Logo, type LogoVariant, type Style } from '@brandwright/contracts';
import { groundOf, viewUrl, WHITE, type Scheme } from './brand-pictures';
import { encode, onPlate } from './compose';
import type { Picture, Pictures, Size } from './pictures';

type Marked = Scheme & { logo: Logo };
export type LogoSource = { brand: Marked; pictures: Pictures };

/** Whether covers and title slides have the primary colour for their ground. An uploaded logo keeps to its own. */
export function isStageDark(brand: Marked & { style: Style }): boolean {
  const { logo } = brand;
  return logo.layout === 'uploaded' ? logo.ground === 'dark' && !isPrimaryPale(brand) : brand.style !== 'playful';
}

export function findVariant(
  { logo }: Marked,
  arrangement: LogoVariant['arrangement'],
  coloring: LogoVariant['coloring'],
): LogoVariant | undefined {
  return logo.variants.find((variant) => variant.arrangement === arrangement && variant.coloring === coloring);
}

/** The colouring of a drawn logo that shows on the primary colour, or else on a light ground. */
export function coloringOn(brand: Scheme, onPrimary: boolean): LogoVariant['coloring'] {
  if (!onPrimary) return 'color';
  return isPrimaryPale(brand) ? 'black' : 'reversed';
}

/** The wide logo as a PNG for the primary colour or a light ground. An uploaded one that would not show there gets a panel. */
export async function wideLogo({ brand, pictures }: LogoSource, onPrimary: boolean, side: number): Promise<Picture> {
  const variant = findVariant(brand, 'horizontal', coloringOn(brand, onPrimary));
  const logo = variant ?? brand.logo;
  const picture = await pictures.raster(viewUrl(logo), side);
  const ground = groundOf(logo, brand);
  return variant || ground === (onPrimary ? brand.colors.primaryColor : WHITE)
    ? picture
    : encode(onPlate(picture, ground), 'png');
}

/** What stands for the firm in a small square, and the ground that it needs there. */
export async function smallMark({ brand, pictures }: LogoSource): Promise<{ mark: Picture; ground: string }> {
  const variant = findVariant(brand, 'mark', coloringOn(brand, true));
  const logo = variant ?? brand.logo;
  const mark = await (variant ? pictures.read(viewUrl(logo)) : pictures.raster(viewUrl(logo), 800));
  return { mark, ground: variant ? brand.colors.primaryColor : groundOf(logo, brand) };
}

/** A picture's size when it is as large as fits. */
export function fitWithin(picture: Size, width: number, height: number): Size {
  const scale = Math.min(width / picture.width, height / picture.height);
  return { width: picture.width * scale, height: picture.height * scale };
}
