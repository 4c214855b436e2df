import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { inFormats } from '../in-formats';
import { shared, type Made } from '../made';
import { ownImages } from '../pictures/brand-pictures';
import { markThumbnail, pageThumbnail, patternThumbnail, rasterize } from '../pictures/compose';
import type { Pictures } from '../pictures/pictures';
import type { Producer } from '../producer';
import { slugOf, uniqueIn } from '../text';

/** Drawing a picture as pixels is the dearest step of a kit, so only the leading ones come as JPG too. */
const PICTURES_AS_JPG = 3;
const PICTURE = { width: 1200, height: 900 };
export const ICON_PIXELS = 256;

function drawingAndPng(pictures: Pictures, url: string, side: number): Record<'svg' | 'png', Made<Buffer>> {
  return {
    svg: async () => (await pictures.read(url)).content,
    png: async () => (await pictures.raster(url, side)).content,
  };
}

export const artwork: Producer = {
  folder: 'artwork',
  step: 'Exporting the artwork',

  describe: ({ images }) =>
    'The pictures of your brand, for covers, slides and posts.' +
    (images.some(({ credit }) => credit)
      ? ' Photographs from a photo library may not be handed on as files, so the list of photographs links to each.'
      : ''),

  async *produce({ styleguide, pictures }) {
    for (const [index, { url }] of ownImages(styleguide).entries()) {
      const naming = { name: `picture-${index + 1}`, label: `Picture ${index + 1}` };
      const format = await pictures.formatOf(url);
      const content = async (): Promise<Buffer> => (await pictures.read(url)).content;
      if (format === 'svg' && index < PICTURES_AS_JPG) {
        const jpg = rasterize(content, PICTURE, 'jpg');
        yield* inFormats(naming, { svg: content, jpg: jpg.content }, jpg.thumbnail);
      } else {
        yield* inFormats(naming, { [format]: content }, async () => pageThumbnail(await content()));
      }
    }
    const links = styleguide.images.flatMap(({ alt, credit }) =>
      credit ? `${alt}\nPhoto by ${credit.name} on ${credit.source}\n${credit.url}\n` : [],
    );
    if (links.length === 0) return;
    yield { name: 'photographs', format: 'txt', label: 'Links to your photographs', content: links.join('\n') };
  },
};

export const patterns: Producer = {
  folder: 'patterns',
  step: 'Exporting the patterns',

  describe: () => 'One tile of each pattern. It repeats without a seam in every direction.',

  *produce({ styleguide, pictures }) {
    const names = new Set<string>();
    for (const { link, name, ground, width, height } of styleguide.patterns) {
      const contents = drawingAndPng(pictures, link, Math.round(Math.max(width, height) * 4));
      const naming = { name: uniqueIn(names, `pattern-${ground}`), label: `${name}, ${ground}` };
      yield* inFormats(
        naming,
        contents,
        shared(async () => patternThumbnail(await pictures.read(link))),
      );
    }
  },
};

export const icons: Producer = {
  folder: 'icons',
  step: 'Exporting the icons',

  describe: () =>
    'Icons for your services, for light backgrounds. They are adapted from Phosphor Icons, whose MIT license is ' +
    'beside them.',

  *produce({ styleguide, pictures }) {
    const names = new Set<string>();
    for (const { url, key, label } of styleguide.icons) {
      const thumbnail = shared(async () => markThumbnail(await pictures.read(url), styleguide.palette.paper, 100));
      const naming = { name: uniqueIn(names, `icon-${slugOf(key)}`), label };
      yield* inFormats(naming, drawingAndPng(pictures, url, ICON_PIXELS), thumbnail);
    }
    const naming = { name: 'icon-license', label: 'Icon license', filename: 'license.txt' };
    yield { ...naming, format: 'txt', content: readIconLicense, supporting: true, replaceable: false };
  },
};

function readIconLicense(): Promise<Buffer> {
  const icon = createRequire(import.meta.url).resolve('@phosphor-icons/core/assets/regular/flag.svg');
  return readFile(join(icon, '../../../LICENSE'));
}
