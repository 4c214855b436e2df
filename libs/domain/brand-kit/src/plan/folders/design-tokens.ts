import { slugOf, toJson } from '../../text';
import { colorTokens, cssBlock, cssFontStack, fontStack, toCss } from '../../tokens';
import { written, type Folder } from '../folder';
import type { KitBrand } from '../kit-brand';

const pixels = (value: number): object => ({ value: Number(value.toFixed(3)), unit: 'px' });

/** In the format of the W3C Design Tokens Community Group, version 2025.10. */
function toW3c({ palette, fonts, buttonStyle }: KitBrand): object {
  const colors = Object.entries(colorTokens(palette)).map(([name, hex]) => {
    const components = [...Buffer.from(hex.slice(1), 'hex')].map((value) => Number((value / 255).toFixed(4)));
    return [name, { $value: { colorSpace: 'srgb', components, hex } }];
  });
  const styles = fonts.scale.map(({ name, font, size, weight, tracking, lineHeight }) => {
    const measures = { fontSize: pixels(size), letterSpacing: pixels(tracking * size), lineHeight };
    return [slugOf(name), { $value: { fontFamily: `{font.${font}}`, fontWeight: weight, ...measures } }];
  });
  return {
    color: { $type: 'color', ...Object.fromEntries(colors) },
    font: {
      $type: 'fontFamily',
      heading: { $value: fontStack(fonts.heading) },
      body: { $value: fontStack(fonts.body) },
    },
    typography: { $type: 'typography', ...Object.fromEntries(styles) },
    radius: { $type: 'dimension', button: { $value: pixels(buttonStyle.radius) } },
  };
}

function toTailwindTheme({ palette, fonts, buttonStyle }: KitBrand): string {
  return cssBlock('@theme', [
    ...Object.entries(colorTokens(palette)).map(([name, hex]): [string, string] => [`--color-${name}`, hex]),
    ['--font-heading', cssFontStack(fonts.heading)],
    ['--font-body', cssFontStack(fonts.body)],
    ...fonts.scale.flatMap(({ name, size, lineHeight, tracking, weight }): [string, string | number][] => [
      [`--text-${slugOf(name)}`, `${size / 16}rem`],
      [`--text-${slugOf(name)}--line-height`, lineHeight],
      [`--text-${slugOf(name)}--letter-spacing`, `${tracking}em`],
      [`--text-${slugOf(name)}--font-weight`, weight],
    ]),
    ['--radius-button', `${buttonStyle.radius}px`],
  ]);
}

function toTailwindPreset({ palette, fonts, buttonStyle }: KitBrand): string {
  const sizes = fonts.scale.map(({ name, size, lineHeight, tracking, weight }) => [
    slugOf(name),
    [`${size / 16}rem`, { lineHeight: `${lineHeight}`, letterSpacing: `${tracking}em`, fontWeight: `${weight}` }],
  ]);
  const extend = {
    colors: colorTokens(palette),
    fontFamily: { heading: cssFontStack(fonts.heading), body: cssFontStack(fonts.body) },
    fontSize: Object.fromEntries(sizes),
    borderRadius: { button: `${buttonStyle.radius}px` },
  };
  return `export default ${toJson({ theme: { extend } })}`;
}

export const designTokens: Folder = {
  path: 'design-tokens',
  title: 'Design tokens',
  step: 'Writing the design tokens',

  describe: () =>
    'Your colors and type for whoever builds your website or app: as W3C design tokens, as CSS custom properties, ' +
    'and for Tailwind CSS 3 and 4.',

  list: (brand) => [
    { name: 'w3c-tokens', label: 'W3C design tokens', ...written(brand, 'json', toJson(toW3c(brand))) },
    { name: 'properties', label: 'CSS custom properties', ...written(brand, 'css', toCss(brand)) },
    { name: 'tailwind-theme', label: 'Tailwind 4 theme', ...written(brand, 'css', toTailwindTheme(brand)) },
    { name: 'tailwind-preset', label: 'Tailwind 3 preset', ...written(brand, 'js', toTailwindPreset(brand)) },
  ],
};
