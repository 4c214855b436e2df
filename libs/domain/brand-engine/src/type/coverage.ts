import { inCapitals } from '@brandwright/contracts';
import { FALLBACK_FAMILIES, type Face, type Family } from './families';
import { openFace } from './open-face';

/** Emoji and joiners, which a sentence reads well without. */
const DISPENSABLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Emoji_Modifier}\p{Emoji_Presentation}\u20e3]/gu;
/** Fonts give a company's own symbols these codes, so what one of ours has there is not what was meant. */
const PRIVATE_USE = /\p{Co}/u;

/** A text's letters, each with its accents, which must come from the same font. */
export function lettersOf(text: string): string[] {
  return text.match(/.\p{M}*|\n/gu) ?? [];
}

export function draws(face: Face, letter: string): boolean {
  const font = openFace(face);
  return !PRIVATE_USE.test(letter) && [...letter].every((part) => font.hasGlyphForCodePoint(part.codePointAt(0) ?? 0));
}

/** The first fallback family that has the letter. */
export function fallbackFor(letter: string): Family | undefined {
  return FALLBACK_FAMILIES.find((family) => draws({ family, weight: 400 }, letter));
}

/** A letter as typed, and in the other case that a logo or a card may set. */
export function casesOf(letter: string): string[] {
  return [...new Set([letter, inCapitals(letter), letter.toLowerCase()])];
}

/** The characters of the text that a family cannot draw in every case. */
export function missingCharacters(family: Family, text: string): string[] {
  return [...new Set(lettersOf(text))].filter(
    (letter) => !casesOf(letter).every((each) => draws({ family, weight: 400 }, each)),
  );
}

/**
 * Cleaned text as it can be printed, in any case, with the letters that `hasGlyphs` knows. Emoji are left out, and
 * `replace` gives what stands for any other letter that has none.
 */
export function toPrintable(
  text: string,
  hasGlyphs: (letter: string) => boolean,
  replace: (letter: string) => string,
): string {
  const canPrint = (letter: string): boolean => casesOf(letter).every(hasGlyphs);
  return text.replace(DISPENSABLE, '').replace(/.\p{M}+|[^\n -~]/gu, (letter) => {
    if (canPrint(letter)) return letter;
    // A bold letter pasted from a profile has a plain equivalent.
    const plain = letter.normalize('NFKC');
    if (lettersOf(plain).every(canPrint)) return plain;
    return /\p{Extended_Pictographic}/u.test(letter) ? '' : replace(letter);
  });
}
