import type {
  Attribute,
  BrandImage,
  ColorKey,
  Colors,
  LogoDesign,
  LogoLayout,
  Styleguide,
  UploadedImage,
} from '@brandwright/contracts';
import type { NameParts } from '../name/split-name';

export type Part = 'logo' | 'palette' | 'fonts' | 'pattern' | 'images';

/** The least of a look that can be changed, compared or taken from another look by itself. */
export type Decision = 'logos' | ColorKey | 'pairing' | 'pattern' | 'artwork' | 'ownImages';

/** A logo that the engine draws. It keeps its own pairing, so that a change of fonts leaves it alone. */
export interface LogoPlan extends Partial<LogoDesign> {
  layout: LogoLayout;
  construction: string;
  symbol: string;
  pairing: string;
  seed: string;
  /** Set on a logo from the workshop, to tell it from others with the same symbol. */
  edition?: string;
}

export interface PicturePlan {
  family: string;
  dark: boolean;
  seed: string;
}

/** Every decision behind a board, as plain JSON. Drawing a recipe involves no further choice. */
export interface BoardRecipe {
  attribute: Attribute;
  seed: string;
  /** How often the board has been shuffled, which gives each shuffle a seed of its own. */
  shuffles: number;
  /** The answers that the palette and the logos rest on, to tell later whether they have changed. */
  basis: { tones: string[]; layout: LogoLayout; wishes: string; upload: string | null };
  name: NameParts;
  colors: Colors;
  /** The colors that the firm set itself since the palette was last shuffled. */
  exactColors: Partial<Colors>;
  /** What else somebody chose for themselves. */
  byHand: ('logos' | 'pairing' | 'ownImages')[];
  paletteName: string;
  pairing: string;
  /** The first is the recommended one. */
  logos: (LogoPlan | UploadedImage)[];
  pattern: number;
  artwork: PicturePlan[];
  /** Set where the recommended logo's symbol, while it has one, also makes a pattern and two of the pictures. */
  symbolic?: true;
  /** Uploads and photographs, which stand before the artwork. */
  ownImages: BrandImage[];
}

/** A recipe, and what it resolved to. */
export interface Look {
  recipe: BoardRecipe;
  styleguide: Styleguide;
}

/**
 * One edit of a board. `refresh` brings it up to date with changed answers, and keeps the edits that still apply.
 * `rename` takes only the firm's name from them. `photos` are images that nobody chose.
 */
export type BoardChange =
  | { kind: 'refresh' }
  | { kind: 'rename' }
  | { kind: 'shuffle'; part: Part }
  | { kind: 'color'; key: ColorKey; hex: string }
  | { kind: 'pairing'; pairing: string }
  | { kind: 'logo'; index: number }
  | { kind: 'draw-logo'; design: LogoDesign }
  | { kind: 'replace-logo'; logo: UploadedImage }
  | { kind: 'images' | 'photos'; images: BrandImage[] }
  | { kind: 'take'; from: Look; decisions: Decision[] };

export function isDrawn(logo: LogoPlan | UploadedImage): logo is LogoPlan {
  return 'construction' in logo;
}

/** What tells a logo from every other, whatever its name and colors. */
export function logoIdentity(logo: LogoPlan | UploadedImage): string {
  return isDrawn(logo) ? (logo.edition ?? `${logo.layout} ${logo.symbol} ${logo.seed}`) : logo.url;
}
