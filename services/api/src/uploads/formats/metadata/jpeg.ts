const END = 0xd9;
const COMMENT = 0xfe;
const EXIF = 'Exif\0\0';

/** The application segments that a decoder needs, by marker and first letters. Adobe's says how CMYK is stored. */
const NEEDED: Partial<Record<number, string>> = { 0xe0: 'JFIF\0', 0xe2: 'ICC_PROFILE\0', 0xee: 'Adobe' };

/** Within the picture's data, 0xFF is followed by zero, by padding or by a restart marker. */
function findMarker(file: Buffer, from: number): number {
  for (let at = file.indexOf(0xff, from); at >= 0; at = file.indexOf(0xff, at + 1)) {
    const marker = file[at + 1] ?? 0;
    if (marker > 1 && marker !== 0xff && (marker < 0xd0 || marker > 0xd8)) return at;
  }
  return file.length;
}

function keptOf(segment: Buffer, exif: Buffer): Buffer[] {
  const marker = segment.readUInt8(1);
  const startsWith = (name: string): boolean => segment.toString('latin1', 4, 4 + name.length) === name;
  if (marker === 0xe1 && startsWith(EXIF)) {
    return [Buffer.of(0xff, marker, 0, 2 + EXIF.length + exif.length), Buffer.from(EXIF), exif];
  }
  const isAside = marker === COMMENT || marker >> 4 === 0xe;
  const name = NEEDED[marker];
  return !isAside || (name && startsWith(name)) ? [segment] : [];
}

/** It stops at the picture's end: a phone appends previews and video, each with metadata of its own. */
export function stripJpeg(file: Buffer, exif: Buffer): Buffer {
  const kept: Buffer[] = [];
  for (let from = 0; from < file.length;) {
    const at = findMarker(file, from);
    if (file[at + 1] === END || at + 4 > file.length) return Buffer.concat([...kept, file.subarray(from, at + 2)]);
    const end = at + 2 + file.readUInt16BE(at + 2);
    kept.push(file.subarray(from, at), ...keptOf(file.subarray(at, Math.max(end, at + 2)), exif));
    from = end;
  }
  return Buffer.concat(kept);
}
