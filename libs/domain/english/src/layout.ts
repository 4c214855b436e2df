import { cleanText } from '@brandwright/contracts';
import { isWord } from './dictionary';

/** A paragraph, an item of a list or a heading, on one line. */
export interface Line {
  text: string;
  role: 'prose' | 'item' | 'heading';
}

// Word's bullets are private characters, and its second level is the letter o.
const BULLET =
  /^(?:[•·▪■□●○◦‣⁃►➢➤✓✔§¨»›\u2700-\u27bf\u25a0-\u25ff\p{Co}]+ ?|\d{1,2}\.\d{1,2} (?=\p{Lu})|\(?[a-h]\) |[-–—*>+] ?(?=[^\d\s])|[-–—*] |o (?=\p{Lu})|\(?\d{1,2}[.)] |0\d (?=\p{Lu}))/u;
const INNER_BULLET = / ?[•▪■●◦►➢➤✓✔\p{Co}] ?/gu;
const ENDS_A_SENTENCE = /[.!?:][”"’')*]?$/;
const OPENS_A_SENTENCE = /^(?:We|Our|The|You|Your|They|An?|Each|Every|All|No|Please|This|Page)\b/;
const CANNOT_END = /(?:,|\b(?:a|an|and|as|at|by|for|from|his|in|its|my|of|or|our|the|their|to|who|your))$/;
const WIDTHS = { least: 24, most: 130 };

/** "retire-" and "ment" are one word, whereas "long-" and "term" keep their hyphen. */
function rejoin(start: string, end: string): string {
  const whole = start + end;
  const isCompound = !isWord(whole) && isWord(start) && isWord(end) && start.length > 2 && end.length > 2;
  return isCompound || /^\p{Lu}/u.test(end) ? `${start}-${end}` : whole;
}

function isHeading(line: string): boolean {
  return (
    !/\p{Ll}/u.test(line) &&
    /\p{Lu}{3}/u.test(line) &&
    /^[\p{L} &’'?:]{7,45}$/u.test(line) &&
    /[ :]|\p{L}{7}/u.test(line)
  );
}

/** A page's lines are cut at one width and mostly in mid-sentence. Lines that a person typed are neither. */
function wrappingWidth(lines: string[]): number | undefined {
  const width = Math.max(...lines.map(({ length }) => length));
  const isCut = (line: string, index: number): boolean =>
    /^\p{Ll}/u.test(lines[index + 1] ?? '') &&
    !BULLET.test(lines[index + 1] ?? '') &&
    (/\p{L}-$/u.test(line) ||
      CANNOT_END.test(line) ||
      (line.length > width * 0.7 && /^\P{L}*\p{Lu}/u.test(lines[0] ?? '')));
  return width >= WIDTHS.least && width <= WIDTHS.most && lines.some(isCut) ? width : undefined;
}

/** A typed or pasted text's paragraphs and items, without the line ends, hyphens and bullets of its layout. */
export function readLines(typed: string): Line[] {
  const rows = cleanText(typed).split('\n');
  const width = wrappingWidth(rows);
  const lines: Line[] = [];
  rows.forEach((row, index) => {
    const [last, above = ''] = [lines.at(-1), rows[index - 1]];
    const isItem = BULLET.test(row);
    const broken = /(\p{L}+)-$/u.exec(above)?.[1];
    const wasFull = width !== undefined && above.length + (row.split(' ')[0]?.length ?? 0) > width * 0.8;
    const goesOn =
      CANNOT_END.test(above) ||
      (width !== undefined && /^\p{Ll}/u.test(row)) ||
      (wasFull && !ENDS_A_SENTENCE.test(above) && !OPENS_A_SENTENCE.test(row)) ||
      (width !== undefined && /[“(][^”)]*$/.test(last?.text ?? ''));
    if (!row) return;
    if (last && broken && /^\p{L}/u.test(row)) {
      last.text = last.text.slice(0, -broken.length - 1) + row.replace(/^\p{L}+/u, (end) => rejoin(broken, end));
    } else if (last && above && last.role !== 'heading' && !isItem && !isHeading(row) && goesOn) {
      last.text += ` ${row}`;
    } else {
      const hasBody = rows.some((other) => /\p{Ll}/u.test(other));
      lines.push({
        text: row.replace(BULLET, ''),
        role: isItem ? 'item' : hasBody && isHeading(row) ? 'heading' : 'prose',
      });
    }
  });
  return lines.flatMap(({ text, role }): Line[] => {
    // Some readers of PDF turn the line end into a space.
    const mended = text.replace(
      /(\p{L}{2,})- (?!(?:and|or|to)\b)(\p{Ll}{2,})/gu,
      (found, start: string, end: string) => (isWord(start + end) ? start + end : found),
    );
    const parts = mended.split(INNER_BULLET).filter(Boolean);
    return parts.map((part) => ({ text: part, role: parts.length > 1 ? 'item' : role }));
  });
}
