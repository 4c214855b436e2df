import { cleanLine, styleOf, type BrandImage, type Brief, type Colors } from '@brandwright/contracts';
import { firstAttribute } from '../recipe/leading-attributes';
import { choosePalette } from '../color/choose-palette';
import { describePalette } from '../color/describe-palette';
import { Random } from '../random';
import { DrawingStore } from '../svg/drawing-store';
import { drawPicture } from './draw-artwork';
import { planArtwork } from './plan-artwork';

export interface ImageOptions {
  amount: number;
  seed: string;
  drawingBase: string;
  /** Words for the subjects wanted, such as "water", and `dark` or `light`. */
  filter?: string;
  /** Puts the subjects closest to the answers first. */
  useSimilarity?: boolean;
  /** Unset, these two follow from the answers. */
  attribute?: string | null;
  colors?: Colors;
}

export interface Images {
  images: BrandImage[];
  drawings: Record<string, string>;
}

/**
 * Artwork in the firm's palette.
 *
 * @throws DesignError when the filter matches no subject.
 */
export function designImages(brief: Brief, options: ImageOptions): Images {
  const { amount, seed, drawingBase, filter, useSimilarity = false } = options;
  const style = styleOf(options.attribute ?? firstAttribute(brief.attributes));
  const random = new Random([seed, cleanLine(brief.about.firm_name), style].join('/'));
  const order = { tones: brief.colorTones, logo: brief.uploadedLogo, style };
  const colors = options.colors ?? choosePalette(order, random.fork('palette')).colors;
  const plans = planArtwork(brief, { style, amount, useSimilarity, filter }, random.fork('images'));
  const store = new DrawingStore(drawingBase);
  const scheme = { colors, palette: describePalette(colors) };
  return { images: plans.map((plan, place) => drawPicture(plan, place, scheme, store)), drawings: store.drawings };
}
