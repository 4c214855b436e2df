import type { Readable } from 'node:stream';

/**
 * Where files are kept. Keys are made by the server, never from a user's text. A write is whole or absent, and once it
 * has resolved it outlasts a power cut.
 */
export abstract class Storage {
  /** `place` names it in a message to the operator. */
  constructor(readonly place: string) {}

  abstract write(key: string, bytes: Uint8Array): Promise<void>;
  /** Stores a local file without holding a large one in memory. */
  abstract writeFile(key: string, path: string): Promise<void>;
  abstract has(key: string): Promise<boolean>;
  abstract read(key: string): Promise<Buffer>;
  /** Rejects before any byte flows when the file is missing. */
  abstract open(key: string): Promise<Readable>;
  /** Removing a missing file is no error. */
  abstract remove(key: string): Promise<void>;
  /** Removes what is left of writes that were cut off, and last touched before that time. */
  abstract removePartial(before: Date): Promise<void>;
  /** Every key. */
  abstract list(): AsyncIterable<string>;
}

/** Whether a read failed because there is no such file. */
export function isMissingFile(error: unknown): boolean {
  return (
    error instanceof Error &&
    (['NoSuchKey', 'NotFound'].includes(error.name) || ('code' in error && error.code === 'ENOENT'))
  );
}
