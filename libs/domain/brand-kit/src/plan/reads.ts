import type { KitBrand } from './kit-brand';
import type { Selected, Selection } from './selection';

const COLORS = { colors: true, palette: true } as const;
/** What templates/brand.typ needs. */
const TYPE = { ...COLORS, fonts: true, buttonStyle: true } as const;
/** What templates/look.typ needs for the logo, and then for patterns and pictures. */
const LOOK = { ...TYPE, style: true, logo: true, about: ['firm_name'] } as const;
const PATTERNED = { ...LOOK, patterns: true } as const;
const PICTURED = { ...PATTERNED, images: true } as const;

const CONTACT = ['name', 'designations', 'title', 'phone', 'email', 'address'] as const;
const CARD_FRONT = { ...PATTERNED, about: ['firm_name', 'website', 'address'], people: CONTACT } as const;
const CARD_BACK = { ...PICTURED, copy: ['tagline'], smallPrint: ['card'] } as const;
const LETTERHEAD = { ...PATTERNED, about: true, smallPrint: ['letterhead'] } as const;
const BIO_SHEET = {
  ...PICTURED,
  about: ['firm_name', 'website'],
  disclosure: true,
  copy: ['tagline', 'boilerplate', 'pillars'],
  services: true,
  people: [...CONTACT, 'image', 'socials', 'long'],
} as const;
const WHOLE = { ...PICTURED, about: true, disclosure: true, copy: true } as const;

/**
 * What each producer reads of a brand. It is handed nothing else, so its files are made again, and a firm's own
 * replacement of one is held back, exactly when something here changes. Reading more fails the type check, or the template.
 */
export const READS = {
  text: {},
  captions: { disclosure: true },
  styleGuide: {
    ...WHOLE,
    offices: true,
    links: true,
    nameParts: true,
    socials: true,
    smallPrint: true,
    people: [...CONTACT, 'image', 'initials', 'short'],
    paletteName: true,
    icons: true,
    photographs: true,
    photographyBrief: true,
  },
  drawnLogo: {},
  suppliedLogo: {},
  logoOnPlate: {},
  cardFront: CARD_FRONT,
  cardBack: CARD_BACK,
  card: { ...CARD_BACK, ...CARD_FRONT },
  letter: LETTERHEAD,
  letterhead: LETTERHEAD,
  pressLetterhead: LETTERHEAD,
  signature: {
    ...LOOK,
    about: ['firm_name', 'address', 'website', 'websiteUrl'],
    disclosure: true,
    people: [...CONTACT, 'fullName', 'socials'],
  },
  signatureLogo: { ...COLORS, logo: true },
  bioSheet: BIO_SHEET,
  deck: {
    ...WHOLE,
    copy: ['tagline', 'mission', 'boilerplate', 'valueProposition', 'pillars', 'values', 'callToAction'],
    paletteName: true,
    services: true,
    people: ['name', 'fullName', 'initials', 'title', 'image', 'short', 'long'],
  },
  website: {
    ...WHOLE,
    offices: true,
    links: true,
    copy: [
      'tagline',
      'headline',
      'subheadline',
      'callToAction',
      'mission',
      'boilerplate',
      'pillars',
      'values',
      'website',
    ],
    socials: true,
    services: true,
    practice: ['operatingModel'],
    people: ['slug', 'name', 'fullName', 'initials', 'title', 'email', 'socials', 'image', 'short', 'long'],
  },
  squareIcon: { ...COLORS, logo: true },
  favicon: { ...COLORS, logo: true },
  cover: { ...PICTURED, copy: ['tagline'] },
  videoBackground: PICTURED,
  post: { ...PICTURED, about: ['firm_name', 'website'], copy: ['callToAction'], icons: true },
  messaging: { ...PATTERNED, smallPrint: ['letterhead'], disclosure: true, messaging: true },
  packet: {
    ...TYPE,
    offices: true,
    links: true,
    about: true,
    nameParts: true,
    socials: true,
    disclosure: true,
    smallPrint: true,
    inFull: true,
    messaging: true,
    practice: true,
    reasons: true,
    checkedPeople: true,
  },
  palette: { ...TYPE, about: ['firm_name'], paletteName: true },
  swatches: { palette: true },
  picture: {},
  pattern: {},
  icon: {},
  iconLicense: {},
  font: {},
  fontLicense: {},

  // Pictures that Office files embed. Each reads no more than the files that embed it.
  letterArtwork: PATTERNED,
  deckArtwork: { ...PICTURED, services: true },

  // Thumbnails that are not drawn from their file.
  coverLikeness: { ...PICTURED, copy: ['tagline'] },
  webLikeness: { ...PICTURED, copy: ['website', 'headline', 'subheadline', 'callToAction'] },
  messagingLikeness: { ...PATTERNED, copy: ['tagline', 'headline', 'mission', 'vision', 'positioning'] },
  bioLikeness: BIO_SHEET,
  packetLikeness: { ...TYPE, about: ['firm_name'], disclosure: true },
  markThumbnail: { ...COLORS, logo: true },
  uploadThumbnail: {},
} as const satisfies Record<string, Selection<KitBrand>>;

export type ProducerName = keyof typeof READS;

/** The brand as one producer sees it. */
export type Seen<Name extends ProducerName> = Selected<KitBrand, (typeof READS)[Name]>;
