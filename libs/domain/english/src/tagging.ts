import { createRequire } from 'node:module';
import type winkNLP from 'wink-nlp';
import type { WinkMethods } from 'wink-nlp';

/** The universal parts of speech. */
export type Part =
  | 'ADJ'
  | 'ADP'
  | 'ADV'
  | 'AUX'
  | 'CCONJ'
  | 'DET'
  | 'INTJ'
  | 'NOUN'
  | 'NUM'
  | 'PART'
  | 'PRON'
  | 'PROPN'
  | 'PUNCT'
  | 'SCONJ'
  | 'SYM'
  | 'VERB'
  | 'X';

/** A word or a mark. A contraction or a hyphenated compound is one word. */
export interface Token {
  text: string;
  lower: string;
  /** The dictionary form: "coach" for "coaches". */
  lemma: string;
  /** A statistical tagger's opinion, which is wrong now and then. */
  part: Part;
  /** Where it begins in the text. */
  start: number;
}

const TOKEN =
  /\d+\(\p{L}\)s?|[ap]\.m\.|\$?[\p{L}\d]+(?:(?:[-’&.]|(?<=\d)[,:](?=\d))[\p{L}\d]+)*(?:(?<=s)’|[®%+])?|\S/gu;

let loaded: WinkMethods | undefined;

/** Loaded at first use, since most processes that import this never tag. */
function tagger(): WinkMethods {
  const load = createRequire(import.meta.url);
  return (loaded ??= (load('wink-nlp') as typeof winkNLP)(load('wink-eng-lite-web-model'), ['pos']));
}

/** What the tagger is shown for a word that it would take apart. */
function standIn(word: string): string {
  if (/^\d+\(/.test(word)) return word.endsWith('s') ? 'accounts' : 'account';
  if (/^\$?\d/.test(word) && !/-\p{L}/u.test(word)) return '12';
  if (/^[\p{L}\d]+-/u.test(word)) return /(?:ins|ups|laws?|ers?|ees|ours?)$/.test(word) ? 'meetings' : 'annual';
  return word.replaceAll('’', "'").replace(/(?<=.)[®&.+]|(?<=s)'$/g, '');
}

/** The words and marks of a mended text, each with its part of speech. */
export function tag(text: string): Token[] {
  const found = [...text.matchAll(TOKEN)];
  const shown = found.map(([word]) => standIn(word));
  const { its } = tagger();
  const tokens = tagger().readDoc(shown.join(' ')).tokens();
  const [values, parts, lemmas] = [tokens.out(), tokens.out(its.pos), tokens.out(its.lemma as typeof its.value)];
  let next = 0;
  return found.map(({ 0: word, index: start }, index) => {
    const first = next;
    for (let taken = 0; taken < (shown[index]?.length ?? 0) && next < values.length; next++)
      taken += values[next]?.length ?? 1;
    const lower = word.toLowerCase();
    const lemma = shown[index] === word.replaceAll('’', "'") ? (lemmas[first] ?? lower) : lower;
    return { text: word, lower, lemma, part: (parts[first] ?? 'X') as Part, start };
  });
}
