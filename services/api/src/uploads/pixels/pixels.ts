import sharp, { type Sharp } from 'sharp';

/** Red, green, blue and alpha, row by row. */
export interface Pixels {
  data: Buffer;
  width: number;
  height: number;
}

/** A JPEG's white is never further than this from pure white. */
export const NOISE = 18;
const FAINTEST_INK = 8;

export async function toPixels(picture: Sharp): Promise<Pixels> {
  const { data, info } = await picture.toColorspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

export function fromPixels({ data, width, height }: Pixels): Sharp {
  return sharp(data, { raw: { width, height, channels: 4 } });
}

export function alphaAt({ data }: Pixels, index: number): number {
  return data[index * 4 + 3] ?? 0;
}

/** How far a pixel is from white, from 0 to 255. */
export function depthAt({ data }: Pixels, index: number): number {
  return 255 - Math.min(data[index * 4] ?? 0, data[index * 4 + 1] ?? 0, data[index * 4 + 2] ?? 0);
}

export function isPainted(pixels: Pixels, index: number): boolean {
  return alphaAt(pixels, index) > FAINTEST_INK;
}

export function isColored(pixels: Pixels, index: number): boolean {
  return isPainted(pixels, index) && depthAt(pixels, index) > NOISE;
}
