export interface Span {
  start: number;
  end: number;
}

/** Text as the rules read it, with the way back to what was typed. */
export interface PlainText {
  /**
   * One sentence a line, with no accents, straight quotes, and one space for any run of blanks, hyphens and emoji.
   * A dash becomes `—`.
   */
  text: string;
  /** Where a space stands for a line break or an emoji, which may or may not end a thought. */
  softBreaks: ReadonlySet<number>;
  original(span: Span): Span;
}

const PIECE = /(?<blank>(?:(?![®™©])[\s\p{Cc}\p{Pd}\p{Extended_Pictographic}•|*_])+)|(?<ascii>[!-),.-^`-{}~+]+)|[^]/gu;
const INVISIBLE = /[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu;
const DASH = /[—―]|--|\s[-–]\s/;
const HARD_BREAK = /\n[^\n]*\n|[•|\u2029]|\n\s*[-–*]\s/;
const SOFT_BREAK = /[\n\r\u2028\p{Extended_Pictographic}]/u;
const SENTENCE_GAP =
  /(?<=(?<!\b(?:[A-Z]|[Nn]o(?=\. \d)|vs|Inc|Mrs?|Ms|Dr|St|Jr|e\.g|i\.e|approx|p\.a))[.!?]["')]{0,2}) /g;

function plainCharacter(character: string): string {
  if (/[‘’‚‛ʼ´′]/.test(character)) return "'";
  if (/[“”„«»″]/.test(character)) return '"';
  return character === '™' ? character : character.normalize('NFKD').replace(INVISIBLE, '');
}

/**
 * The same text, stored at two bytes a character. V8 compiles a pattern once for each width that it meets, and stops
 * optimising at 16 MB of code. The rules fit in that once but not twice, and unoptimised they take three times as long.
 */
function widened(text: string): string {
  return `${text}—`.slice(0, -1);
}

/** Only A to Z change, so that every position stays where it was. */
export function inLowerCase({ text }: PlainText): string {
  return widened(text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()));
}

export function toPlainText(typed: string): PlainText {
  const pieces: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const softBreaks = new Set<number>();
  const write = (piece: string, start: number, end: number): void => {
    pieces.push(piece);
    for (let count = 0; count < piece.length; count++) {
      starts.push(start);
      ends.push(end);
    }
  };

  for (const { 0: piece, index, groups } of typed.matchAll(PIECE)) {
    const end = index + piece.length;
    if (groups?.ascii) {
      pieces.push(piece);
      for (let at = index; at < end; at++) {
        starts.push(at);
        ends.push(at + 1);
      }
    } else if (groups?.blank) {
      const sample = piece.slice(0, 40);
      const isSpaced = /\s$/.test(pieces.at(-1) ?? ' ');
      if (HARD_BREAK.test(sample)) write('\n', index, end);
      else if (!isSpaced) write(' ', index, end);
      if (SOFT_BREAK.test(piece)) softBreaks.add(starts.length - 1);
      if (DASH.test(sample)) write('— ', index, end);
    } else {
      const plain = plainCharacter(piece);
      if (plain !== '') write(plain, index, end);
      // An accent typed after its letter belongs to that letter.
      else if (/\p{M}/u.test(piece) && ends.length > 0) ends[ends.length - 1] = end;
    }
  }

  return {
    text: widened(pieces.join('').replace(SENTENCE_GAP, '\n')),
    softBreaks,
    original: ({ start, end }) => ({ start: starts[start] ?? typed.length, end: ends[end - 1] ?? 0 }),
  };
}
