import { crc32 } from 'node:zlib';

const SIGNATURE_BYTES = 8;
const FRAME_BYTES = 12;

/** The chunks that hold pixels, transparency, color and print size. */
const NEEDED = 'IHDR PLTE IDAT IEND tRNS bKGD sBIT gAMA cHRM sRGB iCCP cICP mDCV cLLI pHYs'.split(' ');

function toChunk(type: string, content: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)]);
  chunk.writeUInt32BE(content.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

export function stripPng(file: Buffer, exif: Buffer): Buffer {
  const kept = [file.subarray(0, SIGNATURE_BYTES)];
  for (let at = SIGNATURE_BYTES, type = ''; type !== 'IEND' && at + FRAME_BYTES <= file.length;) {
    const end = at + FRAME_BYTES + file.readUInt32BE(at);
    type = file.toString('latin1', at + 4, at + 8);
    if (NEEDED.includes(type)) kept.push(file.subarray(at, end));
    else if (type === 'eXIf') kept.push(toChunk(type, exif));
    at = end;
  }
  return Buffer.concat(kept);
}
