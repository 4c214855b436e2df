import type { Format } from './formats';
import type { KitBrand } from './kit-brand';
import { task, type Task } from './task';

/** A file that a folder is to hold. */
export interface Entry {
  /** Lower-case words and hyphens, unique in the kit but for the format. The file's id and name are made from it. */
  name: string;
  format: Format;
  label: string;
  /** Makes it, as its part of that format. */
  task: Task;
  /** The task whose thumbnail it has, if not its own. */
  thumbnail?: Task;
  /** A folder inside this one. */
  subfolder?: string;
  /** For a file that other code asks for by name. */
  id?: string;
  /** For a file that only works under one name, such as favicon.ico. */
  filename?: string;
  /** False for a record of the kit itself. */
  replaceable?: boolean;
  supporting?: boolean;
  /** For an archive: the folder beside it in which the kit also holds its contents. */
  unpackedIn?: string;
}

/** One folder of a kit. Listing its files renders nothing. */
export interface Folder {
  path: string;
  /** What people call it. */
  title: string;
  /** What the progress bar says meanwhile. */
  step: string;
  /** The folder's paragraph in the read-me. */
  describe(brand: KitBrand): string;
  list(brand: KitBrand): Iterable<Entry>;
}

/** What a file is called, apart from its format. */
export type Naming = Pick<Entry, 'name' | 'label' | 'subfolder'>;

/** One thing as several files, each labelled with its format. */
export function inFormats(entry: Omit<Entry, 'format'>, ...formats: Format[]): Entry[] {
  return formats.map((format) => ({ ...entry, label: `${entry.label} (${format.toUpperCase()})`, format }));
}

/** A file whose text is its whole input. */
export function written(brand: KitBrand, format: Format, text: string): Pick<Entry, 'format' | 'task'> {
  return { format, task: task('text', brand, { format, text }) };
}
