import { inPixels, LIMITS, WHOLE } from '@brandwright/contracts';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { findFinishedFrame } from './finished-frame';
import { stripMetadata } from './metadata/strip-metadata';
import { UnreadableFile, type FileForm, type Source } from './source';

export const PNG = { extension: 'png', contentType: 'image/png' };
export const JPEG = { extension: 'jpg', contentType: 'image/jpeg' };
export const RASTERS: Partial<Record<string, Omit<FileForm, 'bytes'>>> = {
  png: PNG,
  jpeg: JPEG,
  webp: { extension: 'webp', contentType: 'image/webp' },
};

function requirePixels({ width, height }: { width: number; height: number }): void {
  if (width * height > LIMITS.imagePixels) {
    throw new UnreadableFile(`has more than the limit of ${LIMITS.imagePixels / 1e6} million pixels`);
  }
}

export async function openRaster(supplied: FileForm, metadata: Metadata): Promise<Source> {
  requirePixels(metadata);
  const page = (metadata.pages ?? 1) > 1 ? await findFinishedFrame(supplied.bytes) : 0;
  return {
    // A camera's metadata can say where someone lives.
    original: { ...supplied, bytes: stripMetadata(supplied.bytes, metadata) },
    async draw(region, side) {
      const picture = sharp(supplied.bytes, { page, limitInputPixels: false, autoOrient: true, failOn: 'error' });
      const part = region === WHOLE ? picture : picture.extract(inPixels(region, metadata.autoOrient));
      return part.resize(side, side, { fit: 'inside', withoutEnlargement: true });
    },
  };
}

/** sharp reads AVIF, but is built without the codec of HEIC. */
async function decodeHeif(bytes: Uint8Array, metadata: Metadata): Promise<Sharp> {
  if (metadata.compression === 'av1') return sharp(bytes, { limitInputPixels: false, autoOrient: true });
  const { default: decode } = await import('heic-decode');
  const { data, width, height } = await decode({ buffer: bytes });
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** Few programs open AVIF or HEIC, so what is kept is a PNG, or for a photograph a JPEG, of the same size. */
export async function openHeif(bytes: Uint8Array, metadata: Metadata, isPhotograph: boolean): Promise<Source> {
  requirePixels(metadata);
  const picture = await decodeHeif(bytes, metadata);
  const asJpeg = isPhotograph && !metadata.hasAlpha;
  const converted = await (asJpeg ? picture.jpeg({ quality: 95 }) : picture.png()).toBuffer();
  return openRaster({ bytes: converted, ...(asJpeg ? JPEG : PNG) }, await sharp(converted).metadata());
}
