import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import ase from 'ase-utils';
import { colorValues } from '../color-values';
import { markThumbnail, pageThumbnail, patternThumbnail, rasterize } from '../pictures/compose';
import { ICON_PIXELS } from '../pictures/pictures';
import type { Producer } from '../producer';
import { toJson } from '../text';

const SHEET = { width: 1440, height: 960 };
const PICTURE = { width: 1200, height: 900 };

export const palette: Producer<'palette'> = ({ brand, typesetter }) => {
  const { swatches: all, paper, ink } = brand.palette;
  return {
    ...rasterize(() => typesetter.svg('swatch-sheet.typ'), SHEET, 'png'),
    json: toJson({ name: brand.paletteName, colors: all.map(colorValues), paper, ink }),
  };
};

export const swatches: Producer<'swatches'> = ({ brand }, { model }) => ({
  ase: ase.encode({
    colors: brand.palette.swatches.map(colorValues).map(({ name, rgb, cmyk }) => {
      const color = model === 'RGB' ? rgb.map((value) => value / 255) : cmyk.map((value) => value / 100);
      return { name, model, color, type: 'global' };
    }),
  }),
});

export const picture: Producer<'picture'> = async ({ pictures }, { url, format, withJpg }) => {
  const { content } = await pictures.read(url);
  const drawn = withJpg ? rasterize(content, PICTURE, 'jpg') : { thumbnail: () => pageThumbnail(content) };
  return { [format]: content, ...drawn };
};

export const pattern: Producer<'pattern'> = async ({ pictures }, { url, side }) => {
  const tile = await pictures.read(url);
  const png = async (): Promise<Buffer> => (await pictures.raster(url, side)).content;
  return { svg: tile.content, png, thumbnail: () => patternThumbnail(tile) };
};

export const icon: Producer<'icon'> = async ({ pictures }, { url, ground }) => {
  const drawing = await pictures.read(url);
  const png = async (): Promise<Buffer> => (await pictures.raster(url, ICON_PIXELS)).content;
  return { svg: drawing.content, png, thumbnail: () => markThumbnail(drawing, ground, 100) };
};

export const iconLicense: Producer<'iconLicense'> = () => {
  const flag = createRequire(import.meta.url).resolve('@phosphor-icons/core/assets/regular/flag.svg');
  return { txt: () => readFile(join(flag, '../../../LICENSE')) };
};

export const uploadThumbnail: Producer<'uploadThumbnail'> = ({ pictures }, { url, ground }) => ({
  thumbnail: async () => pageThumbnail(await pictures.bytes(url), ground),
});
