import { zipSync } from 'fflate';
import type { Format } from '../bundle/formats';
import { shared } from '../made';
import { pageThumbnail } from '../pictures/compose';
import type { Producer } from '../producer';
import { buildWebsite } from '../website/build-website';

export const website: Producer = {
  folder: 'website',
  step: 'Building the website',

  describe: () =>
    'A finished website for phones and computers. Open site/index.html to see it. To publish it, upload the site ' +
    'folder, or the zip of it, to any web host. It runs no scripts and loads nothing from elsewhere.',

  async *produce(context) {
    const files = shared(() => buildWebsite(context));
    const zip = async (): Promise<Buffer> => Buffer.from(zipSync(Object.fromEntries(await files()), { level: 0 }));
    const thumbnail = shared(() => pageThumbnail(context.typesetter.piece('web-page')));
    yield { name: 'website', format: 'zip', label: 'Website', content: zip, thumbnail };
    // A site that cannot be built is reported once, as its zip.
    for (const [filename, content] of await files().catch(() => [])) {
      const [path = '', extension] = filename.split('.');
      const format = extension as Format;
      const naming = { name: `website-${path.replaceAll('/', '-')}`, label: `Website: ${filename}`, filename };
      const hasLook = ['svg', 'png', 'jpg', 'ico'].includes(format);
      // Replacing one of these would leave the zip of the site behind, so only the zip can be replaced.
      const part = { subfolder: 'site', supporting: true, replaceable: false };
      yield { ...naming, ...part, format, content, thumbnail: hasLook ? thumbnail : undefined };
    }
  },
};
