import type { Logo, LogoVariant, Region } from '@brandwright/contracts';

/** The flat colours that a brand's text and logo are set on. */
export type Ground = 'paper' | 'white' | 'primary' | 'ink';

/** Whether each ground is light or dark. */
export const TONES: Record<Ground, Logo['ground']> = { paper: 'light', white: 'light', primary: 'dark', ink: 'dark' };

/** Neutral, because a palette built around an uploaded logo shares its colours and would swallow parts of it. */
const PLATES: Record<Logo['ground'], Ground> = { light: 'white', dark: 'ink' };

/** A logo's picture, and the plate that it needs behind it, if any. */
export interface PlacedLogo {
  url: string;
  width: number;
  height: number;
  plate: Ground | null;
  /** The part of the picture to show, if not all. */
  crop?: Region;
}

/** Which form of a logo is wanted. Unset, it is the main arrangement, in the colouring that suits the ground. */
export type LogoForm = Partial<Pick<LogoVariant, 'arrangement' | 'coloring'>>;

/** The arrangement of a logo's top-level files. */
export function mainArrangement({ variants, png }: Logo): LogoVariant['arrangement'] {
  return variants.find((variant) => variant.png.url === png.url)?.arrangement ?? 'horizontal';
}

/** The file of a logo that is visible on a ground. A logo with no such variant is shown as it is, on a plate. */
export function logoForGround(logo: Logo, ground: Ground, form: LogoForm = {}): PlacedLogo {
  const arrangement = form.arrangement ?? mainArrangement(logo);
  const coloring = form.coloring ?? (TONES[ground] === 'dark' ? 'reversed' : 'color');
  const variant = logo.variants.find((other) => other.arrangement === arrangement && other.coloring === coloring);
  const { svg, png, width, height } = variant ?? logo;
  // An uploaded SVG is only ever served as an attachment; its PNG is the one that is safe to show.
  const { url } = logo.layout === 'uploaded' ? png : (svg ?? png);
  const plate = PLATES[logo.ground];
  const isBare = variant || plate === ground || logo.bareOn?.includes(ground);
  return { url, width, height, plate: isBare ? null : plate, crop: arrangement === 'mark' ? logo.mark : undefined };
}

/** A ground on which a logo needs no plate: the wanted one, unless the logo neither shows on it nor can be recoloured. */
export function groundForLogo(logo: Logo | undefined, wanted: Ground): Ground {
  if (!logo || logo.variants.length > 0 || logo.bareOn?.includes(wanted)) return wanted;
  return logo.bareOn?.includes('paper') ? 'paper' : PLATES[logo.ground];
}
