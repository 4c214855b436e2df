import pngToIco from 'png-to-ico';
import { shared } from '../made';
import { smallMark } from '../pictures/choose-logo';
import { centered, markThumbnail, toBytes } from '../pictures/compose';
import type { KitContext, Producer } from '../producer';
import { toJson } from '../text';

/** `margin` is a share of the side. A maskable icon keeps within the circle that every launcher shows. */
const ICONS = [
  { name: 'apple-touch-icon', label: 'iPhone and iPad icon', side: 180, margin: 0.16 },
  { name: 'icon-192', label: 'App icon, 192 pixels', side: 192, margin: 0.16 },
  { name: 'icon-512', label: 'App icon, 512 pixels', side: 512, margin: 0.16 },
  { name: 'icon-maskable', label: 'Android icon', side: 512, margin: 0.22 },
];

/** The mark on its ground. The ground keeps it visible in light and dark browser tabs alike. */
export async function squareIcon(context: KitContext, side: number, margin: number): Promise<Buffer> {
  const { mark, ground } = await smallMark(context);
  return toBytes(centered(mark, { width: side, height: side }, Math.round(side * margin), ground), 'png');
}

export async function smallMarkThumbnail(context: KitContext, margin: number): Promise<Buffer> {
  const { mark, ground } = await smallMark(context);
  return markThumbnail(mark, ground, margin);
}

export async function favicon(context: KitContext): Promise<Buffer> {
  return pngToIco(await Promise.all([16, 32, 48].map((side) => squareIcon(context, side, 0.07))));
}

export const appIcons: Producer = {
  folder: 'favicons',
  step: 'Making the favicons',

  describe: () =>
    'The icons that browsers and phones show for a website. Put them all in the top folder of your site, and link ' +
    'to site.webmanifest. The website in this kit has its own already.',

  *produce(context) {
    const { about, nameParts, colors, palette } = context.styleguide;
    const thumbnail = shared(() => smallMarkThumbnail(context, 110));
    const content = (): Promise<Buffer> => favicon(context);
    yield { name: 'favicon', filename: 'favicon.ico', format: 'ico', label: 'Favicon', content, thumbnail };
    for (const { name, label, side, margin } of ICONS) {
      yield {
        name,
        filename: `${name}.png`,
        format: 'png',
        label,
        content: () => squareIcon(context, side, margin),
        thumbnail,
      };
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
    yield {
      name: 'site',
      filename: 'site.webmanifest',
      format: 'webmanifest',
      label: 'Web app manifest',
      content: manifest,
    };
  },
};
