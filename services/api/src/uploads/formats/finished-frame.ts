import sharp from 'sharp';

const SIDE = 64;
const NOTICEABLE = 24;

/** The last frame of an animation that shows the whole picture. A logo may be drawn in, and may fade out again. */
export async function findFinishedFrame(bytes: Uint8Array): Promise<number> {
  const pixels = await sharp(bytes, { animated: true, limitInputPixels: false })
    .resize(SIDE, SIDE, { fit: 'fill' })
    .ensureAlpha()
    .raw()
    .toBuffer();
  const frameBytes = SIDE * SIDE * 4;
  const inks = Array.from({ length: pixels.length / frameBytes }, (_, frame) =>
    inkOf(pixels.subarray(frame * frameBytes, (frame + 1) * frameBytes)),
  );
  const most = Math.max(...inks);
  return inks.findLastIndex((ink) => ink >= most * 0.95);
}

/** How much of a frame differs from its corner, which stands for its ground. */
function inkOf(frame: Buffer): number {
  return frame.reduce((ink, value, index) => {
    const difference = Math.abs(value - frame.readUInt8(index % 4));
    return difference > NOTICEABLE ? ink + difference : ink;
  }, 0);
}
