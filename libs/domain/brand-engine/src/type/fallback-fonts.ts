import { readFile } from 'node:fs/promises';
import { FALLBACK_WEIGHTS, FONT_BLOCK_SIZE } from '@brandwright/contracts';
import { best, times } from '../lists';
import { draws, fallbackFor } from './coverage';
import { facePath, familyFilePath } from './face-files';
import { EAST_ASIAN_FAMILIES, FALLBACK_FAMILIES, type Face } from './families';

/** One weight of a fallback family, cut down to the characters that a brand needs of it. */
export interface FallbackFace {
  family: string;
  weight: number;
  letters: string[];
  content: Buffer;
  licensePath: string;
}

async function cut(face: Face, characters: string[]): Promise<Buffer> {
  const { default: subsetFont } = await import('subset-font');
  return subsetFont(await readFile(facePath(face)), characters.join(''), { noLayoutClosure: true });
}

/** The faces that draw these letters: kilobytes, where a whole one has up to ten megabytes. */
export async function cutFallbackFaces(wanted: string[]): Promise<FallbackFace[]> {
  const faces: FallbackFace[] = [];
  for (const family of FALLBACK_FAMILIES) {
    const letters = wanted.filter((letter) => fallbackFor(letter) === family);
    if (letters.length === 0) continue;
    const licensePath = familyFilePath(family, 'LICENSE_FONT');
    for (const weight of FALLBACK_WEIGHTS) {
      const content = await cut({ family, weight }, letters);
      faces.push({ family: family.name, weight, letters, content, licensePath });
    }
  }
  return faces;
}

/** One of `FONT_BLOCKS` as a font, from the family that has the most of it. */
export function cutFontBlock({ block, weight }: { block: number; weight: Face['weight'] }): Promise<Buffer> {
  const characters = times(FONT_BLOCK_SIZE, (index) => String.fromCodePoint(block * FONT_BLOCK_SIZE + index));
  const family = best(EAST_ASIAN_FAMILIES, (each) => {
    return characters.filter((character) => draws({ family: each, weight: 400 }, character)).length;
  });
  return cut({ family, weight }, characters);
}
