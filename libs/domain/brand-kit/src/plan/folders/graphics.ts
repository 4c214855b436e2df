import { slugOf, uniqueIn } from '../../text';
import { inFormats, written, type Folder } from '../folder';
import { formatOf } from '../formats';
import { task } from '../task';

/** Drawing a picture as pixels is the dearest step of a kit, so only the leading ones come as JPG too. */
const PICTURES_AS_JPG = 3;

export const colors: Folder = {
  path: 'colors',
  title: 'Colors',
  step: 'Mixing the colors',

  describe: () =>
    'Your palette as a swatch sheet, and as ASE swatches for Adobe and Affinity programs. CMYK values are converted ' +
    'by formula, so ask your printer for a proof.',

  *list(brand) {
    const sheet = task('palette', brand);
    yield* inFormats({ name: 'palette', label: 'Palette', task: sheet }, 'png', 'json');
    for (const [model, use] of [
      ['RGB', 'screens'],
      ['CMYK', 'print'],
    ] as const) {
      const naming = { name: `swatches-${model.toLowerCase()}`, label: `Swatches for ${use}` };
      yield { ...naming, format: 'ase', task: task('swatches', brand, { model }), thumbnail: sheet };
    }
  },
};

export const artwork: Folder = {
  path: 'artwork',
  title: 'Artwork',
  step: 'Exporting the artwork',

  describe: ({ photographs }) =>
    'The pictures of your brand, for covers, slides and posts.' +
    (photographs.length > 0
      ? ' Photographs from a photo library may not be handed on as files, so the list of photographs links to each.'
      : ''),

  *list(brand) {
    for (const [index, { url, file }] of brand.images.entries()) {
      const format = formatOf(file);
      const withJpg = format === 'svg' && index < PICTURES_AS_JPG;
      const naming = { name: `picture-${index + 1}`, label: `Picture ${index + 1}` };
      const picture = { ...naming, task: task('picture', brand, { url, format, withJpg }) };
      yield* withJpg ? inFormats(picture, format, 'jpg') : inFormats(picture, format);
    }
    const links = brand.photographs.map(
      ({ alt, name, source, url }) => `${alt}\nPhoto by ${name} on ${source}\n${url}\n`,
    );
    if (links.length === 0) return;
    yield { name: 'photographs', label: 'Links to your photographs', ...written(brand, 'txt', links.join('\n')) };
  },
};

export const patterns: Folder = {
  path: 'patterns',
  title: 'Patterns',
  step: 'Exporting the patterns',

  describe: () => 'One tile of each pattern. It repeats without a seam in every direction.',

  *list(brand) {
    const names = new Set<string>();
    for (const { link: url, name, ground, width, height } of brand.patterns) {
      const naming = { name: uniqueIn(names, `pattern-${ground}`), label: `${name}, ${ground}` };
      const side = Math.round(Math.max(width, height) * 4);
      yield* inFormats({ ...naming, task: task('pattern', brand, { url, side }) }, 'svg', 'png');
    }
  },
};

export const icons: Folder = {
  path: 'icons',
  title: 'Icons',
  step: 'Exporting the icons',

  describe: () =>
    'Icons for your services, for light backgrounds. They are adapted from Phosphor Icons, whose MIT license is ' +
    'beside them.',

  *list(brand) {
    const names = new Set<string>();
    for (const { url, key, label } of brand.icons) {
      const naming = { name: uniqueIn(names, `icon-${slugOf(key)}`), label };
      yield* inFormats({ ...naming, task: task('icon', brand, { url, ground: brand.palette.paper }) }, 'svg', 'png');
    }
    const naming = { name: 'icon-license', label: 'Icon license', filename: 'license.txt' };
    yield { ...naming, format: 'txt', task: task('iconLicense', brand), supporting: true, replaceable: false };
  },
};
