import sharp, { type Sharp } from 'sharp';
import { make, shared, type Made } from '../made';
import { WHITE } from './brand-pictures';
import { PNG, toPicture, type Picture, type Size } from './pictures';

const THUMBNAIL: Size = { width: 480, height: 360 };
const WEBP = { quality: 80, effort: 1 };

/** Full chroma, or the edges of coloured lettering would smear. */
const JPEG = { quality: 92, chromaSubsampling: '4:4:4' } as const;

export function encode(pipeline: Sharp, format: 'png' | 'jpg'): Promise<Picture> {
  return toPicture(format === 'png' ? pipeline.png(PNG) : pipeline.jpeg(JPEG));
}

export async function toBytes(pipeline: Sharp, format: 'png' | 'jpg'): Promise<Buffer> {
  return (await encode(pipeline, format)).content;
}

/** The picture on an opaque ground, with clear space all round. `side` is the picture's longer side there. */
export function onPlate({ content, width, height }: Picture, ground: string, side = Math.max(width, height)): Sharp {
  const margin = Math.round(side * Math.max(Math.min(width, height) / Math.max(width, height) / 4, 1 / 12));
  return sharp(content)
    .resize(side, side, { fit: 'inside' })
    .flatten({ background: ground })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: ground });
}

/** The picture in the middle of `size`, with `margin` pixels around it. Without a ground, the rest is transparent. */
export function centered({ content }: Picture, size: Size, margin: number, ground?: string): Sharp {
  const background = ground ?? '#0000';
  return sharp(content)
    .resize(size.width - 2 * margin, size.height - 2 * margin, { fit: 'contain', background })
    .flatten(ground ? { background } : false)
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background });
}

/** A thumbnail of a logo or the like, with room around it. */
export function markThumbnail(picture: Picture, ground: string, margin = 72): Promise<Buffer> {
  return centered(picture, THUMBNAIL, margin, ground).webp(WEBP).toBuffer();
}

/** A thumbnail of a whole page or picture, in its own proportions. `ground` shows through where it is transparent. */
export function pageThumbnail(page: Buffer, ground = WHITE): Promise<Buffer> {
  return sharp(page)
    .resize({ ...THUMBNAIL, fit: 'inside' })
    .flatten({ background: ground })
    .webp(WEBP)
    .toBuffer();
}

/** A pattern's tile, repeated. */
export async function patternThumbnail(tile: Picture): Promise<Buffer> {
  const input = await sharp(tile.content).resize(160, 160, { fit: 'inside' }).png().toBuffer();
  const canvas = sharp({ create: { ...THUMBNAIL, channels: 3, background: WHITE } });
  return canvas
    .composite([{ input, tile: true }])
    .webp(WEBP)
    .toBuffer();
}

/** A file under its format, and its `thumbnail`. */
export type Drawn = Record<string, () => Promise<Buffer>>;

/** An opaque drawing as a picture with its thumbnail. It is drawn once for both. */
export function rasterize(drawing: Made<Buffer>, size: Size, format: 'png' | 'jpg', dotsPerInch?: number): Drawn {
  const drawn = shared(async () =>
    sharp(await make(drawing))
      .resize(size)
      .removeAlpha()
      .raw()
      .toBuffer(),
  );
  const open = async (): Promise<Sharp> => sharp(await drawn(), { raw: { ...size, channels: 3 } });
  return {
    [format]: () => open().then((pixels) => toBytes(dotsPerInch ? pixels.withDensity(dotsPerInch) : pixels, format)),
    thumbnail: () =>
      open().then((pixels) =>
        pixels
          .resize({ ...THUMBNAIL, fit: 'inside' })
          .webp(WEBP)
          .toBuffer(),
      ),
  };
}
