import { posix } from 'node:path';
import type { MissingFile } from '@brandwright/contracts';
import { fileStem } from '../text';
import type { Entry, Folder } from './folder';
import { compliance } from './folders/compliance';
import { designTokens } from './folders/design-tokens';
import { messaging, presentation, styleGuide, website } from './folders/documents';
import { favicons } from './folders/favicons';
import { fonts } from './folders/fonts';
import { artwork, colors, icons, patterns } from './folders/graphics';
import { logos } from './folders/logos';
import { launchPosts, socialMedia } from './folders/social';
import { bioSheets, businessCards, emailSignatures, letterhead } from './folders/stationery';
import type { KitBrand } from './kit-brand';

/** Everything in a kit, in the order in which it is listed. */
export const FOLDERS: Folder[] = [
  styleGuide,
  logos,
  businessCards,
  letterhead,
  emailSignatures,
  bioSheets,
  presentation,
  website,
  socialMedia,
  launchPosts,
  messaging,
  compliance,
  colors,
  artwork,
  patterns,
  icons,
  favicons,
  fonts,
  designTokens,
];

export type PlannedFile = Entry & MissingFile & { folder: Folder };

/** Every file that is generated for a brand, with the task that makes it. */
export function planKit(brand: KitBrand): PlannedFile[] {
  // The stem leads each name, so that a file sent on alone still says whose it is.
  const stem = fileStem(brand);
  const files = FOLDERS.flatMap((folder) =>
    [...folder.list(brand)].map((entry) => {
      const { name, format, subfolder = '', id = `${name}-${format}`, filename = `${stem}-${name}.${format}` } = entry;
      return { ...entry, id, folder, path: posix.join(folder.path, subfolder, filename) };
    }),
  );
  const ids = new Set<string>();
  for (const { id } of files) {
    if (ids.has(id)) throw new Error(`Two files of the kit have the id ${id}.`);
    ids.add(id);
  }
  return files;
}
