import ase from 'ase-utils';
import { colorValues, type ColorValues } from '../color-values';
import { inFormats } from '../in-formats';
import { rasterize } from '../pictures/compose';
import type { Producer } from '../producer';
import { toJson } from '../text';

const SHEET = { width: 1440, height: 960 };

function toAse(colors: ColorValues[], model: 'RGB' | 'CMYK'): Buffer {
  return ase.encode({
    colors: colors.map(({ name, rgb, cmyk }) => {
      const color = model === 'RGB' ? rgb.map((value) => value / 255) : cmyk.map((value) => value / 100);
      return { name, model, color, type: 'global' };
    }),
  });
}

export const palette: Producer = {
  folder: 'colors',
  step: 'Mixing the colors',

  describe: () =>
    'Your palette as a swatch sheet, and as ASE swatches for Adobe and Affinity programs. CMYK values are converted ' +
    'by formula, so ask your printer for a proof.',

  *produce({ styleguide, typesetter }) {
    const { swatches, paper, ink } = styleguide.palette;
    const colors = swatches.map(colorValues);
    const { content, thumbnail } = rasterize(() => typesetter.svg('swatch-sheet.typ'), SHEET, 'png');
    const json = toJson({ name: styleguide.paletteName, colors, paper, ink });
    yield* inFormats({ name: 'palette', label: 'Palette' }, { png: content, json }, thumbnail);
    yield {
      name: 'swatches-rgb',
      format: 'ase',
      label: 'Swatches for screens',
      content: toAse(colors, 'RGB'),
      thumbnail,
    };
    yield {
      name: 'swatches-cmyk',
      format: 'ase',
      label: 'Swatches for print',
      content: toAse(colors, 'CMYK'),
      thumbnail,
    };
  },
};
