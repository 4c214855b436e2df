import type { Suggestion } from '@brandwright/contracts';
import { isWord } from '../dictionary';
import { SHORTHAND } from '../shorthand';
import { capitalize, isMinorWord, splitSentences, withArticle, wordCount } from '../words';
import { GRAMMAR_RULES } from './grammar-rules';

const [START, END] = ['(?<![\\w’-])', '(?![\\w’-])'];
const RULES = GRAMMAR_RULES.map(({ before, typed, after, ...rule }) => ({
  ...rule,
  // The word comes first, so that the costly look behind it is taken only where the word stands.
  pattern: new RegExp(
    `${START}(?=(?:${typed})${END})${before ? `(?<=(?:^|\\b|(?=[.!?’]))${before} ?)` : ''}(?:${typed})${END}${after ? `(?= ${after}${END})` : ''}`,
    'gi',
  ),
}));

const ARTICLE = /(?<![\p{L}\d’&./(-])(an?) (?=([\p{L}\d][\p{L}\d’]*))/giu;
/** Initials that are said letter by letter, whereas FINRA and SEP are said as words. */
const SPELLED_OUT = /^(?:[AEIO][A-Z]+|[BCDGJKPQTVWYZ][A-Z]+|FSA|HSA|LLC|MBA|MD|NUA|RMD|RN|RSU|SEC|US)s?$/;
const DOUBLED = /(?<![\p{L}\d’-])(\p{L}[\p{L}’]*)(?: +\1(?![\p{L}\d’-]))+/giu;
const DOUBLES_WELL =
  /^(?:that|had|very|no|so|is|do|really|many|long|bye|blah|ha|her|you|it|in|on|will|oh|one|two|three|four|five|six|seven|eight|nine|ten|twenty|fifty)$/i;
const NEVER_DOUBLES = /^(?:the|a|an|and|of|to|we|i|our|for|with|are)$/i;

function fault(start: number, typed: string, meant: string, message: string, certain = false): Suggestion {
  const replacements = [/^\p{Lu}/u.test(typed) ? capitalize(meant) : meant];
  return { start, end: start + typed.length, replacements, kind: 'grammar', message, certain };
}

function articleFaults(text: string, openings: ReadonlyMap<number, boolean>): Suggestion[] {
  return [...text.matchAll(ARTICLE)].flatMap(({ 1: typed = '', 2: next = '', index }) => {
    const isPlain = /^\p{L}\p{Ll}{2,}$/u.test(next) && isWord(next.toLowerCase()) && !isMinorWord(next.toLowerCase());
    const isSaidEitherWay = /^(?:herb|histor|homage|u.{0,3}$)/i.test(next);
    const isLetter = typed === 'A' && index > 0 && !openings.has(index);
    if (isLetter || isSaidEitherWay || !(isPlain || SPELLED_OUT.test(next))) return [];
    const [meant = ''] = next === 'US' ? ['a'] : withArticle(next).split(' ');
    const message = '“An” goes before a vowel sound, and “a” before any other.';
    return meant === typed.toLowerCase() ? [] : fault(index, typed, meant, message, !/^[uU]/.test(next));
  });
}

function doubledWords(text: string): Suggestion[] {
  return [...text.matchAll(DOUBLED)].flatMap(({ 0: typed, 1: word = '', index }) => {
    // Walla Walla.
    const isName = word !== 'I' && /\s\p{Lu}/u.test(typed);
    if (isName || DOUBLES_WELL.test(word)) return [];
    return fault(index, typed, word, 'This word is doubled.', NEVER_DOUBLES.test(word));
  });
}

/** Where sentences begin, and whether that is sure. A text with no full stop may be a phrase, and has no beginning. */
export function sentenceOpenings(text: string): Map<number, boolean> {
  const openings = new Map<number, boolean>();
  if (wordCount(text) > 3 && /\p{L}{3}[.!?](?:\s|$)/u.test(text) && /^\s*\p{L}/u.test(text))
    openings.set(text.search(/\S/), true);
  for (const { 0: found, 1: word = '', index } of text.matchAll(
    /(?<![\p{L}\d.’])([\p{L}\d.’]*[\p{L}\d]\)?)[.!?]\s+(?=\p{L})/gu,
  )) {
    if (splitSentences(`${found.trim()} next`).length < 2) continue;
    const mayBeCutShort = SHORTHAND.has(word) || word.length < 3 || !isWord(word);
    openings.set(index + found.length, !mayBeCutShort);
  }
  return openings;
}

/** Words that are spelled right and are wrong where they stand. */
export function grammarFaults(text: string, openings: ReadonlyMap<number, boolean>): Suggestion[] {
  const confusions = RULES.flatMap(({ pattern, meant, message }) =>
    [...text.matchAll(pattern)].map(({ 0: typed, index }) =>
      fault(index, typed, typeof meant === 'string' ? meant : meant(typed.toLowerCase()), message),
    ),
  );
  return [...doubledWords(text), ...articleFaults(text, openings), ...confusions];
}
