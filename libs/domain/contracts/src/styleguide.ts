import { z } from 'zod';
import { LINK_KEYS } from './firm-details';
import { ATTRIBUTES, COLOR_KEYS, LOGO_LAYOUTS, STYLES } from './vocabulary';

export const hexSchema = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour written as #rrggbb');

/** `url` is fetched with the session cookie; `file` is the name to save it under. */
export const fileLinkSchema = z.object({ url: z.string(), file: z.string() });
export type FileLink = z.infer<typeof fileLinkSchema>;

const size = { width: z.number(), height: z.number() };

const share = z.number().min(0).max(1);
export const regionSchema = z.object({ left: share, top: share, width: share, height: share });

/** An uploaded picture as the server read it. `colors` are its flat colours, most used first. */
export const uploadedImageSchema = fileLinkSchema.extend({
  ...size,
  original: fileLinkSchema,
  colors: z.array(hexSchema),
  /** The ground on which it is visible: `dark` for a white logo on transparency. */
  ground: z.enum(['light', 'dark']),
  /** The colours in which its ink meets transparency. Unset, it may cover its whole box. */
  edgeColors: z.array(hexSchema).optional(),
  /** The part of a logo that stands for it in icons. */
  mark: regionSchema.optional(),
});
export type UploadedImage = z.infer<typeof uploadedImageSchema>;

/** `website` is as the firm would print it, and `websiteUrl` a working link. Lines are separated by `\n`. */
const aboutSchema = z.object({
  firm_name: z.string(),
  address: z.string(),
  website: z.string(),
  websiteUrl: z.string(),
  phone: z.string(),
});
export type About = z.infer<typeof aboutSchema>;

/** `value` is as typed, and `url` a working https link. */
const socialLinkSchema = z.object({ key: z.string(), value: z.string(), url: z.string() });
export type SocialLink = z.infer<typeof socialLinkSchema>;

/** `name` may be empty. The first office's address and phone are also those of `about`. */
export const officeSchema = z.object({ id: z.string(), name: z.string(), address: z.string(), phone: z.string() });
export type Office = z.infer<typeof officeSchema>;

/** Working https links. */
export const linksSchema = z.partialRecord(z.enum(LINK_KEYS), z.string());
export type Links = z.infer<typeof linksSchema>;

const phoneSchema = z.object({ label: z.string(), number: z.string() });
export type Phone = z.infer<typeof phoneSchema>;

export const personSchema = z.object({
  /** Never changes. Letters, digits, hyphens and underscores. */
  id: z.string(),
  name: z.string(),
  title: z.string(),
  designations: z.string(),
  email: z.string(),
  phone: z.string(),
  /** Such as “Direct”. */
  phone_label: z.string().optional(),
  /** Their phones besides `phone`. */
  phones: z.array(phoneSchema).optional(),
  /** Left out for those who work at the first office. */
  office_id: z.string().optional(),
  address: z.string(),
  socials: z.array(socialLinkSchema),
  /** The firm's raw notes. Finished bios are part of the messaging. */
  bio: z.string(),
  image: fileLinkSchema.nullable(),
});
export type Person = z.infer<typeof personSchema>;

const logoFiles = { svg: fileLinkSchema.nullable(), png: fileLinkSchema, jpg: fileLinkSchema, ...size };

const logoVariantSchema = z.object({
  arrangement: z.enum(['horizontal', 'stacked', 'mark']),
  coloring: z.enum(['color', 'reversed', 'black', 'white']),
  ...logoFiles,
});
export type LogoVariant = z.infer<typeof logoVariantSchema>;

/** The top-level files are the logo's main arrangement in full colour. An uploaded logo has no variants. */
const logoSchema = z.object({
  label: z.string(),
  layout: z.enum([...LOGO_LAYOUTS, 'uploaded']),
  construction: z.string(),
  symbol: z.string().nullable(),
  /** The ground on which the top-level files are visible. */
  ground: z.enum(['light', 'dark']),
  ...logoFiles,
  variants: z.array(logoVariantSchema),
  /** An uploaded logo's file, exactly as it was supplied. */
  original: fileLinkSchema.optional(),
  /** The brand's grounds on which all of a transparent uploaded logo shows, so that it needs no plate. */
  bareOn: z.array(z.enum(['white', 'paper', 'primary', 'ink'])).optional(),
  /** The part of an uploaded logo that stands for it in icons. */
  mark: regionSchema.optional(),
});
export type Logo = z.infer<typeof logoSchema>;

export const colorsSchema = z.record(z.enum(COLOR_KEYS), hexSchema);
export type Colors = z.infer<typeof colorsSchema>;

