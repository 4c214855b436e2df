import { readFile } from 'node:fs/promises';
import { fontPath } from '@brandwright/brand-engine/font-files';
import { FALLBACK_WEIGHTS, FONT_BLOCKS, fontBlockFile } from '@brandwright/contracts';
import { Injectable } from '@nestjs/common';
import { notFound } from '../http/api-error';
import { Designer } from './design/designer';

const BLOCKS = new Map(
  FONT_BLOCKS.flatMap((block) => FALLBACK_WEIGHTS.map((weight) => [fontBlockFile(block, weight), { block, weight }])),
);

/** The fonts that a browser shows a brand in. */
@Injectable()
export class FontFiles {
  /** Anyone may ask, so each block is cut only once. All of them together have about 30 MB. */
  private readonly blocks = new Map<string, Promise<Buffer>>();

  constructor(private readonly designer: Designer) {}

  read(file: string): Promise<Buffer> {
    const path = fontPath(file);
    if (path) return readFile(path);
    const block = BLOCKS.get(file);
    if (!block) throw notFound();
    const content = this.blocks.get(file) ?? this.designer.run('cutFontBlock', block);
    this.blocks.set(file, content);
    content.catch(() => this.blocks.delete(file));
    return content;
  }
}
