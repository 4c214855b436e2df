const HEADER_BYTES = 12;
const FRAME_BYTES = 8;
const HAS_XMP = 0b100;

/** The chunks that hold pixels, transparency, color and frames. */
const NEEDED = ['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ICCP', 'ANIM', 'ANMF'];

export function stripWebp(file: Buffer, exif: Buffer): Buffer {
  const kept = [file.subarray(0, HEADER_BYTES)];
  const length = Math.min(file.length, FRAME_BYTES + file.readUInt32LE(4));
  for (let at = HEADER_BYTES; at + FRAME_BYTES <= length;) {
    const size = file.readUInt32LE(at + 4);
    const end = at + FRAME_BYTES + size + (size % 2);
    const type = file.toString('latin1', at, at + 4);
    if (NEEDED.includes(type)) kept.push(file.subarray(at, end));
    else if (type === 'EXIF') kept.push(Buffer.from(type), Buffer.of(exif.length, 0, 0, 0), exif);
    at = end;
  }

  const stripped = Buffer.concat(kept);
  stripped.writeUInt32LE(stripped.length - FRAME_BYTES, 4);
  const flags = HEADER_BYTES + FRAME_BYTES;
  if (stripped.toString('latin1', HEADER_BYTES, HEADER_BYTES + 4) === 'VP8X') {
    stripped.writeUInt8(stripped.readUInt8(flags) & ~HAS_XMP, flags);
  }
  return stripped;
}
