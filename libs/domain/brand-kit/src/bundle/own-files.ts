import { posix } from 'node:path';
import { portablePath, type MissingFile } from '@brandwright/contracts';
import type { ListedFile } from '../kit';
import { slugOf, uniqueIn } from '../text';
import { assetType } from './formats';

export const ADDED_FOLDER = 'your-files';

/** One of the firm's uploads. `extension` is read from its content, whatever `filename` claims. */
export interface OwnFile extends Pick<ListedFile, 'id' | 'contentType' | 'size' | 'sha256'> {
  origin: 'replaced' | 'added';
  filename: string;
  extension: string;
}

type Placed<Own extends OwnFile> = ListedFile & Omit<Own, 'filename' | 'extension'>;

/**
 * The generated files with the firm's own put in. A replacement of the same format keeps the path, so that links to it
 * hold. One whose file the brand no longer has, such as a departed colleague's card, is left out; one whose file
 * is only `missing` stays.
 */
export function placeOwnFiles<Generated extends ListedFile, Own extends OwnFile>(
  generated: Generated[],
  ownFiles: Own[],
  missing: MissingFile[] = [],
): (Generated | Placed<Own>)[] {
  const paths = new Set(generated.map(({ path }) => path));
  const place = ({ filename, extension, ...own }: Own, replaced?: MissingFile): Placed<Own> => {
    const title = filename.replace(/\.\w{1,5}$/, '') || filename;
    const folder = replaced ? posix.dirname(replaced.path) : ADDED_FOLDER;
    const path = replaced?.path.endsWith(`.${extension}`)
      ? replaced.path
      : uniqueIn(paths, posix.join(folder, portablePath(slugOf(title)) || 'file'), `.${extension}`);
    const label = replaced?.label.replace(/ \([A-Z]+\)$/, ` (${extension.toUpperCase()})`) ?? title;
    const facts = { label, path, type: assetType(own.contentType), replaceable: true, supporting: false };
    return { ...own, ...facts } as Placed<Own>;
  };
  return [
    ...generated.map((file) => {
      const replacement = ownFiles.find(({ id }) => id === file.id);
      return replacement ? place(replacement, file) : file;
    }),
    ...missing.flatMap((file) => ownFiles.filter(({ id }) => id === file.id).map((own) => place(own, file))),
    ...ownFiles.filter(({ origin }) => origin === 'added').map((own) => place(own)),
  ];
}
