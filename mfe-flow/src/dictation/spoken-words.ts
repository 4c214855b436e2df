import { diffIndices } from 'node-diff3';
import { movedOffset } from '../autosave/merging';

/** Where dictation stands in an answer. Words go in while they are still being heard, so that nothing said is lost. */
export interface Spoken {
  /** The answer as dictation last left it. */
  text: string;
  /** The provisional words in it, with the spaces that were added for them. */
  start: number;
  end: number;
  /** The phrase so far, as last heard. Empty between phrases. */
  heard: string;
  /** The first words of the phrase that the user has since edited, which are now theirs. */
  edited: string;
}

export const NOTHING_SPOKEN: Spoken = { text: '', start: 0, end: 0, heard: '', edited: '' };

const split = (phrase: string): string[] => phrase.match(/\S+/g) ?? [];
const bare = (word: string): string => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The words of a phrase beyond an earlier hearing of it, in which any word may have been heard otherwise. */
function wordsAfter(earlier: string, phrase: string): string {
  const [before, words] = [split(earlier), split(phrase)];
  const last = diffIndices(before.map(bare), words.map(bare)).at(-1);
  if (!last || last.buffer1[0] + last.buffer1[1] < before.length) return '';
  return words.slice(last.buffer2[0] + last.buffer1[1]).join(' ');
}

/** Follows the provisional words through whatever has been typed since. */
function follow(spoken: Spoken, text: string): Spoken {
  if (text === spoken.text) return spoken;
  const shown = spoken.text.slice(spoken.start, spoken.end);
  const moved = movedOffset(spoken.text, text, spoken.end);
  // Letters that were added to the last word belong to it.
  const end = moved + (/\S$/.test(shown) ? (/^[\p{L}\p{N}’']*/u.exec(text.slice(moved))?.[0].length ?? 0) : 0);
  return text.slice(0, end).endsWith(shown)
    ? { ...spoken, text, start: end - shown.length, end }
    : { ...spoken, text, start: end, end, edited: spoken.heard };
}

/**
 * Puts the phrase as it is now heard in place of its last hearing. A new phrase goes to the caret or, once the
 * field has gone, after the last one.
 */
export function withSpokenWords(spoken: Spoken, text: string, caret: number | undefined, phrase: string): Spoken {
  const place = caret ?? (spoken.text ? movedOffset(spoken.text, text, spoken.end) : text.length);
  const { start, end, edited } = spoken.heard ? follow(spoken, text) : { start: place, end: place, edited: '' };
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const words = wordsAfter(edited, phrase);
  const spaced = words && (/[^\s(“]$/.test(before) ? ' ' : '') + words + (/^[^\s.,;:!?)”]/.test(after) ? ' ' : '');
  return { text: before + spaced + after, start, end: start + spaced.length, heard: phrase, edited };
}
