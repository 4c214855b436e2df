import { diff3Merge, diffIndices } from 'node-diff3';

/**
 * Each with the space before it. Spaces of their own would line up any two texts, however unlike. The first is
 * given one, so that it is still the same piece once something stands before it.
 */
const wordsOf = (text: string): string[] => ` ${text}`.match(/\s*\S+|\s+/g) ?? [];
const sentencesOf = (text: string): string[] => ` ${text}`.split(/(?<=[.!?])(?=\s)|(?<=\S)(?=\r?\n)/);
const textOf = (pieces: unknown[]): string => pieces.join('').replace(/^ /, '');

/** Where both wrote on from the same words and one has got further, as two tabs with one draft do. */
function further(base: string, first: string, second: string): string | null {
  const [shorter, longer] = first.length < second.length ? [first, second] : [second, first];
  return shorter.startsWith(base) && longer.startsWith(shorter) ? longer : null;
}

/** Both sides' changes, word by word, or null when they changed the same place. */
export function mergeText(base: string, mine: string, theirs: string): string | null {
  const pieces = diff3Merge(wordsOf(mine), wordsOf(base), wordsOf(theirs)).map(({ ok, conflict }) =>
    conflict ? further(conflict.o.join(''), conflict.a.join(''), conflict.b.join('')) : ok.join(''),
  );
  return pieces.includes(null) ? null : textOf(pieces);
}

/** Both sides' changes. Sentences that both changed stand one after the other, theirs first. */
export function keepBothTexts(base: string, mine: string, theirs: string, separator: string): string {
  const pieces = diff3Merge(sentencesOf(mine), sentencesOf(base), sentencesOf(theirs)).map(({ ok, conflict }) => {
    if (!conflict) return ok.join('');
    const known = [...conflict.o, ...conflict.b].map((sentence) => sentence.trim());
    const [first, second] = [conflict.b.join(''), conflict.a.filter((own) => !known.includes(own.trim())).join('')];
    return first.trim() && second.trim() ? first.trimEnd() + separator + second.trimStart() : first + second;
  });
  return textOf(pieces);
}

function sharedLength(first: string[], second: string[]): number {
  const index = first.findIndex((character, at) => character !== second[at]);
  return index < 0 ? first.length : index;
}

/** Where a place in a text is once the text has changed. What was added exactly there comes after it. */
export function movedOffset(before: string, after: string, offset: number): number {
  const words = wordsOf(before);
  let shift = 0;
  for (const { buffer1, buffer1Content, buffer2Content } of diffIndices(words, wordsOf(after))) {
    const [was, is] = [buffer1Content.join('').split(''), buffer2Content.join('').split('')];
    const start = words.slice(0, buffer1[0]).join('').length - 1;
    if (offset <= start + sharedLength(was, is)) break;
    const toEnd = start + was.length - offset;
    if (toEnd > sharedLength(was.toReversed(), is.toReversed())) return start + shift + is.length;
    shift += is.length - was.length;
  }
  return Math.max(offset + shift, 0);
}
