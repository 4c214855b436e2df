import type { Styleguide } from '@brandwright/contracts';
import type { Format } from './bundle/formats';
import type { Contents, KitInput } from './kit';
import type { Made } from './made';
import type { Pictures } from './pictures/pictures';
import type { Member } from './team';
import type { BrandFonts } from './typesetting/brand-fonts';
import type { Typesetter } from './typesetting/typesetter';

/** What the producers of one kit share. */
export interface KitContext extends Omit<KitInput, 'sources'> {
  pictures: Pictures;
  fonts: BrandFonts;
  typesetter: Typesetter;
  team: Member[];
  /** What has become of the files that were begun so far. */
  outcome(): Promise<Contents>;
}

/** A file that a producer made. */
export interface Output {
  /** Lower-case words and hyphens, unique in the kit but for the format. The file's id and name are made from it. */
  name: string;
  format: Format;
  /** A folder inside the producer's own. */
  subfolder?: string;
  label: string;
  content: Made<Buffer | string>;
  thumbnail?: Made<Buffer>;
  /** For a file that other code asks for by name. */
  id?: string;
  /** For a file that only works under one name, such as index.html. */
  filename?: string;
  /** False for a record of the kit itself. */
  replaceable?: boolean;
  supporting?: boolean;
}

/** What a file is called, apart from its format. */
export type Naming = Pick<Output, 'name' | 'label' | 'subfolder'>;

/** Fills one folder of the bundle. Files are yielded one by one, so that few are in memory at once. */
export interface Producer {
  folder: string;
  /** What the progress bar says meanwhile. */
  step: string;
  /** Set for a folder that speaks of the other files, and so is made after them. */
  last?: boolean;
  /** The folder's paragraph in the read-me. */
  describe(styleguide: Styleguide): string;
  produce(context: KitContext): AsyncIterable<Output> | Iterable<Output>;
}
