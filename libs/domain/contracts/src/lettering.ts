/** The text in capitals. “µ” stays, since its capital looks like an M and would turn micro into mega. */
export function inCapitals(text: string): string {
  return text.replace(/[^µ]+/g, (run) => run.toUpperCase());
}

/** The weights in which a fallback font is used. */
export const FALLBACK_WEIGHTS = [400, 700] as const;

/** A browser fetches the fonts for Chinese, Japanese and Korean in blocks of this many code points. */
export const FONT_BLOCK_SIZE = 256;

/** The blocks on offer: Hangul letters, punctuation and kana to the last ideograph, Hangul syllables, and wide forms. */
export const FONT_BLOCKS: readonly number[] = [
  [0x11, 0x11],
  [0x30, 0x9f],
  [0xac, 0xd7],
  [0xf9, 0xfa],
  [0xff, 0xff],
].flatMap(([first = 0, last = 0]) => Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** The name under which `/v1/fonts` serves one block. */
export function fontBlockFile(block: number, weight: number): string {
  return `fallback-${weight}-${block.toString(16)}.ttf`;
}
