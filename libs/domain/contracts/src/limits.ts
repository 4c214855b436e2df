const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** Limits that both the browser and the server state. */
export const LIMITS = {
  bodyBytes: 2 * MEGABYTE,
  answersCharacters: 500_000,
  answersDepth: 32,
  keptRestarts: 20,
  /** For one person and brand, the tabs whose last save is remembered. */
  rememberedTabs: 50,
  nameCharacters: 200,
  detailCharacters: 20_000,
  people: 200,
  offices: 25,
  personPhones: 4,
  commentCharacters: 5000,
  proofreadCharacters: 20_000,
  proofreadNames: 500,
  sourceCharacters: 300_000,
  passwordMinimum: 10,
  passwordMaximum: 256,
  imageBytes: 15 * MEGABYTE,
  assetBytes: 50 * MEGABYTE,
  imagePixels: 64_000_000,
  favoriteLogos: 12,
  pageSize: 200,
  releaseBytes: 20 * MEGABYTE,
  releaseUnpackedBytes: 50 * MEGABYTE,
  releaseFiles: 1000,
  declaredEntries: 50,
  trialFirms: 100,
} as const;

/** A promoted release is rolled back once it has failed for this many people, in this many places, within the time. */
export const ROLLBACK_THRESHOLD = { people: 3, places: 2, minutes: 15 } as const;

/** Tracking is added in em, and a symbol's size is a factor. */
export const LOGO_TUNING = { tracking: { min: -0.02, max: 0.16 }, symbolSize: { min: 0.7, max: 1.4 } } as const;
export const SYMBOLS_A_PAGE = 12;

const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/avif,image/heic,image/svg+xml,.heic,.avif';
/** What a file picker offers. EPS is among them so that its owner is told how to convert it. */
export const PICKER_TYPES = { picture: PICTURE_TYPES, logo: `${PICTURE_TYPES},.pdf,.ai,.eps` };
