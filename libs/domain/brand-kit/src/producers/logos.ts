import type { Logo, LogoVariant } from '@brandwright/contracts';
import sharp from 'sharp';
import { inFormats } from '../in-formats';
import { shared, type Made } from '../made';
import { groundOf, recommendedLogo, viewUrl } from '../pictures/brand-pictures';
import { markThumbnail, onPlate, toBytes } from '../pictures/compose';
import type { Picture } from '../pictures/pictures';
import type { KitContext, Naming, Output, Producer } from '../producer';
import { uploadedLogoFiles } from './uploaded-logo';

const PIXELS: Record<LogoVariant['arrangement'], number> = { horizontal: 2000, stacked: 1200, mark: 800 };

const ARRANGEMENTS: Record<LogoVariant['arrangement'], string> = {
  horizontal: 'Horizontal logo',
  stacked: 'Stacked logo',
  mark: 'Small mark',
};

const COLORINGS: Record<LogoVariant['coloring'], string> = {
  color: 'full color',
  reversed: 'reversed',
  black: 'black',
  white: 'white',
};

function drawnFiles(logo: Logo | LogoVariant, naming: Naming, context: KitContext): Output[] {
  const { pictures, styleguide, typesetter } = context;
  const ground = groundOf(logo, styleguide);
  const side = PIXELS['arrangement' in logo ? logo.arrangement : 'stacked'];
  const from = (convert: (drawing: Picture) => Buffer | Promise<Buffer>): Made<Buffer> =>
    shared(async () => convert(await pictures.read(viewUrl(logo))));
  const contents = {
    svg: from(({ content }) => content),
    png: from(({ content }) => toBytes(sharp(content).resize(side, side, { fit: 'inside' }), 'png')),
    jpg: from((drawing) => toBytes(onPlate(drawing, ground, Math.round(side * 0.7)), 'jpg')),
    pdf: from((drawing) => typesetter.artwork('logo.typ', typesetter.mount(drawing))),
  };
  return inFormats(
    naming,
    contents,
    from((drawing) => markThumbnail(drawing, ground)),
  );
}

function* recommendedFiles(logo: Logo, context: KitContext): Iterable<Output> {
  if (logo.variants.length === 0) yield* drawnFiles(logo, { name: 'logo', label: 'Logo' }, context);
  for (const variant of logo.variants) {
    const { arrangement, coloring } = variant;
    const label = `${ARRANGEMENTS[arrangement]}, ${COLORINGS[coloring]}`;
    yield* drawnFiles(variant, { name: `logo-${arrangement}-${coloring}`, label, subfolder: arrangement }, context);
  }
}

const DRAWN =
  'Your logo in each arrangement, in full color, reversed for dark backgrounds, black and white. Send SVG or PDF to printers ' +
  'and web designers: both are sharp at any size. PNG has a transparent background, for documents and slides. JPG has a ' +
  'solid one, for sites that take nothing else. Reversed and white files can look empty until they are placed on a ' +
  'dark background.';

const UPLOADED =
  'Your own logo as you supplied it, and as PNG and JPG on a light and a dark plate. Where it would not show ' +
  'on a plate, it stands on a panel of the other shade.';

export const logos: Producer = {
  folder: 'logos',
  step: 'Exporting the logos',

  describe(styleguide) {
    const others = styleguide.logos.length > 1 ? ' The other designs from your board are in other-options.' : '';
    return (recommendedLogo(styleguide).layout === 'uploaded' ? UPLOADED : DRAWN) + others;
  },

  async *produce(context) {
    for (const [index, logo] of context.styleguide.logos.entries()) {
      const option = {
        name: `logo-option-${index + 1}`,
        label: `Other option: ${logo.label}`,
        subfolder: 'other-options',
      };
      if (logo.layout === 'uploaded') {
        yield* uploadedLogoFiles(logo, index === 0 ? { name: 'logo', label: 'Your logo' } : option, context);
      } else if (index === 0) {
        yield* recommendedFiles(logo, context);
      } else {
        yield* drawnFiles(logo, option, context);
      }
    }
  },
};
