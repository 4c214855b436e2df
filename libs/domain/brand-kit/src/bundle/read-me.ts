import { lineSchema, type MissingFile } from '@brandwright/contracts';
import type { KitBrand } from '../plan/kit-brand';
import { FOLDERS } from '../plan/plan-kit';
import { ADDED_FOLDER } from './own-files';

const MANIFEST =
  'Every other file with its size and SHA-256 hash, to show later that it is the one delivered. It marks the files ' +
  'that you replaced or added.';

const MISSING = 'These files could not be made. Choose Try Again on the kit’s page.';

function wrap(paragraph: string): string {
  return paragraph.replace(/(.{1,74})(?: |$)/gu, '  $1\n');
}

interface Gaps {
  missing: MissingFile[];
  /** The characters that the documents had to leave out. */
  unprintable: string[];
}

/** The bundle's guide to its folders, after the files that it lacks. */
export function writeReadMe(brand: KitBrand, { missing, unprintable }: Gaps): string {
  const list = missing.map(({ label, path }) => `  - ${label}: ${path}\n`).join('');
  const sections = [
    `${lineSchema(Infinity).parse(brand.about.firm_name)}\nBrand kit\n`,
    ...(list ? [`Missing from this kit\n${wrap(MISSING)}${list}`] : []),
    ...FOLDERS.map((folder) => `${folder.path}/\n${wrap(folder.describe(brand))}`),
    `${ADDED_FOLDER}/\n${wrap('Any files that you have added to the kit yourself.')}`,
    `manifest.json\n${wrap(MANIFEST)}`,
  ];
  if (unprintable.length > 0) {
    const note = `Our fonts cannot print these characters, so the documents show [?] in their place: ${unprintable.join(' ')}`;
    sections.push(`Please check\n${wrap(note)}`);
  }
  return sections.join('\n');
}
