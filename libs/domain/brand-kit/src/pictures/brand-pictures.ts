import { darkGround, type BrandImage, type Logo, type LogoVariant, type Styleguide } from '@brandwright/contracts';

export const WHITE = '#ffffff';

export type Scheme = Pick<Styleguide, 'colors' | 'palette'>;

export function recommendedLogo({ logos: [logo] }: Styleguide): Logo {
  if (!logo) throw new Error('This brand has no logo, so no kit can be made of it.');
  return logo;
}

/** The file to draw from. An uploaded SVG is only ever copied: it is drawn from the PNG that the server made of it. */
export function viewUrl(logo: Logo | LogoVariant): string {
  const uploaded = 'layout' in logo && logo.layout === 'uploaded';
  return uploaded || !logo.svg ? logo.png.url : logo.svg.url;
}

/** The colour on which a logo is shown where it cannot be transparent. */
export function groundOf(logo: Logo | LogoVariant, scheme: Scheme): string {
  const dark = 'ground' in logo ? logo.ground === 'dark' : ['reversed', 'white'].includes(logo.coloring);
  if (!dark) return WHITE;
  // The primary colour is often taken from an uploaded logo, part of which it would then swallow.
  return 'bareOn' in logo && logo.bareOn?.includes('primary') === false ? scheme.palette.ink : darkGround(scheme);
}

/** The colours on which an uploaded logo needs no panel. */
export function bareGrounds(logo: Logo, scheme: Scheme): string[] {
  const { colors, palette } = scheme;
  const grounds = { white: WHITE, paper: palette.paper, primary: colors.primaryColor, ink: palette.ink };
  return [groundOf(logo, scheme), ...(logo.bareOn ?? []).map((name) => grounds[name])];
}

/** A library's photographs may be linked to but not handed on, so a kit holds only the rest. */
export function ownImages({ images }: Styleguide): BrandImage[] {
  return images.filter(({ credit }) => credit === null);
}
