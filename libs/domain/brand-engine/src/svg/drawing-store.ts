import { createHash } from 'node:crypto';
import type { FileLink } from '@brandwright/contracts';
import type { Drawing } from './markup';

const HASH_LENGTH = 12;

/** Collects the drawings of a design under names that change whenever their content does. */
export class DrawingStore {
  readonly drawings: Record<string, string> = {};

  /** `stored` holds earlier drawings by name, for `read`. */
  constructor(
    private readonly base: string,
    private readonly stored: Record<string, string> = {},
  ) {}

  read(url = ''): string {
    const name = url.slice(this.base.length);
    const svg = this.drawings[name] ?? this.stored[name];
    if (!svg) throw new RangeError(`The drawing “${url}” is not among the stored ones.`);
    return svg;
  }

  /** Keeps the drawing and links to it. The server rasterizes it when a PNG or JPG link is followed. */
  add(label: string, { svg }: Drawing): Record<'svg' | 'png' | 'jpg', FileLink> {
    const name = `${label}-${createHash('sha256').update(svg).digest('hex').slice(0, HASH_LENGTH)}`;
    this.drawings[`${name}.svg`] = svg;
    const link = (extension: string): FileLink => ({
      url: `${this.base}${name}.${extension}`,
      file: `${label}.${extension}`,
    });
    return { svg: link('svg'), png: link('png'), jpg: link('jpg') };
  }
}
