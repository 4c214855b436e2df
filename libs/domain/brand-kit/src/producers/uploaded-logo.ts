import { darkGround, type Logo } from '@brandwright/contracts';
import { shared } from '../made';
import { groundOf, suppliedLogoUrl, viewUrl, WHITE } from '../pictures/brand-pictures';
import { encode, markThumbnail, onPlate, toBytes } from '../pictures/compose';
import type { KitContext, Naming, Output } from '../producer';

const PIXELS = 1600;

/** A firm's own logo: its file untouched, and on two plates. It is never recoloured, so one plate has a panel. */
export async function* uploadedLogoFiles(logo: Logo, naming: Naming, context: KitContext): AsyncIterable<Output> {
  const { pictures, styleguide } = context;
  const ground = groundOf(logo, styleguide);
  const view = shared(() => pictures.raster(viewUrl(logo), PIXELS));

  const url = suppliedLogoUrl(logo);
  const isSvg = (logo.original ?? logo.svg)?.file.endsWith('.svg');
  yield {
    ...naming,
    name: `${naming.name}-as-supplied`,
    label: `${naming.label}, as supplied`,
    format: isSvg ? 'svg' : await pictures.formatOf(url),
    content: async () => (isSvg ? pictures.bytes(url) : (await pictures.read(url)).content),
    thumbnail: async () => markThumbnail(await view(), ground),
  };

  for (const [shade, plate] of Object.entries({ light: WHITE, dark: darkGround(styleguide) })) {
    const subject = plate === ground ? view : shared(async () => encode(onPlate(await view(), ground), 'png'));
    const thumbnail = shared(async () => markThumbnail(await subject(), plate));
    for (const format of ['png', 'jpg'] as const) {
      yield {
        ...naming,
        name: `${naming.name}-on-${shade}`,
        label: `${naming.label} on a ${shade} plate (${format.toUpperCase()})`,
        format,
        content: async () => toBytes(onPlate(await subject(), plate), format),
        thumbnail,
      };
    }
  }
}
