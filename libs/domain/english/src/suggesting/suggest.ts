import type { Suggestion } from '@brandwright/contracts';
import { capitalize } from '../words';
import { grammarFaults, sentenceOpenings } from './grammar-faults';
import { phraseFaults, wordFaults } from './word-faults';

const MOST_SUGGESTIONS = 300;
const ADDRESS = /(?<!\S)\S*(?:\w@\w|:\/\/|\w\.(?:com|org|net|gov|edu|io|example)\b)\S*|(?<!\S)[@#]\w+/g;
/** Half a word at each side of a PDF's line end. The reader of answers joins them. */
const BROKEN_WORD = /(?<!\p{L})\p{L}+-\s+\p{Ll}+/gu;
const NAME_WORD = /\p{L}[\p{L}\p{M}]*/gu;

/** Marks the characters of addresses, of broken words, and of the names as they were given. */
function untouchable(text: string, names: readonly string[]): boolean[] {
  const marks = Array<boolean>(text.length).fill(false);
  for (const { 0: found, index } of [...text.matchAll(ADDRESS), ...text.matchAll(BROKEN_WORD)])
    marks.fill(true, index, index + found.length);
  const isLetter = (at: number): boolean => /\p{L}/u.test(text.charAt(at));
  for (const name of new Set(names)) {
    for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length))
      if (!isLetter(at - 1) && !isLetter(at + name.length)) marks.fill(true, at, at + name.length);
  }
  return marks;
}

function missingCapitals(text: string, openings: ReadonlyMap<number, boolean>): Suggestion[] {
  return [...openings].flatMap(([start, certain]) => {
    const [word] = /^\p{Ll}[\p{Ll}’]*(?![\p{L}\d])/u.exec(text.slice(start, start + 40)) ?? [];
    const message = 'A sentence begins with a capital.';
    return word
      ? { start, end: start + word.length, replacements: [capitalize(word)], kind: 'capital', message, certain }
      : [];
  });
}

/**
 * What a proofreader would mark in a text, in order and with no overlap. Nothing is offered for a term of the trade, or
 * for one of `names`, which are the firm's own and its people's.
 */
export function suggest(typed: string, names: readonly string[] = []): Suggestion[] {
  const curl = (words: string): string => words.replaceAll("'", '’');
  const text = curl(typed);
  const wholeNames = names.map((name) => curl(name).trim()).filter(Boolean);
  const nameWords = wholeNames.flatMap((name) => name.match(NAME_WORD) ?? []).filter((word) => word.length > 1);
  // Alone, the "and" or "of" of a name is an everyday word.
  const taken = untouchable(text, [
    ...wholeNames,
    ...nameWords.filter((word) => !/^(?:an|and|of|the|for)$/i.test(word)),
  ]);
  const openings = sentenceOpenings(text);

  const faults = [
    ...grammarFaults(text, openings),
    ...phraseFaults(text),
    ...wordFaults(text, nameWords),
    ...missingCapitals(text, openings),
  ].filter(({ start, end }) => {
    if (taken.slice(start, end).includes(true)) return false;
    taken.fill(true, start, end);
    return true;
  });

  return faults
    .toSorted((first, second) => first.start - second.start)
    .slice(0, MOST_SUGGESTIONS)
    .map((fault) => ({
      ...fault,
      replacements: fault.replacements
        .map((words) => (openings.get(fault.start) ? capitalize(words) : words))
        .map((words) => (typed.includes("'") ? words.replaceAll('’', "'") : words)),
    }));
}
