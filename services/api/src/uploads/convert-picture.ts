import sharp from 'sharp';
import { GROUNDS } from './pixels/colors';

export interface Conversion {
  bytes: Uint8Array;
  format: 'png' | 'jpeg';
  ground: keyof typeof GROUNDS;
}

/** A checked picture in another format. JPEG has no transparency, so it gets the ground on which the picture shows. */
export function convertPicture({ bytes, format, ground }: Conversion): Promise<Uint8Array> {
  const picture = sharp(bytes);
  return (
    format === 'png' ? picture.png() : picture.flatten({ background: GROUNDS[ground] }).jpeg({ quality: 92 })
  ).toBuffer();
}
