import { readFileSync } from 'node:fs';
import {
  cutFallbackFaces,
  fallbackFor,
  fontPath,
  toPrintable,
  type FallbackFace,
} from '@brandwright/brand-engine/fonts';
import type { Font, Fonts } from '@brandwright/contracts';
import { create } from 'fontkit';

export interface BrandFonts {
  files: Buffer[];
  fallbacks: FallbackFace[];
  /** Whether the heading font, the body font or a fallback has the letter. Each stands in for those before it. */
  canPrint(letter: string): boolean;
}

export function readFace(family: string, file: string): Buffer {
  const path = fontPath(file);
  if (!path) throw new Error(`Unknown font: ${family} (${file}) is not one of the shipped fonts.`);
  return readFileSync(path);
}

function readFaces({ family, faces }: Font): Buffer[] {
  return faces.map(({ file }) => readFace(family, file));
}

function coverage(files: Buffer[]): (letter: string) => boolean {
  const faces = files.map((file) => create(file));
  const has = (code: number): boolean =>
    faces.every((face) => 'hasGlyphForCodePoint' in face && face.hasGlyphForCodePoint(code));
  return (letter) => !/\p{Co}/u.test(letter) && [...letter].every((part) => has(part.codePointAt(0) ?? 0));
}

/** For a task that sets no text. */
export const NO_FONTS: BrandFonts = { files: [], fallbacks: [], canPrint: () => true };

/** A brand's two families. */
export class OwnFonts {
  readonly #names: string[];
  readonly #files: Buffer[];
  readonly #coverages: ((letter: string) => boolean)[];

  constructor({ heading, body }: Fonts) {
    const families = [heading, body].map(readFaces);
    this.#names = [heading.family, body.family];
    this.#files = families.flat();
    this.#coverages = families.map(coverage);
  }

  /** The letters of `text` that neither has, in order. For most brands there are none. */
  lettersLacking(text: string): string[] {
    const lacking = new Set<string>();
    const note = (letter: string): boolean => {
      if (this.#has(letter)) return true;
      lacking.add(letter);
      return fallbackFor(letter) !== undefined;
    };
    toPrintable(text, note, () => '');
    return [...lacking].sort();
  }

  /** Both, and as much of the fallback fonts as `letters` need. */
  async with(letters: string[]): Promise<BrandFonts> {
    // A part of a family must not stand beside the whole of it, under one name.
    const fallbacks = (await cutFallbackFaces(letters)).filter(({ family }) => !this.#names.includes(family));
    const lent = new Set(fallbacks.flatMap((face) => face.letters));
    return {
      files: [...this.#files, ...fallbacks.map(({ content }) => content)],
      fallbacks,
      canPrint: (letter) => lent.has(letter) || this.#has(letter),
    };
  }

  #has(letter: string): boolean {
    return this.#coverages.some((covers) => covers(letter));
  }
}

export function fallbackFamilies({ fallbacks }: BrandFonts): string[] {
  return [...new Set(fallbacks.map(({ family }) => family))];
}
