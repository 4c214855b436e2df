export interface Family {
  name: string;
  category: 'serif' | 'sans-serif';
  hasItalic: boolean;
  /** The lightest weight that we ship. All run from there to bold. */
  lightest: Weight;
}

export const WEIGHT_NAMES = { 300: 'Light', 400: 'Regular', 500: 'Medium', 600: 'SemiBold', 700: 'Bold' } as const;
export type Weight = keyof typeof WEIGHT_NAMES;
export const WEIGHTS: readonly Weight[] = [300, 400, 500, 600, 700];

export interface Face {
  family: Family;
  weight: Weight;
  italic?: boolean;
}

/** Each is under the SIL Open Font License, and ships unmodified in the @expo-google-fonts package of its name. */
export const FAMILIES = {
  beVietnam: { name: 'Be Vietnam Pro', category: 'sans-serif', hasItalic: true, lightest: 300 },
  bricolage: { name: 'Bricolage Grotesque', category: 'sans-serif', hasItalic: false, lightest: 300 },
  cormorant: { name: 'Cormorant Garamond', category: 'serif', hasItalic: true, lightest: 400 },
  fraunces: { name: 'Fraunces', category: 'serif', hasItalic: true, lightest: 300 },
  garamond: { name: 'EB Garamond', category: 'serif', hasItalic: true, lightest: 400 },
  inter: { name: 'Inter', category: 'sans-serif', hasItalic: true, lightest: 300 },
  jakarta: { name: 'Plus Jakarta Sans', category: 'sans-serif', hasItalic: true, lightest: 300 },
  lexend: { name: 'Lexend', category: 'sans-serif', hasItalic: false, lightest: 300 },
  lora: { name: 'Lora', category: 'serif', hasItalic: true, lightest: 400 },
  manrope: { name: 'Manrope', category: 'sans-serif', hasItalic: false, lightest: 300 },
  montserrat: { name: 'Montserrat', category: 'sans-serif', hasItalic: true, lightest: 300 },
  nunitoSans: { name: 'Nunito Sans', category: 'sans-serif', hasItalic: true, lightest: 300 },
  playfair: { name: 'Playfair Display', category: 'serif', hasItalic: true, lightest: 400 },
  quicksand: { name: 'Quicksand', category: 'sans-serif', hasItalic: false, lightest: 400 },
  sourceSans: { name: 'Source Sans 3', category: 'sans-serif', hasItalic: true, lightest: 300 },
  sourceSerif: { name: 'Source Serif 4', category: 'serif', hasItalic: true, lightest: 300 },
} as const satisfies Record<string, Family>;

const NOTO = { category: 'sans-serif', hasItalic: false, lightest: 400 } as const;

/** Chinese in both its forms, with kana, and Korean. They are large, and are opened only for a text that needs them. */
export const EAST_ASIAN_FAMILIES: readonly Family[] = [
  { name: 'Noto Sans SC', ...NOTO },
  { name: 'Noto Sans KR', ...NOTO },
];

/** What draws a character that a brand's fonts lack, in the order in which they are tried. */
export const FALLBACK_FAMILIES: readonly Family[] = [FAMILIES.inter, ...EAST_ASIAN_FAMILIES];
