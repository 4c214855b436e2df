import type { Font, Palette, Styleguide } from '@brandwright/contracts';
import { colorValues } from './color-values';
import { slugOf } from './text';

/** Every colour of the brand, by its name in code. */
export function colorTokens({ swatches, paper, ink }: Palette): Record<string, string> {
  const groups = swatches.map(colorValues).map(({ token, hex, onColor, textSafe, textOnPrimary, tints }) => ({
    [token]: hex,
    [`on-${token}`]: onColor,
    [`${token}-text`]: textSafe,
    [`${token}-on-primary`]: textOnPrimary,
    ...Object.fromEntries(tints.map((tint, index) => [`${token}-tint-${index + 1}`, tint])),
  }));
  return Object.assign({}, ...groups, { paper, ink });
}

/** A family, and what stands in for it where it is not installed. */
export function fontStack({ family, category }: Font): string[] {
  return [family, category === 'serif' ? 'Georgia' : 'Arial', category];
}

export function cssFontStack(font: Font, fallbacks: string[] = []): string {
  const [family, ...standIns] = fontStack(font);
  return [...[family, ...fallbacks].map((name) => `'${name}'`), ...standIns].join(', ');
}

export function cssBlock(selector: string, properties: [name: string, value: string | number][]): string {
  return `${selector} {\n${properties.map(([name, value]) => `  ${name}: ${value};\n`).join('')}}\n`;
}

/** The brand as CSS custom properties. */
export function toCss(
  { palette, fonts, buttonStyle }: Pick<Styleguide, 'palette' | 'fonts' | 'buttonStyle'>,
  fallbacks: string[] = [],
): string {
  const properties = {
    ...colorTokens(palette),
    'font-heading': cssFontStack(fonts.heading, fallbacks),
    'font-body': cssFontStack(fonts.body, fallbacks),
    'weight-heading': fonts.heading.weight,
    'tracking-heading': `${fonts.scale[0]?.tracking ?? 0}em`,
    ...Object.fromEntries(fonts.scale.map(({ name, size }) => [`size-${slugOf(name)}`, `${size / 16}rem`])),
    'button-background': buttonStyle.primary.background ?? 'transparent',
    'button-text': buttonStyle.primary.text,
    'button-radius': `${buttonStyle.radius}px`,
    'button-weight': buttonStyle.weight,
    'button-tracking': `${buttonStyle.tracking}em`,
    'button-case': buttonStyle.uppercase ? 'uppercase' : 'none',
  };
  return cssBlock(
    ':root',
    Object.entries(properties).map(([name, value]) => [`--brand-${name}`, value]),
  );
}
