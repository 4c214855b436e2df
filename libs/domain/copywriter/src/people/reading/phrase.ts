import { capitalize } from '@brandwright/english';
import { KIN } from '../words/life';
import { DURATION, MONTH, NUMBER, pattern, ROUGHLY, SMALL_NUMBERS, YEAR } from '../words/lists';
import { isRemark } from '../words/verbs';
import { BRANDS, isJob } from '../words/work';
import { withArticles } from './articles';
import { breaksAt, commasHold } from './breaks';
import { ADVERBS, FOREIGN, IS_NUMBER, isContent, isKnown, isProper, NAMES_NEXT, PREPOSITIONS } from './word-classes';

const BARE_DURATION = pattern`(?<!\b(?:for|of|after|in|over|than|past|last|first|to|at|within|about|almost|nearly|around|roughly|his|her|my|and|a|the) )(?<=\S )(?<![\w-])(?!(?<=\b${NUMBER} .*)a year\b)(${DURATION})(?! (?:ago|old|of))\b`;
const ROUGH_DURATION = pattern`(?<!\b(?:for|of|after|in) )(?<=\S )(${ROUGHLY} ${NUMBER} years)\b(?! (?:ago|old|of))`;

/** Words that no dictionary has are names where only a name can stand. */
function withNames(words: string[]): string[] {
  return words.map((word, index) => {
    const before = words[index - 1] ?? '';
    if (!/^\p{Ll}+$/u.test(word) || FOREIGN.has(word) || !isContent(word)) return word;
    if (/^(?:named|called)$/.test(before) && index > 1) return capitalize(word);
    if (before === 'at' && BRANDS.includes(capitalize(word)) && !isContent(words[index + 1] ?? 'a'))
      return capitalize(word);
    if (isKnown(word) || !(/^(?:at|from)$/.test(before) || NAMES_NEXT.test(before))) return word;
    return word.length < 4 && !NAMES_NEXT.test(before) ? word.toUpperCase() : capitalize(word);
  });
}

function smoothed(text: string): string {
  return text
    .replace(pattern`\b(?:during|since) (?=${NUMBER} years)`, 'for ')
    .replace(pattern`(?<= |^)(?:from )?(${YEAR})(?:-| to )(${YEAR})\b`, 'from $1 to $2')
    .replace(pattern`\b(${YEAR})-(?:present|now)\b`, 'since $1')
    .replace(
      pattern`(?<=[\p{L}a-z] |^)(?<!\b(?:in|since|until|from|to|of|and|a|the|through|before|after|around|early|late|${MONTH}) )(${YEAR})$`,
      'in $1',
    )
    .replace(/(?<=\bin )[6-9]\d$/, '19$&')
    .replace(ROUGH_DURATION, 'for $1')
    .replace(BARE_DURATION, 'for $1')
    .replace(
      pattern`(?<!\b(?:on|the|most|and|of|some|his|her|my) )(?<=\S )(weekends|\w+days(?<!holidays|birthdays))$`,
      'on $1',
    )
    .replace(/(?<=^| )(?:out|down|over|up(?<!grew up|^up)) (?=at the |in \p{Lu})/u, '')
    .replace(/\ball (?=the\b|our\b)/, '')
    .replace(/(?<=^| )(?:a mean|(?:a )?(?:v|very|really|pretty) good) /, '')
    .replace(
      /(?:^| )(?:actually|currently|right now|badly|poorly|a lot|a ton|a bit|too|as well|now|these days|for fun|when (?:I|he|she) can|whenever possible|on the side|mostly|mainly|a little|straight|all together|altogether|total|now and then|myself|herself|himself)$/,
      '',
    )
    .replace(pattern`\bwith ${KIN}s?$`, 'with family')
    .replace(/\bkids\b(?!’)/, 'children')
    .replace(/\bgrandkids\b/, 'grandchildren')
    .replace(/(?<=\b(?:my|his|her) )(mom|dad)\b/, (kin) => (kin === 'mom' ? 'mother' : 'father'))
    .replace(/\badmin\b(?! assist)/, 'administration')
    .replace(/\bag\b(?= (?!at|in|for|and|to)\w)/, 'agricultural')
    .replace(/\bag\b/, 'agriculture')
    .replace(/\bwirehouse\b/, 'large brokerage firm')
    .replace(/\b(his|her|my) own\b/, '$1 own~');
}

