import type { ColorKey, Styleguide, Swatch } from '@brandwright/contracts';
import { rgb, wcagContrast } from 'culori';
import { WHITE } from './pictures/brand-pictures';

/** A colour as screens and printers ask for it. `token` is its name in code. */
export interface ColorValues extends Omit<Swatch, 'key'> {
  token: string;
  rgb: number[];
  /** By formula, without a press profile. */
  cmyk: number[];
}

export interface ContrastTable {
  texts: { name: string; hex: string }[];
  grounds: {
    name: string;
    hex: string;
    legible: string;
    cells: { ratio: string; grade: 'text' | 'large' | 'none' }[];
  }[];
}

const TOKENS: Record<ColorKey, string> = {
  primaryColor: 'primary',
  complementaryColor1: 'complementary-1',
  complementaryColor2: 'complementary-2',
  accentColor1: 'accent-1',
  accentColor2: 'accent-2',
};

export function colorValues({ key, ...swatch }: Swatch): ColorValues {
  const color = rgb(swatch.hex);
  if (!color) throw new Error(`${swatch.hex} is not a colour.`);
  const channels = [color.r, color.g, color.b];
  const brightest = Math.max(...channels);
  const inks = channels.map((channel) => (brightest === 0 ? 0 : 1 - channel / brightest));
  return {
    token: TOKENS[key],
    ...swatch,
    rgb: channels.map((channel) => Math.round(channel * 255)),
    cmyk: [...inks, 1 - brightest].map((ink) => Math.round(ink * 100)),
  };
}

/** Every colour as text on every other, graded by WCAG AA. */
export function contrastTable({ palette }: Pick<Styleguide, 'palette'>): ContrastTable {
  const swatches = palette.swatches.map(({ name, hex }) => ({ name, hex }));
  const white = { name: 'White', hex: WHITE };
  const texts = [{ name: 'Ink', hex: palette.ink }, white, ...swatches];
  const grounds = [white, { name: 'Paper', hex: palette.paper }, ...swatches].map((ground) => ({
    ...ground,
    // On a middle tone, neither the ink nor white may pass. Black then does.
    legible: texts.find(({ hex }) => wcagContrast(hex, ground.hex) >= 4.5)?.hex ?? '#000000',
    cells: texts.map(({ hex }) => {
      // Rounded down, so that 4.48 is never printed as a passing 4.5.
      const ratio = Math.floor(wcagContrast(hex, ground.hex) * 10) / 10;
      const grade = ratio >= 4.5 ? 'text' : ratio >= 3 ? 'large' : 'none';
      return { ratio: ratio.toFixed(1), grade } as const;
    }),
  }));
  return { texts, grounds };
}
