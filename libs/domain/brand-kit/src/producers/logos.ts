import sharp from 'sharp';
import { encode, markThumbnail, onPlate, toBytes } from '../pictures/compose';
import { logoPdf } from '../pictures/logo-pdf';
import type { Producer } from '../producer';

const UPLOAD_PIXELS = 1600;

export const drawnLogo: Producer<'drawnLogo'> = async ({ pictures }, { url, ground, side }) => {
  const drawing = await pictures.read(url);
  return {
    svg: drawing.content,
    png: () => toBytes(sharp(drawing.content).resize(side, side, { fit: 'inside' }), 'png'),
    jpg: () => toBytes(onPlate(drawing, ground, Math.round(side * 0.7)), 'jpg'),
    pdf: () => logoPdf(drawing),
    thumbnail: () => markThumbnail(drawing, ground),
  };
};

export const suppliedLogo: Producer<'suppliedLogo'> = ({ pictures }, { url, format, viewUrl, ground }) => ({
  [format]: () => pictures.bytes(url),
  thumbnail: async () => markThumbnail(await pictures.raster(viewUrl, UPLOAD_PIXELS), ground),
});

/** An uploaded logo is never recoloured, so on a plate that is not its ground it has a panel. */
export const logoOnPlate: Producer<'logoOnPlate'> = async ({ pictures }, { url, ground, plate }) => {
  const view = await pictures.raster(url, UPLOAD_PIXELS);
  const subject = plate === ground ? view : await encode(onPlate(view, ground), 'png');
  return {
    png: () => toBytes(onPlate(subject, plate), 'png'),
    jpg: () => toBytes(onPlate(subject, plate), 'jpg'),
    thumbnail: () => markThumbnail(subject, plate),
  };
};
