import type { Metadata } from 'sharp';
import { stripJpeg } from './jpeg';
import { layoutExif } from './layout-exif';
import { stripPng } from './png';
import { stripWebp } from './webp';

const STRIPPERS: Partial<Record<string, (file: Buffer, exif: Buffer) => Buffer>> = {
  jpeg: stripJpeg,
  png: stripPng,
  webp: stripWebp,
};

/**
 * A picture without what could say who made it or where, and with its pixels untouched. sharp can only re-encode, and
 * the small libraries for this drop a picture's orientation or the segment without which CMYK shows in wrong colors.
 */
export function stripMetadata(bytes: Uint8Array, metadata: Metadata): Uint8Array {
  return STRIPPERS[metadata.format]?.(Buffer.from(bytes), layoutExif(metadata)) ?? bytes;
}
