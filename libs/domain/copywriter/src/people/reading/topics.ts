import { stemsOf, wordCount } from '@brandwright/english';
import { KIN, OFFSPRING, PET } from '../words/life';
import { pattern } from '../words/lists';
import type { Clause } from './clauses';
import { PRIVACY } from './marks';
import { DOUBTS } from './said';
import { isProper } from './word-classes';

const LONGEST_BARE_BAN = 8;
export const FAMILY: RegExp = pattern`\b(?:${KIN}s?|${OFFSPRING}|married|family|partner)\b`;
const CHILDREN = pattern`\b${OFFSPRING}\b`;
/** A ban on one subject covers the other words for it. */
const TOPICS: [RegExp, RegExp][] = [
  [/\b(?:family|personal)\b/i, FAMILY],
  [CHILDREN, CHILDREN],
  [/\b(?:pets?|dogs?|cats?)\b/i, pattern`\b${PET}\b`],
  [/\b(?:wife|husband|spouse|partner|marriage)\b/i, /\b(?:wife|husband|spouse|partner|married)\b/i],
  [/\b(?:parents|father|mother|dad|mom)\b/i, /\b(?:parents|father|mother|dad|mom|(?:son|daughter) of)\b/i],
  [/\b(?:lives?|town|address)\b/i, /\b(?:lives?|resides?)\b/i],
  [/\b(?:church|religio\w+|faith)\b/i, /\b(?:church|parish|deacon|elder|synagogue|temple|mosque|Sunday school)\b/i],
  [/\b(?:military|service)\b/i, /\b(?:Army|Navy|Air Force|Marines?|Guard|veteran)\b/i],
  [/\b(?:school|college|degree)\b/i, /\b(?:grad\w*|degree|went to|University|College|State)\b/i],
];
const IDLE_STEMS = stemsOf(
  'anymore give gives advice investment investments here say call mention put site bio website please anything name names years part stuff advisor firm clients take keep leave cut thing need use list nobody business',
);
const NAMED_RELATIVE = new RegExp(
  String.raw`\b(${KIN}|${PET}|Wife|Husband|[Pp]artner|[Mm]arried(?= to)|(?:[Ss]he|[Hh]e) and)(?: to| named| is)?,? \(?(\p{Lu}\p{Ll}+)`,
  'gu',
);
/** Words that ask for a cut only when their object was told before, and so are no mark by themselves. */
const WITHDRAWS = pattern`^(?:(?:please|pls|just|can you|let’s) )*(?:drop|lose|cut|strike|scratch|nix|ditch|axe|kill|pull|erase|forget|get rid of|no more|take (?:out|off|down))\b|
  \b(?:take|leave|keep) (?:\S+ ){1,4}(?:out|off|down)\b|\b(?:should|can|must|needs to|has to) (?:come (?:out|off|down)|go$|be (?:removed|cut|dropped|deleted|taken))|\bcomes (?:out|off)$`;
const PARTED = pattern`\b(?:divorc(?:ed|ing)(?! (?:women|men|clients|people|couples|parents))|(?:an?|the|our|their|my|his|her) divorce|separat(?:ed|ing)(?! from)|(?:split|splitting|broke|broken) up|(?:we|they) split|single (?:now|again)|(?:now|newly) single|
  (?:no longer|not|\w+n’t) (?:together|married)|(?:my|his|her) ex\b|(?:is|’s) (?:my|his|her) former(?: now)?$|(?:ex-|former )(?:wife|husband|spouse)|widow(?:ed|er)\b|marriage (?:ended|is over)|s?he (?:moved out|left (?:me|him|her)|died|passed away))`;
const DIED = /^(.+?) (?:died|passed(?= away| on$| last| in | this|$)|is gone)/;

/** The relatives and pets that some texts call by name, each with the word for them. */
export function namedRelatives(texts: string[]): { kin: string; name: string }[] {
  return [...new Set(texts)]
    .flatMap((text) => [...text.matchAll(NAMED_RELATIVE)])
    .map(([, kin = '', name = '']) => ({ kin: kin.replace(/married|.* and$/i, 'spouse'), name }));
}

/** A test of whether a text speaks of what some words name. */
export function speaksOf(named: string): (text: string) => boolean {
  const stems = [...stemsOf(named)].filter((stem) => !IDLE_STEMS.has(stem));
  const topics = TOPICS.filter(([ban]) => ban.test(named)).map(([, covered]) => covered);
  // "The dorm part" means "dormitory".
  const isNamed = (own: string): boolean =>
    stems.some((stem) => own === stem || (stem.length > 3 && own.startsWith(stem)));
  return (text) => topics.some((topic) => topic.test(text)) || [...stemsOf(text)].some(isNamed);
}

/** Asks about each clause that speaks of what some words name. A relative is the same by name and by kinship. */
export function coverTopic(clauses: Clause[], words: string, why: string = DOUBTS.nearPrivate): void {
  const isMeant = speaksOf(words);
  const aliases = namedRelatives(clauses.map(({ sentence }) => sentence.text))
    .map(({ kin, name }) => `${kin} ${name}`)
    .filter(isMeant);
  const isCovered = speaksOf([words, ...aliases].join(' '));
  for (const clause of clauses) if (isCovered(clause.text)) clause.doubt ??= why;
}

/** A note that takes a person or a thing back reaches all that was told of them, however far back. */
export function coverWithdrawn(earlier: Clause[], note: string): void {
  if (PARTED.test(note)) coverTopic(earlier, 'spouse', DOUBTS.corrected);
  const [, lost] = DIED.exec(note) ?? [];
  if (lost && !/\b(?:exam|test|Series)\b|[A-Z]{2}/.test(lost)) coverTopic(earlier, lost, DOUBTS.corrected);
  if (!PRIVACY.test(note) && !WITHDRAWS.test(note) && !/^[Nn]o \p{Lu}\p{Ll}+$/u.test(note)) return;
  // A long note has matter of its own, and shares everyday words with the rest by chance.
  const names = note.split(' ').slice(1).filter(isProper);
  coverTopic(earlier, wordCount(note) > LONGEST_BARE_BAN ? names.join(' ') : note);
}
