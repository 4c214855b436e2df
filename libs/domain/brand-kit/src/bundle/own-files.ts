import { posix } from 'node:path';
import { portablePath, type MissingFile } from '@brandwright/contracts';
import type { Kept } from '../kit';
import { slugOf, uniqueIn } from '../text';

export const ADDED_FOLDER = 'your-files';

/** One of the firm's uploads. `extension` is read from its content, whatever `filename` claims. */
export interface OwnFile extends Kept {
  id: string;
  origin: 'replaced' | 'added';
  contentType: string;
  filename: string;
  extension: string;
  /** For a picture: the form of it that is safe to draw, and the ground on which it shows. */
  picture: { url: string; ground: 'light' | 'dark' } | null;
}

export type PlacedFile = OwnFile & MissingFile;

/**
 * Names the firm's own files among the generated ones. A replacement of the same format keeps the path, so that links to
 * it hold. One whose file the brand no longer has, such as a departed colleague's card, is left out.
 */
export function placeOwnFiles(generated: MissingFile[], ownFiles: OwnFile[]): PlacedFile[] {
  const paths = new Set(generated.map(({ path }) => path));
  return ownFiles.flatMap((own) => {
    const { filename, extension } = own;
    const replaced = generated.find(({ id }) => id === own.id);
    if (!replaced && own.origin === 'replaced') return [];
    const title = filename.replace(/\.\w{1,5}$/, '') || filename;
    const folder = replaced ? posix.dirname(replaced.path) : ADDED_FOLDER;
    const path = replaced?.path.endsWith(`.${extension}`)
      ? replaced.path
      : uniqueIn(paths, posix.join(folder, portablePath(slugOf(title)) || 'file'), `.${extension}`);
    const label = replaced?.label.replace(/ \([A-Z]+\)$/, ` (${extension.toUpperCase()})`) ?? title;
    return { ...own, label, path };
  });
}
