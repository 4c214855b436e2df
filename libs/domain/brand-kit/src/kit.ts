import type { Asset, Brief, FindingOverride, Messaging, MissingFile, Styleguide } from '@brandwright/contracts';

/** What a kit needs to know of the firm, beyond its look and its words. */
export type Practice = Pick<Brief, 'operatingModel' | 'avoidedTerms' | 'services'>;

/** A brand version, and the files that it links to. */
export interface KitInput {
  styleguide: Styleguide;
  messaging: Messaging;
  practice: Practice;
  /** Why the experts published a passage in spite of a blocking finding. */
  reasons?: FindingOverride[];
  /** For each of `sourceUrls(styleguide)`, the path of a local file with its bytes. */
  sources: Record<string, string>;
}

/** One file of a kit, wherever its bytes are kept. */
export interface ListedFile extends Omit<Asset, 'thumbnail' | 'download'> {
  contentType: string;
  sha256: string;
}

/** One rendered file of a kit. */
export interface KitFile extends ListedFile {
  localPath: string;
  /** A small WebP picture of the file, if it has a look. */
  thumbnail: Buffer | null;
}

/** What a kit holds, and what it lacks. */
export interface Contents {
  files: ListedFile[];
  missing: MissingFile[];
}

/** A kit's generated files, and those that could not be made. `faults` gives the causes, for the operator alone. */
export interface Outcome {
  files: KitFile[];
  missing: MissingFile[];
  faults: string[];
}
