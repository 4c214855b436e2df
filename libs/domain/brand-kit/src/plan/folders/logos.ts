import { darkGround, type Logo, type LogoVariant } from '@brandwright/contracts';
import { bareGrounds, groundOf, viewUrl, WHITE } from '../../pictures/brand-pictures';
import { inFormats, type Entry, type Folder, type Naming } from '../folder';
import { formatOf } from '../formats';
import type { KitBrand } from '../kit-brand';
import { task } from '../task';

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

function drawnFiles(logo: Logo | LogoVariant, naming: Naming, brand: KitBrand): Entry[] {
  const side = PIXELS['arrangement' in logo ? logo.arrangement : 'stacked'];
  const drawn = task('drawnLogo', brand, { url: viewUrl(logo), ground: groundOf(logo, brand), side });
  return inFormats({ ...naming, task: drawn }, 'svg', 'png', 'jpg', 'pdf');
}

function* recommendedFiles(logo: Logo, brand: KitBrand): Iterable<Entry> {
  if (logo.variants.length === 0) yield* drawnFiles(logo, { name: 'logo', label: 'Logo' }, brand);
  for (const variant of logo.variants) {
    const { arrangement, coloring } = variant;
    const label = `${ARRANGEMENTS[arrangement]}, ${COLORINGS[coloring]}`;
    yield* drawnFiles(variant, { name: `logo-${arrangement}-${coloring}`, label, subfolder: arrangement }, brand);
  }
}

/** A firm's own logo: its file untouched, and on two plates. */
function* uploadedFiles(logo: Logo, { name, label, subfolder }: Naming, brand: KitBrand): Iterable<Entry> {
  const ground = groundOf(logo, brand);
  const { url, file } = logo.original ?? logo.svg ?? logo.png;
  const format = formatOf(file);
  const supplied = task('suppliedLogo', brand, { url, format, viewUrl: viewUrl(logo), ground });
  yield { name: `${name}-as-supplied`, label: `${label}, as supplied`, subfolder, format, task: supplied };
  if (logo.bareOn) {
    const clear = task('suppliedLogo', brand, { url: viewUrl(logo), format: 'png', viewUrl: viewUrl(logo), ground });
    yield { name: `${name}-transparent`, label: `${label}, transparent`, subfolder, format: 'png', task: clear };
  }
  const plates = { light: WHITE, dark: logo.ground === 'dark' ? ground : darkGround(brand) };
  for (const [shade, plate] of Object.entries(plates)) {
    const naming = { name: `${name}-on-${shade}`, label: `${label} on a ${shade} plate`, subfolder };
    const panel = bareGrounds(logo, brand).includes(plate) ? plate : ground;
    const onPlate = task('logoOnPlate', brand, { url: viewUrl(logo), ground: panel, plate });
    yield* inFormats({ ...naming, task: onPlate }, 'png', 'jpg');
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

export const logos: Folder = {
  path: 'logos',
  title: 'Logos',
  step: 'Exporting the logos',

  describe({ logo, logos: all }) {
    const others = all.length > 1 ? ' The other designs from your board are in other-options.' : '';
    return (logo.layout === 'uploaded' ? UPLOADED : DRAWN) + others;
  },

  *list(brand) {
    for (const [index, logo] of brand.logos.entries()) {
      const option = {
        name: `logo-option-${index + 1}`,
        label: `Other option: ${logo.label}`,
        subfolder: 'other-options',
      };
      if (logo.layout === 'uploaded') {
        yield* uploadedFiles(logo, index === 0 ? { name: 'logo', label: 'Your logo' } : option, brand);
      } else if (index === 0) {
        yield* recommendedFiles(logo, brand);
      } else {
        yield* drawnFiles(logo, option, brand);
      }
    }
  },
};
