export const ATTRIBUTES = ['traditional', 'elegant', 'modern', 'formal', 'playful', 'innovative'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const STYLES = ['traditional', 'modern', 'playful'] as const;
export type Style = (typeof STYLES)[number];

export const LOGO_LAYOUTS = ['emblem', 'lettermark', 'monogram', 'symbol', 'wordmark', 'logotype'] as const;
export type LogoLayout = (typeof LOGO_LAYOUTS)[number];

export const COLOR_TONES = [
  'navy',
  'blue',
  'teal',
  'green',
  'gold',
  'orange',
  'red',
  'burgundy',
  'purple',
  'charcoal',
  'earth',
] as const;
export type ColorTone = (typeof COLOR_TONES)[number];

export const COLOR_KEYS = [
  'primaryColor',
  'complementaryColor1',
  'complementaryColor2',
  'accentColor1',
  'accentColor2',
] as const;
export type ColorKey = (typeof COLOR_KEYS)[number];

export const OPERATING_MODELS = ['ria', 'broker_dealer', 'hybrid'] as const;
export type OperatingModel = (typeof OPERATING_MODELS)[number];

export const BRAND_STATUSES = ['incomplete', 'pending', 'complete'] as const;
export type BrandStatus = (typeof BRAND_STATUSES)[number];

/** What a user may do with a brand. The server says which are open to whom. */
export const BRAND_ACTS = [
  'answer',
  'design',
  'editBoard',
  'submit',
  'viewKit',
  'changeDetails',
  'changeFiles',
  'publish',
  'requestChanges',
  'chooseProvider',
] as const;
export type BrandAct = (typeof BRAND_ACTS)[number];

/** The style that an attribute belongs to. Unknown or unset gives traditional. */
export function styleOf(attribute: string | null | undefined): Style {
  if (attribute === 'innovative' || attribute === 'playful') return 'playful';
  if (attribute === 'formal' || attribute === 'modern') return 'modern';
  return 'traditional';
}

/** Where a kit stands with compliance. `self-approved`: by one of those whose kit it is. */
export const STANDINGS = ['unsent', 'waiting', 'approved', 'self-approved', 'returned'] as const;
export type Standing = (typeof STANDINGS)[number];

export function isApproved(standing: Standing): boolean {
  return standing === 'approved' || standing === 'self-approved';
}
