/** A part of a picture, in shares of its width and its height. */
export interface Region {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const WHOLE: Region = { left: 0, top: 0, width: 1, height: 1 };

/** The region in whole pixels: at least one, and all inside the picture. */
export function inPixels(region: Region, size: { width: number; height: number }): Region {
  const span = (start: number, length: number, pixels: number): [number, number] => {
    const first = Math.min(pixels - 1, Math.round(start * pixels));
    return [first, Math.max(1, Math.min(pixels, Math.round((start + length) * pixels)) - first)];
  };
  const [left, width] = span(region.left, region.width, size.width);
  const [top, height] = span(region.top, region.height, size.height);
  return { left, top, width, height };
}
