import { entries } from '../words/lists';
import { anyVerb, isFiniteVerb, isRemark } from '../words/verbs';
import { COUNTED, isJob } from '../words/work';
import { breaksAt, commasHold } from './breaks';
import { inWords } from './phrase';
import { slotsOf } from './slots';
import { DETERMINERS, IS_NUMBER, isContent, isKnown, isPlural, isProper, PREPOSITIONS } from './word-classes';

/** Words that speak to us, deny, hedge, joke or point outside their clause. Every other word may be printed. */
const NOT_OF_A_FACT = new Set(
  entries(`i me myself we us you your he him she they them this these those there here not no never nothing nobody none but so because if
  why though although unless or too very really just even only maybe probably supposedly apparently technically like yet again anymore
  ever always stuff thing things guy guys gal everybody everyone everything anything anyone something somebody whatever lots lot tons ton
  bunch bit way crazy insane nuts awesome cool huge weird terrible awful bad badly poorly worst best better good amazing great fantastic
  killer mean wicked otherwise anyhow anyway obsessed ok okay yes yeah well now forever etc sure else much will would can could should
  might must am still instead actual till than then enough whichever ones himself herself got`),
);
/** These open a clause inside the phrase, which brings its own verb. */
const EMBEDS = /^(?:who|whose|that|what|how|when|where|whether)$/;
const POINTS = /^(?:its|one|both|other|others|another|same|rest)$/;
const MOST = { words: 26, nouns: 5, strange: 2 };

/** A word that the dictionary lacks, and that is too long for shorthand: a dish, a dance, a tool of some trade. */
export const isLoanword = (word: string): boolean =>
  /^\p{Ll}{5,}(?:-\p{Ll}+)?$/u.test(word) && /[aeiou].*[aeiouy]/.test(word) && word.length < 14;

/** Whether a word follows a finished noun as its adverb or its participle: "alone", "serving dentists". */
function modifies(words: string[], at: number): boolean {
  const word = words[at] ?? '';
  const isParticiple =
    (anyVerb(word)?.tense === 'gerund' && words[at + 1] !== 'and') ||
    (word.endsWith('ed') && /^(?:by|in|on|at|to|with)$/.test(words[at + 1] ?? ''));
  return (
    isParticiple ||
    /^(?:\w+ly|alone|twice|aloud|first|home|nights|weekends|\w+days)$/.test(word) ||
    words[at + 1] === 'times'
  );
}

/** Whether a word is the bare verb that people are helped to: "teachers retire early". */
const isHelpedTo = (words: string[], at: number): boolean =>
  at > 0 &&
  anyVerb(words[at] ?? '')?.tense === 'base' &&
  (isPlural(words[at - 1] ?? '') || words[at - 1] === 'and') &&
  words.slice(0, at).every((each) => !PREPOSITIONS.has(each) || words[at - 1] === 'and');

/** Whether a noun that is counted lacks its article, as it does in a hurried note and never in a written one. */
function lacksArticle(words: string[], at: number): boolean {
  const word = words[at] ?? '';
  if (!(COUNTED.has(word) || isJob(word)) || isProper(word) || isContent(words[at + 1] ?? 'a')) return false;
  const opener = words.slice(0, at).findLast((each) => !isContent(each) || /’s?$/.test(each)) ?? 'of';
  return (
    PREPOSITIONS.has(opener) && opener !== 'as' && !/^(?:school|church|college|town|practice|business)$/.test(word)
  );
}

/**
 * What follows a verb, word for word, if it is whole English: phrases that each end in a noun, with nothing in them that
 * needs the notes to be understood. It asks what the words are not, and so needs to know none of them.
 */
export function asWritten(text: string, isProse: boolean): string | undefined {
  const words = text.replace(/,(?= )/g, ' ,').split(' ');
  const last = words.at(-1) ?? '';
  const embedded = words.findIndex((word) => EMBEDS.test(word));
  const main = embedded < 0 ? words : words.slice(0, embedded);
  const strange = words.filter((word) => word !== ',' && !isKnown(word));
  const isSound = (word: string, at: number): boolean => {
    const isVerb = at > 1 && words[at - 2] === 'to';
    if (word === 'their')
      return words.slice(0, at).some((each) => isPlural(each) || /^(?:people|clergy|women)$/.test(each));
    if (word === 'it') return at > 3 && anyVerb(words[at - 1] ?? '') !== undefined;
    if (POINTS.test(word)) return word !== 'same' && (isContent(words[at + 1] ?? 'a') || words[at + 1] === 'of');
    if (
      /^(?:,|and)$/.test(words[at - 1] ?? '') &&
      at < main.length &&
      anyVerb(word)?.tense === 'present' &&
      breaksAt(words, at)
    )
      return false;
    if (at >= main.length) return true;
    if (/^(?:is|are|was|were|has|have|had|does|did)$/.test(word) || lacksArticle(words, at)) return false;
    if (at > 0 && isFiniteVerb(word) && !word.endsWith('ed') && !DETERMINERS.has(words[at - 1] ?? '')) return false;
    return (
      at === 0 ||
      isProse ||
      isVerb ||
      !breaksAt(words, at) ||
      modifies(words, at) ||
      anyVerb(words[at - 1] ?? '')?.tense === 'gerund' ||
      isHelpedTo(words, at) ||
      isHelpedTo(words, at - 1) ||
      (isProper(word) && DETERMINERS.has(words[at - 2] ?? ''))
    );
  };
  const isWhole =
    words[embedded - 1] !== 'and' &&
    (isContent(last) ||
      /^\d{4}$/.test(last) ||
      (isProse && /\b(?:at|after|before|under|over) \S+$/.test(text) && IS_NUMBER.test(last))) &&
    !EMBEDS.test(last) &&
    !(words.at(-2) === 'and' && isRemark(last)) &&
    (embedded < 0 || (embedded > 0 && words.length - embedded > 2 && !/^(?:is|was|are)$/.test(last))) &&
    words[0] !== 'and' &&
    words.length <= MOST.words &&
    slotsOf(`is ${main.join(' ')}`).every((slot) => isProse || slot.words.length <= MOST.nouns);
  const isPlain =
    !words.some(
      (word) =>
        NOT_OF_A_FACT.has(word === 'I' ? 'i' : word.replace(/’s$/, '')) ||
        /n’t$|’(?:m|ve|re|ll|d)$|^(?:s?he|it|that|who|one)’s$|^\p{Lu}{6,}$/u.test(word),
    ) &&
    strange.length <= MOST.strange &&
    strange.every(isLoanword);
  return isWhole && isPlain && commasHold(words) && words.every(isSound) ? inWords(text) : undefined;
}
