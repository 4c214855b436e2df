import type { Metadata } from 'sharp';

const SHORT = 3;
const FRACTION = 5;
const INCHES = 2;
const DIRECTORY = 8;
const ENTRY_BYTES = 12;

/** An EXIF block that says only which way is up and how large the picture prints. */
export function layoutExif({ orientation = 1, density = 72 }: Metadata): Buffer {
  const fraction = DIRECTORY + 2 + 4 * ENTRY_BYTES + 4;
  // A short value fills the first half of its four bytes, and a fraction is given by its place in the block.
  const entries = [
    [0x0112, SHORT, orientation << 16],
    [0x011a, FRACTION, fraction],
    [0x011b, FRACTION, fraction],
    [0x0128, SHORT, INCHES << 16],
  ] as const;

  const block = Buffer.alloc(fraction + 8);
  block.write('MM\0*', 'latin1');
  block.writeUInt32BE(DIRECTORY, 4);
  block.writeUInt16BE(entries.length, DIRECTORY);
  for (const [index, [tag, type, value]] of entries.entries()) {
    const at = DIRECTORY + 2 + index * ENTRY_BYTES;
    block.writeUInt16BE(tag, at);
    block.writeUInt16BE(type, at + 2);
    block.writeUInt32BE(1, at + 4);
    block.writeUInt32BE(value, at + 8);
  }
  block.writeUInt32BE(Math.min(density, 0xffff), fraction);
  block.writeUInt32BE(1, fraction + 4);
  return block;
}
