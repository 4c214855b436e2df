import type { Styleguide } from './styleguide';

type Scheme = Pick<Styleguide, 'colors' | 'palette'>;

/** Whether the firm set a primary colour so light that its text is dark, and a white logo would be lost on it. */
export function isPrimaryPale({ palette }: Scheme): boolean {
  return palette.swatches.find(({ key }) => key === 'primaryColor')?.onColor !== '#ffffff';
}

/** The ground on which a white or reversed logo is shown. */
export function darkGround(scheme: Scheme): string {
  return isPrimaryPale(scheme) ? scheme.palette.ink : scheme.colors.primaryColor;
}
