import type { UploadContent } from '@brandwright/database';
import sharp, { type Sharp } from 'sharp';
import { JPEG, PNG } from './formats/raster';
import { UnreadableFile, type FileForm } from './formats/source';
import { readColors } from './pixels/colors';
import { findInk } from './pixels/ink';
import { isPainted, toPixels } from './pixels/pixels';

export interface Shown {
  shown: FileForm;
  picture: NonNullable<UploadContent['picture']>;
}

export const BLANK = 'shows nothing: it is wholly transparent';

/** Encodes the form that is safe to show, and reads its size and colors. */
export async function describePicture(drawn: Sharp, asJpeg: boolean): Promise<Shown> {
  const encoded = asJpeg ? drawn.jpeg({ quality: 92 }) : drawn.png();
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true });
  const pixels = await toPixels(sharp(data).resize(600, 600, { fit: 'inside', kernel: 'nearest' }));
  if (!findInk(pixels, isPainted)) throw new UnreadableFile(BLANK);
  return {
    shown: { bytes: data, ...(asJpeg ? JPEG : PNG) },
    picture: { width: info.width, height: info.height, ...readColors(pixels) },
  };
}