const swatchSchema = z.object({
  key: z.enum(COLOR_KEYS),
  name: z.string(),
  role: z.string(),
  hex: hexSchema,
  /** Text in this colour passes WCAG AA on `hex`. */
  onColor: hexSchema,
  /** The nearest colour to `hex` that passes WCAG AA as text on white and on the palette's paper. */
  textSafe: hexSchema,
  /** The nearest colour to `hex` that passes WCAG AA as text on the primary colour. */
  textOnPrimary: hexSchema,
  /** Lightest first. */
  tints: z.array(hexSchema),
});
export type Swatch = z.infer<typeof swatchSchema>;

/** `paper` is the light ground and `ink` the body text on it. */
export const paletteSchema = z.object({ swatches: z.array(swatchSchema), paper: hexSchema, ink: hexSchema });
export type Palette = z.infer<typeof paletteSchema>;

const fontSchema = z.object({
  family: z.string(),
  category: z.enum(['serif', 'sans-serif']),
  weight: z.number(),
  faces: z.array(fileLinkSchema.extend({ weight: z.number(), style: z.enum(['normal', 'italic']) })),
});
export type Font = z.infer<typeof fontSchema>;

export const fontsSchema = z.object({
  set: z.enum(['set_1', 'set_2', 'set_3']),
  pairing: z.string(),
  heading: fontSchema,
  body: fontSchema,
  /** Largest first. Sizes are CSS pixels, and tracking is in em. */
  scale: z.array(
    z.object({
      name: z.string(),
      font: z.enum(['heading', 'body']),
      size: z.number(),
      lineHeight: z.number(),
      weight: z.number(),
      tracking: z.number(),
    }),
  ),
});
export type Fonts = z.infer<typeof fontsSchema>;

export const imageSchema = fileLinkSchema.extend({
  kind: z.enum(['artwork', 'upload', 'photo']),
  alt: z.string(),
  ...size,
  /** Set for a photograph from an outside library, which may be linked but not redistributed. */
  credit: z.object({ name: z.string(), url: z.string(), source: z.string() }).nullable(),
});
export type BrandImage = z.infer<typeof imageSchema>;

const iconSchema = fileLinkSchema.extend({ key: z.string(), label: z.string() });
export type BrandIcon = z.infer<typeof iconSchema>;

/** `link` is one seamless tile, as SVG. */
const patternSchema = z.object({
  key: z.number(),
  name: z.string(),
  link: z.string(),
  file: z.string(),
  ground: z.enum(['light', 'dark']),
  ...size,
});
export type Pattern = z.infer<typeof patternSchema>;

const buttonColors = z.object({ background: hexSchema.nullable(), text: hexSchema, border: hexSchema });

const buttonStyleSchema = z.object({
  name: z.string(),
  radius: z.number(),
  uppercase: z.boolean(),
  tracking: z.number(),
  weight: z.number(),
  primary: buttonColors,
  secondary: buttonColors,
});
export type ButtonStyle = z.infer<typeof buttonStyleSchema>;

/** A brand's whole look, resolved: nothing in it is computed again when it is shown or rendered. */
export const styleguideSchema = z.object({
  attribute: z.enum(ATTRIBUTES),
  style: z.enum(STYLES),
  /** One sentence on which answers led to this look. */
  rationale: z.string(),
  about: aboutSchema,
  /** Left out while the firm has one office with no name. `officesOf` gives the list in either case. */
  offices: z.array(officeSchema).optional(),
  links: linksSchema.optional(),
  nameParts: z.object({ core: z.string(), descriptor: z.string() }),
  people: z.array(personSchema),
  socials: z.array(socialLinkSchema),
  /** The first is the recommended logo. */
  logos: z.array(logoSchema),
  logoLayout: z.enum(LOGO_LAYOUTS),
  disclosure: z.string(),
  oneToMany: z.boolean(),
  colors: colorsSchema,
  palette: paletteSchema,
  paletteName: z.string(),
  fonts: fontsSchema,
  images: z.array(imageSchema),
  photographyBrief: z.string(),
  icons: z.array(iconSchema),
  buttonStyle: buttonStyleSchema,
  patterns: z.array(patternSchema),
});
export type Styleguide = z.infer<typeof styleguideSchema>;

/** What makes two firms' brands look alike. A supplied logo has the construction `uploaded`. */
export interface Combination {
  construction: string;
  symbol: string | null;
  typeface: string;
  colors: Colors;
}

export function combinationOf({
  logos: [logo],
  fonts,
  colors,
}: Pick<Styleguide, 'logos' | 'fonts' | 'colors'>): Combination {
  const { construction = 'uploaded', symbol = null } = logo ?? {};
  return { construction, symbol, typeface: fonts.heading.family, colors };
}