export function inWords(text: string): string {
  return text.replace(
    /(?<!(?:Series|Level|Division|Troop|grades?|[\d.,/–-]) ?)\b[1-9]\b(?![\d.,:(/–]\S|-\p{Lu}| [ap]\.m)/gu,
    (digit) => SMALL_NUMBERS[Number(digit)] ?? digit,
  );
}

/**
 * What follows a verb, in print: with the articles and prepositions that a hurried writer left out. Nothing, where
 * the words are more than one plain phrase.
 */
export function phrase(typed: string, verb = ''): string | undefined {
  const words = withNames([verb, ...smoothed(typed.trim()).replaceAll(', ', ' , ').split(' ').filter(Boolean)]).slice(
    1,
  );
  if (words.length === 0) return '';
  const last = words.at(-1) ?? '';
  const isFit = (word: string, index: number): boolean =>
    (word === 'I' && /^(?:Division|Level)$/.test(words[index - 1] ?? '')) ||
    word === ',' ||
    (/^(?:mine|boss)$/.test(word) &&
      index > 0 &&
      (isContent(words[index - 1] ?? '') || (word === 'mine' && /^(?:a|the)$/.test(words[index - 1] ?? '')))) ||
    (word === 'well' && /^(?:servic|drill)/.test(words[index + 1] ?? '')) ||
    word === 'own~' ||
    word === 'a' ||
    (isKnown(word) &&
      !(FOREIGN.has(word.toLowerCase().replace(/’.*/, '')) && !/^\p{Lu}./u.test(word)) &&
      !/n’t$|^one’s$/.test(word) &&
      (!/^\p{Ll}+ly$/u.test(word) || ADVERBS.test(word)));
  const isWhole =
    (isContent(last) || IS_NUMBER.test(last)) &&
    words[0] !== 'and' &&
    !(words.at(-2) === 'and' && isRemark(last)) &&
    words.length <= 26 &&
    !pattern`\b(?:after|for) ${NUMBER}$`.test(typed);
  // So long a chain is several thoughts that ran together.
  const isChain = words.filter((word) => /^(?:in|on|at|for|as|from|with)$/.test(word)).length > 4;
  if (
    !isWhole ||
    isChain ||
    !words.every(isFit) ||
    !commasHold(words) ||
    words.some((_, index) => index > 0 && breaksAt(words, index))
  )
    return undefined;
  const text = withArticles(words, verb);
  return (
    text && inWords(text.replace('own~', 'own').replace(/\ban (?=SHIP|SWAT|STEM|SCORE|SEAL|FINRA|FEMA|NASA)/, 'a '))
  );
}

/** The first noun phrase's own words: "bank examiner" of "a bank examiner in Memphis". */
export function leadingNouns(text: string): string[] {
  const words = text.replace(/^(?:an?|the) /i, '').split(/,? /);
  // "Tool and die maker" is one job.
  const isInner = (index: number): boolean =>
    index === 1 && words[1] === 'and' && !isJob(words[0] ?? '') && isJob(words[3] ?? '');
  const end = words.findIndex((word, index) => index > 0 && !isContent(word) && !isInner(index));
  return end < 0 ? words : words.slice(0, end);
}

export function namesJob(text: string): boolean {
  const nouns = leadingNouns(text);
  return isJob(nouns.at(-1) ?? '') && !PREPOSITIONS.has(nouns[0] ?? '');
}

/** A name that was typed in small letters, with its capitals. */
export function asName(text: string): string | undefined {
  const words = text.split(' ');
  const isName =
    words.length <= 5 &&
    words.every(
      (word, index) =>
        /^[\p{L}][\p{L}’.&–-]*,?$|^&$/u.test(word) &&
        (isProper(word) || (index > 0 && /^(?:of|de|la|du)$/.test(word)) || (isContent(word) && !FOREIGN.has(word))),
    );
  return isName ? words.map((word) => (/^(?:of|de|la|du)$/.test(word) ? word : capitalize(word))).join(' ') : undefined;
}
