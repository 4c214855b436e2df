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

/** A brand's fonts, and as much of the fallback fonts as `text` needs, which for most brands is nothing. */
export async function loadBrandFonts({ heading, body }: Fonts, text: string): Promise<BrandFonts> {
  const families = [heading, body].map(readFaces);
  const coverages = families.map(coverage);
  const isOwn = (letter: string): boolean => coverages.some((covers) => covers(letter));
  const lacking = new Set<string>();
  const note = (letter: string): boolean => {
    if (isOwn(letter)) return true;
    lacking.add(letter);
    return fallbackFor(letter) !== undefined;
  };
  toPrintable(text, note, () => '');
  // A part of a family must not stand beside the whole of it, under one name.
  const fallbacks = (await cutFallbackFaces([...lacking])).filter(
    ({ family }) => family !== heading.family && family !== body.family,
  );
  const lent = new Set(fallbacks.flatMap(({ letters }) => letters));
  return {
    files: [...families.flat(), ...fallbacks.map(({ content }) => content)],
    fallbacks,
    canPrint: (letter) => lent.has(letter) || isOwn(letter),
  };
}

export function fallbackFamilies({ fallbacks }: BrandFonts): string[] {
  return [...new Set(fallbacks.map(({ family }) => family))];
}
