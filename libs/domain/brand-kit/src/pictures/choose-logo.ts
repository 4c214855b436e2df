import { inPixels, isPrimaryPale, type Logo, type LogoVariant, type Style } from '@brandwright/contracts';
import sharp from 'sharp';
import { bareGrounds, groundOf, viewUrl, WHITE, type Scheme } from './brand-pictures';
import { encode, onPlate } from './compose';
import type { Picture, Pictures, Size } from './pictures';

type Marked = Scheme & { logo: Logo };
export type LogoSource = { brand: Marked; pictures: Pictures };

/** The light ground of covers and posts. An uploaded logo may bring a white background of its own. */
export function lightGround({ logo, palette }: Marked): string {
  return logo.layout === 'uploaded' && !logo.bareOn?.includes('paper') ? WHITE : palette.paper;
}

/** The ground of covers and title slides, where it is dark. An uploaded logo keeps to one on which it shows. */
export function darkStage(brand: Marked & { style: Style }): string | null {
  const { logo, colors, style } = brand;
  if (logo.ground === 'dark') return isPrimaryPale(brand) ? null : groundOf(logo, brand);
  const shows = logo.layout !== 'uploaded' || logo.bareOn?.includes('primary');
  return shows && style !== 'playful' ? colors.primaryColor : null;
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
  const isBare = variant ?? bareGrounds(brand.logo, brand).includes(onPrimary ? brand.colors.primaryColor : WHITE);
  return isBare ? picture : encode(onPlate(picture, groundOf(logo, brand)), 'png');
}

/** What stands for the firm in a small square, and the ground that it needs there. */
export async function smallMark({ brand, pictures }: LogoSource): Promise<{ mark: Picture; ground: string }> {
  const variant = findVariant(brand, 'mark', coloringOn(brand, true));
  if (variant) return { mark: await pictures.read(viewUrl(variant)), ground: brand.colors.primaryColor };
  const { logo } = brand;
  const whole = await pictures.raster(viewUrl(logo), logo.mark ? Math.max(logo.width, logo.height) : 800);
  const mark = logo.mark ? await encode(sharp(whole.content).extract(inPixels(logo.mark, whole)), 'png') : whole;
  return { mark, ground: groundOf(logo, brand) };
}

/** A picture's size when it is as large as fits. */
export function fitWithin(picture: Size, width: number, height: number): Size {
  const scale = Math.min(width / picture.width, height / picture.height);
  return { width: picture.width * scale, height: picture.height * scale };
}
