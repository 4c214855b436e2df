/** Emoji, which a sentence reads well without. */
const DISPENSABLE = /[\p{Cf}\p{Variation_Selector}\p{Emoji_Modifier}\p{Emoji_Presentation}]/gu;

/** Takes cleaned text. What no font has becomes `[?]`, never an empty box, and is reported. */
export function toPrintable(
  text: string,
  canPrint: (character: string) => boolean,
  report: (character: string) => void,
): string {
  const tidy = text.replace(DISPENSABLE, '');
  return tidy.replace(/[^\n -~]/gu, (character) => {
    if (canPrint(character)) return character;
    // A non-breaking hyphen, a thin space or a ligature pasted from a PDF has a plain equivalent.
    const plain = character.normalize('NFKC').replace('\u2010', '-');
    if ([...plain].every(canPrint)) return plain;
    report(character);
    return '[?]';
  });
}
