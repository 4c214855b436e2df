import { hash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { MissingFile } from '@brandwright/contracts';
import type { KitFile } from '../kit';
import { make } from '../made';
import type { Output } from '../producer';
import { assetType, CONTENT_TYPES } from './formats';

/** Puts a kit's files on disk as they are made. */
export class KitWriter {
  readonly #ids = new Set<string>();
  readonly #folder: string;
  readonly #stem: string;

  /** `stem` leads each file's name, so that a file sent on alone still says whose it is. */
  constructor(folder: string, stem: string) {
    this.#folder = folder;
    this.#stem = stem;
  }

  /** What a file is called, whether or not it can be made. */
  name(folder: string, output: Output): MissingFile {
    const { name, format, label, subfolder = '' } = output;
    const { id = `${name}-${format}`, filename = `${this.#stem}-${name}.${format}` } = output;
    return { id, label, path: posix.join(folder, subfolder, filename) };
  }

  async add(folder: string, output: Omit<Output, 'thumbnail'>): Promise<KitFile> {
    const { format, replaceable = true, supporting = false } = output;
    const { id, label, path } = this.name(folder, output);
    const content = await make(output.content);
    if (this.#ids.has(id)) throw new Error(`Two files of the kit have the id ${id}.`);
    this.#ids.add(id);
    const localPath = join(this.#folder, id);
    await mkdir(this.#folder, { recursive: true });
    await writeFile(localPath, content);
    const contentType = CONTENT_TYPES[format];
    return {
      id,
      label,
      path,
      type: assetType(contentType),
      contentType,
      size: Buffer.byteLength(content),
      sha256: hash('sha256', content),
      origin: 'generated',
      replaceable,
      supporting,
      localPath,
      thumbnail: null,
    };
  }
}
