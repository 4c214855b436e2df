import { withoutStop, wordCount } from '@brandwright/english';
import { COMMUNITY } from '../words/community';
import { LEISURE } from '../words/leisure';
import { KIN } from '../words/life';
import { DURATION, pattern } from '../words/lists';
import { isPastOrPresent, verbOf } from '../words/verbs';
import { DUTY, isJob, OFFICE } from '../words/work';
import { isPunctuated, type Clause } from './clauses';
import type { Speaker } from './speaker';
import { strip } from './third-person';

const BANTER = /\b(?:I|me|my|you|your|we’\w+|lol)\b|!$|^(?:Yes|No|Oh|Well)\b/;
const MOST_HEADING_WORDS = 4;
const MOST_PLAIN_WORDS = 24;
const OF_KIN = pattern`^(?:His|Her|Their|\S+’s) (?:\w+ )?${KIN}s?\b`;
const DATED = pattern`${DURATION}|\b\d{4}\b`;

/** Whether notes were written to amuse: they banter, or mix whole sentences with ones that drop their subject. */
export function isChatty(clauses: Clause[]): boolean {
  const spoken = clauses.filter(({ barred }) => !barred || barred === 'aside');
  return spoken.some(
    ({ text, link, barred, sentence }) =>
      barred === 'aside' ||
      (link !== 'bracket' && wordCount(sentence.text) > MOST_HEADING_WORDS && BANTER.test(sentence.text)) ||
      (link === 'start' &&
        /^\p{Lu}.* .* .*\.$/u.test(sentence.typed) &&
        isPastOrPresent(verbOf(text.split(' ')[0] ?? '')) &&
        !/^(?:Raised|Trained|Based)/.test(text)),
  );
}

/** Among jokes, a whole sentence is printed only if it is one short statement of work, kin or a pastime. */
export function isPlainStatement(sentence: string, speaker: Speaker): boolean {
  const apposed = /^An? [^,]+, /.exec(sentence)?.[0] ?? '';
  const main = withoutStop(sentence.slice(apposed.length));
  const words = strip(main, speaker).text.split(' ');
  const isFactual =
    DATED.test(main) ||
    words.some((word) => isJob(word.replace(/s$/, ''))) ||
    (!/^(?:is|was)$/.test(words[0] ?? '') && [DUTY, LEISURE, COMMUNITY].some((each) => each.test(main)));
  const isOwn = !/^(?:His|Her|Their) /.test(main) || OF_KIN.test(main);
  return (
    isFactual &&
    !words.some((word) => /^(?:will|your?)$/.test(word)) &&
    !(words.length === 3 && words[1] === 'the') &&
    isOwn &&
    wordCount(main) <= MOST_PLAIN_WORDS &&
    !/,(?! (?:an? |\p{Lu}|and |where |(?:[^,]+, )?[^,]+ and ))/u.test(main)
  );
}

/** Whether notes joke as they go, so that a statement needs something particular in it to be believed. */
export function isJoking(clauses: Clause[]): boolean {
  const quips = clauses.filter(
    ({ text, link, sentence }) => /\.$/.test(sentence.typed) && (link === 'so' || /^which /.test(text)),
  );
  return quips.length > 1 || clauses.some(({ barred }) => barred === 'aside');
}

/** Whether a writer of whole sentences leaves out articles, as one does in a second language: "I was teacher". */
export function dropsArticles(clauses: Clause[]): boolean {
  return clauses.some(({ text, sentence }) => {
    const [, noun = ''] =
      /\b(?:I am|I was|My \w+ is) (?!an? |the |also |now |then )(?:[a-z]+ )??([a-z]+)(?:$| (?:in|of|during|for)\b)/.exec(
        text,
      ) ?? [];
    const isOffice =
      pattern`^(?:${OFFICE}|manager|principal)$`.test(noun) || / (?:of|for) (?:an?|the|our|my) /.test(text);
    return isPunctuated(sentence) && (isJob(noun) || /^(?:employee|father|mother)$/.test(noun)) && !isOffice;
  });
}
