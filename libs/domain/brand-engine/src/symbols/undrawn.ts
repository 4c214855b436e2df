import { tag, type Token } from '@brandwright/english/tagging';
import { memory } from '../memory';
import { withoutRefusals } from '../refusals';
import { callsIn } from './lexicon';

/** Nouns for how a logo looks and what it is for, and not for anything that it could picture. */
const NOT_PICTURES = new Set(
  `logo symbol mark icon emblem monogram wordmark lettermark logotype design look feel feeling style sense idea concept theme
  image picture graphic drawing illustration silhouette outline shape form line pattern motif element scene version kind sort
  type font typeface serif script letter lettering initial capital name word text tagline color colour palette tone shade accent
  touch bit lot hint nod twist way thing one place story vibe mood impression approach option mix blend combination couple
  pair few background border frame circle square badge seal card sign website brand firm company business practice client
  customer advisor adviser team founder partner wife husband father mother dad mom son daughter grandfather grandmother
  designer friend year time life money wealth finance plan planning trust growth strength care future success retirement
  fan favorite must plus go start need lover blue navy green gold red teal gray grey black white orange purple silver none
  thanks open clean simple modern classic bold professional minimal minimalist abstract tbd na yes`.split(/\s+/),
);
const ABSTRACT = /(?:ness|ity|ism|ence|ance|tion|sion|ment|ship|ing|less|ful|ous|ive)$/;
const SHORT_SENTENCE = 4;
const MOST_WORDS = 4;

const isNoun = (token?: Token): boolean => token?.part === 'NOUN' || token?.part === 'PROPN';
const isWish = /^(?:of|with|like|love|maybe|perhaps|or|and|,)$/;

/** The things that a sentence offers as pictures: "a giraffe", "something with giraffes", or just "Giraffe". */
function thingsIn(sentence: string): string[] {
  const tokens = tag(sentence);
  return tokens.flatMap((head, index) => {
    if (!isNoun(head) || isNoun(tokens[index + 1])) return [];
    if (NOT_PICTURES.has(head.lemma) || NOT_PICTURES.has(head.lower) || ABSTRACT.test(head.lemma)) return [];
    const before = tokens.slice(0, index).findLastIndex((token) => !isNoun(token) && token.part !== 'ADJ');
    const lead = tokens[before]?.lower ?? ',';
    const hasArticle = lead === 'a' || lead === 'an' || (lead === 'the' && head.part === 'PROPN');
    const isBare =
      isWish.test(lead) && (tokens.length <= SHORT_SENTENCE || (head.part === 'NOUN' && head.lemma !== head.lower));
    const isSetting = /^(?:in|from|on|at|near|for|as|am|is|are|was|were)$/.test(tokens[before - 1]?.lower ?? '');
    if (hasArticle ? isSetting : !isBare) return [];
    return tokens
      .slice(Math.max(before + 1, index + 1 - MOST_WORDS), index + 1)
      .map(({ text }) => text)
      .join(' ');
  });
}

/** A phrase is drawn if its last word is: "a sea turtle" is, and "a sea otter" is not. */
function isDrawn(thing: string): boolean {
  return callsIn(thing).some(({ word, literal }) => literal && thing.replaceAll('-', ' ').endsWith(word));
}

const read = memory<string[]>(20);

/** What the firm's ideas ask to see that no family draws, in its own words. */
export function undrawnIn(ideas: string): string[] {
  return read(ideas, () => {
    const sentences = withoutRefusals(ideas)
      .split(/[.;!?\n]/)
      .filter((sentence) => /\p{L}/u.test(sentence));
    return [...new Set(sentences.flatMap(thingsIn))].filter((thing) => !isDrawn(thing));
  });
}
