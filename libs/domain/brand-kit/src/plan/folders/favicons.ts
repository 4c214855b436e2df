import { toJson } from '../../text';
import { written, type Folder } from '../folder';
import { task } from '../task';

/** A maskable icon keeps within the circle that every launcher shows. */
const ICONS = [
  { name: 'apple-touch-icon', label: 'iPhone and iPad icon', side: 180, margin: 0.16 },
  { name: 'icon-192', label: 'App icon, 192 pixels', side: 192, margin: 0.16 },
  { name: 'icon-512', label: 'App icon, 512 pixels', side: 512, margin: 0.16 },
  { name: 'icon-maskable', label: 'Android icon', side: 512, margin: 0.22 },
];

export const favicons: Folder = {
  path: 'favicons',
  title: 'Favicons',
  step: 'Making the favicons',

  describe: () =>
    'The icons that browsers and phones show for a website. Put them all in the top folder of your site, and link ' +
    'to site.webmanifest. The website in this kit has its own already.',

  *list(brand) {
    const { about, nameParts, colors, palette } = brand;
    const thumbnail = task('markThumbnail', brand, { margin: 110 });
    const favicon = task('favicon', brand);
    yield { name: 'favicon', filename: 'favicon.ico', format: 'ico', label: 'Favicon', task: favicon, thumbnail };
    for (const { name, label, ...size } of ICONS) {
      yield { name, filename: `${name}.png`, format: 'png', label, task: task('squareIcon', brand, size), thumbnail };
    }
    const manifest = toJson({
      name: about.firm_name,
      short_name: nameParts.core,
      theme_color: colors.primaryColor,
      background_color: palette.paper,
      icons: ICONS.slice(1).map(({ name, side }) => ({
        src: `${name}.png`,
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose: name === 'icon-maskable' ? 'maskable' : 'any',
      })),
    });
    const naming = { name: 'site', filename: 'site.webmanifest', label: 'Web app manifest' };
    yield { ...naming, ...written(brand, 'webmanifest', manifest) };
  },
};
