import type { Region } from '@brandwright/contracts';
import type { Sharp } from 'sharp';

export interface FileForm {
  bytes: Uint8Array;
  extension: string;
  contentType: string;
}

/** A picture in any format, opened. */
export interface Source {
  /** What is kept of the file. */
  original: FileForm;
  /** A region, upright, with `side` pixels on its longer side. Pixels are never enlarged. */
  draw(region: Region, side: number): Promise<Sharp>;
}

/** Its message completes "file: …". */
export class UnreadableFile extends Error {
  override readonly name = 'UnreadableFile';
}

export function damaged(cause: unknown): never {
  throw cause instanceof UnreadableFile ? cause : new UnreadableFile('is damaged, and cannot be read to its end');
}
