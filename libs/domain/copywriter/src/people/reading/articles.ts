import { withArticle } from '@brandwright/english';
import { TEAM } from '../words/leisure';
import { pattern } from '../words/lists';
import { verbOf } from '../words/verbs';
import { COUNTED, DEFINITE, isJob, OFFICE, TAKES_THE } from '../words/work';
import { DETERMINERS, IS_NUMBER, isContent, isPlural, isProper, PREPOSITIONS } from './word-classes';

const NEEDS_NO_ARTICLE = pattern`^(?:(?:high|middle|grad\w*|law|night|Sunday|nursing|business|dental|medical) school|school|church|college|home|work|night|temple|
  (?:(?:private|public|solo|batting) )?practice|(?:\w+ )?(?:business|theater|ministry)|town|family|(?:\w+ )?rescue|age \w+)$`;
const IS_TEAM = pattern`^${TEAM}$`;
const IS_OFFICE = pattern`^(?:\w+ )?${OFFICE}$`;

/** A run of nouns with the article that it lacks, or nothing where it reads as a name without its capitals. */
function determined(run: string[], governor: string, next: string): string | undefined {
  const [text, head = ''] = [run.join(' '), run.at(-1)];
  if (/^\p{Lu}[^’]* (?:Society|Foundation|Council|Association|Museum|Symphony|Committee)$/u.test(text))
    return `the ${text}`;
  if (IS_TEAM.test(text) && isProper(text)) return `the ${text}`;
  if (TAKES_THE.test(next === 'of' ? `${text} of X` : text) && text !== 'Bank') return `the ${text}`;
  if (/’s?\b|s’/.test(text) && /^\p{Lu}/u.test(text)) return text;
  if (verbOf(run[0] ?? '')?.tense === 'gerund' && run.length === 1) return text;
  if (governor === 'as' && /^(?:President|Chair(?:man|woman)?|Treasurer)$/.test(text)) return text.toLowerCase();
  if (isJob(head) && /^(?:as|is|was|became|to|of|with|for)$/.test(governor) && !/^(?:lead|head|tech)$/.test(text))
    return IS_OFFICE.test(text) && /^(?:of|for|at)$/.test(next) ? text : withArticle(text);
  if (
    isProper(head) ||
    (NEEDS_NO_ARTICLE.test(text) &&
      !(/^(?:at|owns|owned|ran|runs|started|sold)$/.test(governor) && /business|practice|rescue/.test(head)))
  )
    return text;
  if (
    /^(?:teaches|taught|teaching|in)$/.test(governor) &&
    /^(?:(?:\w+ school )?(?:band|choir|orchestra|shop)|dairy)$/.test(text)
  )
    return text;
  if (DEFINITE.test(text)) return `the ${text}`;
  if (COUNTED.has(head) || (governor === 'at' && head === 'school')) return withArticle(text);
  return governor === 'at' && !isPlural(head) ? undefined : text;
}

const governorOf = (words: string[], at: number): string =>
  words.slice(0, at).findLast((word) => PREPOSITIONS.has(word)) ?? '';

export function withArticles(words: string[], verb: string): string | undefined {
  const parts: (string | undefined)[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    const [word = '', before = verb] = [words[start], words[start - 1]];
    const isVerb =
      (verbOf(word)?.tense === 'gerund' &&
        /^(?:years|after|before|by|enjoys|loves|likes|spent|up|)$/.test(before) &&
        /ing$/.test(word) &&
        !isJob(words[start + 1] ?? '')) ||
      (isContent(before) && start > 0 && verbOf(word)?.tense === 'gerund') ||
      (before === 'to' && verbOf(word)?.tense === 'base');
    if (!isContent(word) || isVerb || /^(?:years?|seasons?)$/.test(word)) {
      parts.push(word);
      continue;
    }
    // In "at Intel designing chips" the name ends where the verb begins.
    const endsRun = (at: number): boolean =>
      verbOf(words[at] ?? '')?.tense === 'gerund' &&
      /^at$|^with$/.test(governorOf(words, at)) &&
      (isProper(words[at - 1] ?? '') || COUNTED.has(words[at - 1] ?? '')) &&
      !COUNTED.has(words[at + 1] ?? 'firm');
    while (end < words.length && isContent(words[end] ?? '') && !endsRun(end)) end++;
    const run = words.slice(start, end);
    if (run.filter((each) => !isProper(each) && !each.endsWith('’s')).length > 4 || run.length > 7) return undefined;
    if (
      words[end] === 'and' &&
      start === 0 &&
      run.length === 1 &&
      !isJob(word) &&
      isJob(words[end + 2] ?? '') &&
      /^(?:as|was|is)$/.test(verb)
    )
      run[0] = withArticle(word);
    const isCovered =
      (before === 'of' && isProper(word) && isProper(words[start - 2] ?? '') && !TAKES_THE.test(run.join(' '))) ||
      DETERMINERS.has(before) ||
      IS_NUMBER.test(before) ||
      before === 'and' ||
      before === ',';
    // "Bank" in "bank and trust work" is no noun of its own.
    const describes =
      words[end] === 'and' && run.length === 1 && !isJob(word) && !isProper(word) && isContent(words[end + 2] ?? 'a');
    parts.push(isCovered || describes ? run.join(' ') : determined(run, before, words[end] ?? ''));
  }
  return parts.includes(undefined) ? undefined : parts.join(' ').replaceAll(' ,', ',');
}
