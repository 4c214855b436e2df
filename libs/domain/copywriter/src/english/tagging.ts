import { createRequire } from 'node:module';
import type compromise from 'compromise/two';
import { isMinorWord, wordsOf } from './words';

export interface Tagged {
  word: string;
  tags: Set<string>;
}

/** Words of the trade that the tagger's dictionary lacks. */
const TRADE_WORDS = new Set(
  `account advice annuity asset benefit broker business buyout call cash client college commission contract debt divorce
  equity estate exit expense family fee fund home house income inheritance insurance legacy life loan meeting minimum
  model money mortgage option paperwork paycheck pension people policy portal portfolio practice property question
  rollover salary school spouse stock strategy team wealth year`.split(/\s+/),
);
const ENGLISH_ENDING = /\p{L}{2}(?:tions?|sions?|ments?|ness|ing|ity|ance|ence|ship|able|ly|ed|ers?|ive|ful|less)$/u;
const VERB_FORM = /^(?:Infinitive|PresentTense|PastTense|Modal)$/;
const GIBBERISH = /^[^aeiouy\d]{5,}$|(\p{L})\1{2}|asdf|qwer|zxcv|hjkl|sdfg|^(?:lorem|ipsum|blah|foo|bla|xxx?)$/u;

let tagger: typeof compromise | undefined;

/** Loaded at first use, because building its dictionary would delay every start. */
function nlp(): typeof compromise {
  return (tagger ??= createRequire(import.meta.url)('compromise/two') as typeof compromise);
}

/** The part of speech of each word. */
export function tag(text: string): Tagged[] {
  return nlp()(text)
    .termList()
    .filter((term) => term.text)
    .map((term) => ({ word: term.text, tags: term.tags ?? new Set<string>() }));
}

/** What the dictionary says of a word on its own. */
export function dictionaryTags(word: string): string[] {
  const { lexicon } = (nlp().model() as { one: { lexicon: Record<string, string | string[]> } }).one;
  const key = word.toLowerCase();
  return Object.hasOwn(lexicon, key) ? [lexicon[key] ?? []].flat() : [];
}

/** Of a sentence that opens with a pronoun. The dictionary mostly settles it, and tagging is slow. */
export function hasVerbAfterPronoun(sentence: string): boolean {
  const [, second = ''] = wordsOf(sentence);
  return (
    dictionaryTags(second).some((name) => VERB_FORM.test(name)) || tag(sentence).some(({ tags }) => tags.has('Verb'))
  );
}

export function isFiniteVerb({ tags }: Tagged): boolean {
  return tags.has('Verb') && !['Gerund', 'Participle', 'Particle'].some((form) => tags.has(form));
}

function isKnown(word: string): boolean {
  const forms = [word, word.replace(/(?:’\p{L}+|s)$/u, '')];
  return (
    isMinorWord(word) ||
    ENGLISH_ENDING.test(word) ||
    forms.some((form) => TRADE_WORDS.has(form) || dictionaryTags(form).length > 0)
  );
}

/** False for a mashed keyboard, placeholder text, a word typed over and over, and other languages. */
export function readsAsEnglish(text: string): boolean {
  // Names and acronyms are in no dictionary.
  const words = wordsOf(text.replace(/(?<=\S) \p{Lu}\S*|\b\p{Lu}{2,}\S*|\S*\d\S*/gu, ' '));
  const all = wordsOf(text);
  if (words.length === 0 || words.some((word) => GIBBERISH.test(word))) return false;
  if (new Set(all).size < all.length * 0.6 || /\b(?:lorem|ipsum)\b/i.test(text)) return false;
  if (all.length >= 8 && !all.some(isMinorWord)) return false;
  return words.filter(isKnown).length >= words.length * (words.length < 5 ? 0.33 : 0.55);
}
