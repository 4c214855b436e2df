import type { Styleguide } from '@brandwright/contracts';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { markup } from '../html';
import { colorTokens } from '../tokens';

type NamedPalette = Pick<Styleguide, 'palette' | 'paletteName'>;

const ROLES = {
  ink: 'ink',
  paper: 'paper',
  primary: 'primary',
  heading: 'primary-text',
  onPrimary: 'on-primary',
  middle: 'complementary-1',
  soft: 'complementary-2',
  accent: 'accent-1',
  accentText: 'accent-1-text',
  accentOnPrimary: 'accent-1-on-primary',
  glow: 'accent-2',
} as const;

export type OfficeColors = Record<keyof typeof ROLES, string>;

/** The brand's colours as Office writes them: six digits, and no `#`. */
export function officeColors({ palette }: Pick<Styleguide, 'palette'>): OfficeColors {
  const tokens = colorTokens(palette);
  const entries = Object.entries(ROLES).map(([role, token]) => [role, tokens[token]?.slice(1).toUpperCase()]);
  return Object.fromEntries(entries);
}

/** Office knows a family's regular and bold weights only. */
export function officeFonts({ fonts: { heading, body } }: Pick<Styleguide, 'fonts'>): {
  heading: string;
  body: string;
  bold: boolean;
} {
  return { heading: heading.family, body: body.family, bold: heading.weight >= 600 };
}

function colorScheme(brand: NamedPalette): string {
  const { ink, paper, primary, heading, middle, soft, accent, accentText, glow } = officeColors(brand);
  const slots = {
    ...{ dk1: ink, lt1: 'FFFFFF', dk2: heading, lt2: paper },
    ...{ accent1: primary, accent2: accent, accent3: middle, accent4: glow, accent5: soft, accent6: accentText },
    ...{ hlink: heading, folHlink: accentText },
  };
  const colors = Object.entries(slots).map(([slot, hex]) => markup`<a:${slot}><a:srgbClr val="${hex}"/></a:${slot}>`);
  return markup`<a:clrScheme name="${brand.paletteName}">${colors}</a:clrScheme>`.source;
}

/** Gives a deck's theme the brand's colours, which pptxgenjs cannot set. */
export function withThemeColors(pptx: Uint8Array, brand: NamedPalette): Buffer {
  const parts = Object.entries(unzipSync(pptx)).filter(([path]) => !path.endsWith('/'));
  const themed = parts.map(([path, bytes]) => {
    if (path !== 'ppt/theme/theme1.xml') return [path, [bytes, { level: path.startsWith('ppt/media/') ? 0 : 1 }]];
    return [path, strToU8(strFromU8(bytes).replace(/<a:clrScheme.*<\/a:clrScheme>/s, () => colorScheme(brand)))];
  });
  return Buffer.from(zipSync(Object.fromEntries(themed)));
}
