import { depthAt, NOISE, type Pixels } from './pixels';

/** How many pixels an edge is blurred over, JPEG's ringing included. */
const REACH = 3;

/** The faintest and the deepest of the pixels around one. */
function depthsNear(pixels: Pixels, index: number): [faintest: number, deepest: number] {
  const { width, height } = pixels;
  const [column, row] = [index % width, Math.floor(index / width)];
  let [faintest, deepest] = [255, 0];
  for (let y = Math.max(0, row - REACH); y <= Math.min(height - 1, row + REACH); y += 1) {
    for (let x = Math.max(0, column - REACH); x <= Math.min(width - 1, column + REACH); x += 1) {
      const depth = depthAt(pixels, y * width + x);
      if (depth < faintest) faintest = depth;
      if (depth > deepest) deepest = depth;
    }
  }
  return [faintest, deepest];
}

/**
 * Makes white transparent, inside letters too. An edge pixel is taken apart into ink and white, so that it leaves no
 * halo, and every other keeps its color. On white, the result is the picture that it was made from.
 */
export function liftGround(pixels: Pixels): Pixels {
  const data = Buffer.from(pixels.data);
  for (let index = 0; index < pixels.width * pixels.height; index += 1) {
    const depth = depthAt(pixels, index);
    if (depth <= NOISE) {
      data.writeUInt32BE(0xffffff00, index * 4);
      continue;
    }
    const [faintest, deepest] = depthsNear(pixels, index);
    if (faintest > NOISE || depth > deepest - NOISE) continue;
    const cover = depth / deepest;
    for (let channel = index * 4; channel < index * 4 + 3; channel += 1) {
      data[channel] = Math.round(255 - (255 - data.readUInt8(channel)) / cover);
    }
    data[index * 4 + 3] = Math.round(cover * 255);
  }
  return { ...pixels, data };
}
