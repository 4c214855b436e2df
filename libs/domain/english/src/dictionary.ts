import english from 'dictionary-en';
import nspell from 'nspell';
import { TRADE_FORMS, TRADE_WORDS } from './trade-words';
import { capitalize } from './words';

const VOWELS = [...'aeiou'];
const ENDING = /(?:ed|ing|ers?|s)$/;
const PREFIX = /^(?:out|over|under)(?=.{4})/;
const SHORTEST_TO_CORRECT = 6;

let loaded: nspell | undefined;

/** Built at first use, which takes a sixth of a second. */
export function speller(): nspell {
  return (loaded ??= nspell(Buffer.from(english.aff), Buffer.from(english.dic)));
}

/** Whether American English or the trade has this word, in this letter case. */
export function isWord(word: string): boolean {
  const lower = word.toLowerCase();
  return TRADE_WORDS.has(lower) || TRADE_FORMS.get(lower) === word || speller().correct(word.replaceAll('’', "'"));
}

/** The slips of a finger or of a vowel. Other changes would turn a word that we lack into one that was not meant. */
function slipsOf(word: string): string[] {
  // With the British spellings, which American copy does not keep.
  const slips = [
    word.replace(/ys$/, 'ies'),
    word.replace(/([iy])s(?=(?:e[ds]?|ing|ations?)$)/, '$1z'),
    word.replace(/(?<=...)our/, 'or'),
  ];
  // "Pastored" is a form of a word that we know, and no slip for "pastured".
  const isInflected = ENDING.test(word) && isWord(word.replace(ENDING, ''));
  for (let at = 1; at < word.length; at++) {
    const [before, letter, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    slips.push(before + after.charAt(0) + letter + after.slice(1), before + letter + letter + after);
    if (letter === before.at(-1)) slips.push(before + after);
    for (const vowel of VOWELS) slips.push(before + vowel + letter + after);
    if (after && !isInflected && VOWELS.includes(letter)) slips.push(...VOWELS.map((vowel) => before + vowel + after));
  }
  return slips;
}

/** How a word typed in lower case is written, where that is beyond doubt. Otherwise it is given back as it is. */
export function certainForm(word: string): string {
  const form = TRADE_FORMS.get(word);
  if (form || isWord(word)) return form ?? word;
  if (word.length > 3 && isWord(capitalize(word))) return capitalize(word);
  // A dictionary lacks many a word such as "outshoots", which is no slip for "outshouts".
  const isPrefixed = PREFIX.test(word) && isWord(word.replace(PREFIX, ''));
  const [only, rival] =
    isPrefixed || word.length < SHORTEST_TO_CORRECT ? [] : [...new Set(slipsOf(word))].filter(isWord);
  return only && !rival ? only : word;
}

/** One who does a thing: a dictionary has "caption", and a trade its "captioners". */
const isDoer = (word: string): boolean => /^\p{L}{5,}ers?$/u.test(word) && isWord(word.replace(/ers?$/, 'ing'));

/** Two words run into one, as "shoebox" is. Only common second halves count, or slips would get through. */
const isCompound = (word: string): boolean =>
  [...word].some(
    (_, at) =>
      at >= 4 &&
      /^(?:box|pad|day|way|men|man|book|work|load|land|house|time|yard|room|line|side)(?:e?s)?$/.test(word.slice(at)) &&
      isWord(word.slice(0, at)),
  );

/** The words in lower case that no dictionary has. One with a capital is taken for a name. */
export function unknownWords(text: string): string[] {
  const words = text.match(/(?<![\p{L}\d’(])\p{Ll}[\p{L}’]*(?![\p{L}\d])/gu) ?? [];
  return words.filter(
    (word) =>
      !isWord(word.replace(/’s?$/, '')) &&
      !isDoer(word) &&
      !isCompound(word) &&
      !/^(?:pre|co|ex|non|multi|mid|semi)$/.test(word),
  );
}
