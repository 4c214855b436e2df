import {
  certainForm,
  isMinorWord,
  isWord,
  mend,
  tag,
  uncapitalize,
  withArticle,
  withoutStop,
  wordCount,
  type Token,
} from '@brandwright/english';
import { countFinite, endsWell, hasBareList, isFinite, isPolished, runsOn } from './grammar';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Nouns that need "a", which a hurried list leaves out. */
const COUNTED =
  words(`analysis assessment audit binder budget calendar call check check-in checklist checkup comparison consultation
  dashboard diagram estimate evaluation folder forecast guide inventory letter list map meeting model newsletter plan portal portfolio
  projection recap report review roadmap schedule scorecard session sheet snapshot spreadsheet statement strategy summary timeline
  update vault visit workbook workshop worksheet conversation diagnostic advisor attorney nurse planner worker specialist accountant office team fee price`);
/** Nouns that stand without one. */
const UNCOUNTED =
  words(`access advice assistance billing bookkeeping care cash compensation coordination coverage debt design education
  enrollment equity eligibility flow forgiveness guidance help implementation income insurance management money optimization oversight
  overhead ownership pay preparation property recovery relief residency retirement security selection setup stock succession support
  tax timing treatment wealth work discovery experience`);
const PERSONAL = /^(?:i|we|he|she|me|us|him|it|this|that|these|those|them|they)(?:’\w+)?$/;
const DETERMINED = /^(?:a|an|the|your|our|my|one|two|three|four|five|six|twelve|every|each|\d+)$/;
const SMALL_NUMBERS = 'one two three four five six seven eight nine'.split(' ');

/** "2 reviews" becomes "two reviews", as running text has it. */
export function spellSmallNumbers(text: string): string {
  return text.replace(
    /(?<![\d$.,:/-]|\b(?:age|phase|step|section|rule|part|form|to|or) )\b([1-9])(?= (?![ap]\.m|percent|million|or \d|to \d)\p{Ll})/giu,
    (_, digit: string) => SMALL_NUMBERS[Number(digit) - 1] ?? digit,
  );
}

/** A list item as it stands inside a sentence. A capital stays where the dictionary, or the next word, shows a name. */
export function inSentence(text: string): string {
  const phrase = withoutStop(text);
  const [first = '', second = ''] = phrase.split(' ');
  const word = first.toLowerCase().replace(/’s?$/, '').split('-').at(-1) ?? '';
  if (/^(?:An?|The|No|One|Two|Three|Former|Retired|Current)$/.test(first)) return uncapitalize(phrase);
  const isName =
    /^\p{Lu}\p{Ll}/u.test(second) ||
    /^(?:Black|Deaf|Native|Indigenous|\p{Lu}-\d)/u.test(first) ||
    /.\p{Lu}/u.test(first) ||
    first === 'I' ||
    certainForm(word) !== word ||
    (!isWord(word) && word !== 'ag');
  return isName ? phrase : uncapitalize(phrase);
}

/** A pasted title's capitals, taken off each word that is no name: "Ongoing Investment Management". */
export function withoutTitleCase(text: string): string {
  const words = text.split(/[ -]/).filter((word) => !isMinorWord(word.toLowerCase()));
  const isTitle = words.length > 1 && words.every((word) => /^[\p{Lu}\d]/u.test(word));
  const lowered = text.replace(/\b\p{Lu}\p{Ll}+\b/gu, (word) =>
    isWord(word.toLowerCase()) ? word.toLowerCase() : word,
  );
  return isTitle ? mend(lowered) : text;
}

/** The noun that a phrase is about: the last before its first preposition or clause. */
function headOf(tokens: Token[]): Token | undefined {
  const end = tokens.findIndex(
    ({ part, lower }, index) =>
      index > 0 &&
      (['ADP', 'SCONJ', 'PART', 'PUNCT'].includes(part) ||
        /^(?:every|each|that|which|who|once|twice|including|versus|a|an|you|whenever|about)$/.test(lower) ||
        (/(?:ed|built|done|sent|held|paid)$/.test(lower) &&
          tokens[index - 1]?.part === 'NOUN' &&
          tokens[index + 1]?.part !== 'NOUN')),
  );
  return tokens.slice(0, end < 0 ? undefined : end).findLast(({ part }) => part !== 'ADV');
}

/** Whether a verb is a participle that describes the noun before it: "a plan updated every year". */
function describes(tokens: Token[], index: number): boolean {
  const next = tokens[index + 1];
  return (
    /(?:ed|built|done|sent|held|paid|written)$/.test(tokens[index]?.lower ?? '') &&
    (index === 0 || next?.part === 'ADP' || /^(?:every|each|\w+ly|twice|once)$/.test(next?.lower ?? ''))
  );
}

/** The words as a noun phrase that can stand in a list, with its article. Nothing if they are not surely one. */
export function asNounPhrase(text: string): string | undefined {
  const tokens = tag(text);
  const [first] = tokens;
  const head = headOf(tokens);
  const clauses = tokens.filter(({ lower }) => /^(?:that|which|who|where)$/.test(lower)).length;
  const verbs = tokens.filter((_, index) => isFinite(tokens, index) && !describes(tokens, index)).length;
  const isPersonal = tokens.some(
    ({ lower }, index) => PERSONAL.test(lower) && !(lower === 'that' && isFinite(tokens, index + 1)),
  );
  if (
    !first ||
    !head ||
    tokens.length > 12 ||
    verbs > clauses ||
    isPersonal ||
    !endsWell(tokens) ||
    /[,:;?“]/.test(text) ||
    !isPolished(text)
  )
    return undefined;
  if (
    ['ADP', 'SCONJ', 'CCONJ', 'AUX'].includes(first.part) ||
    /^(?:no|not|too|way|never|all|some|lots?|just|only|also|then|usually|mostly|most|free|unlimited|real|actual|whatever)$/.test(
      first.lower,
    )
  )
    return undefined;
  if (
    tokens.some(({ lower }) => /^(?:if|not|no|unless|too|when)$/.test(lower)) ||
    (text.match(/ and /g)?.length ?? 0) > 1
  )
    return undefined;
  const nouns = tokens.reduce(
    (run, { part }) => (run >= 5 ? run : part === 'NOUN' || part === 'PROPN' ? run + 1 : 0),
    0,
  );
  // Initials that the trade at large does not use are the firm's private shorthand.
  const isCryptic = tokens.some(
    ({ text: word }) => /^\p{Lu}{2,3}s?$/u.test(word) && (word.length === 2 || !isWord(word)),
  );
  if (isCryptic || nouns >= 5 || hasBareList(tokens)) return undefined;

  const phrase = spellSmallNumbers(text);
  const isNoun = ['NOUN', 'PROPN'].includes(head.part) || COUNTED.has(head.lower) || UNCOUNTED.has(head.lower);
  const isMeasured = /^\d+ (?:page|hour|day|week|month|year|minute|lesson|step|point) /.test(text);
  if (!isNoun || isMeasured) return undefined;
  if (/^\p{Ll}+ing (?:a|an|the|your) /u.test(text)) return phrase;
  if (
    DETERMINED.test(first.lower) ||
    /[^su]s$/.test(head.lower.replace(/sis$/, '')) ||
    (head.lower.endsWith('ing') && !COUNTED.has(head.lower)) ||
    UNCOUNTED.has(head.lower)
  )
    return phrase;
  // In "monthly books and scorecard" the article would belong to the second only.
  if (COUNTED.has(head.lower)) return /s and /.test(text.slice(0, head.start)) ? undefined : withArticle(phrase);
  return /^\p{Lu}/u.test(head.text) && wordCount(text) <= 2 ? phrase : undefined;
}

/** A spoken phrase up to its noun, since where the rest of it ends is a guess. */
export function upToHead(text: string): string | undefined {
  const head = headOf(tag(text));
  const short = head && text.slice(0, head.start + head.text.length);
  return short && wordCount(short) >= 3 && COUNTED.has(head.lower.replace(/s$/, '')) ? short : undefined;
}

/** "How pensions get divided", "when to hire an associate", "choosing a trustee". */
export function asSubject(text: string): string | undefined {
  const tokens = tag(text);
  const isFit =
    tokens.length >= 3 && tokens.length <= 11 && endsWell(tokens) && isPolished(text) && !/[,:;?“]| and /.test(text);
  if (!isFit || hasBareList(tokens) || tokens.some(({ lower }) => PERSONAL.test(lower))) return undefined;
  const isHowTo = /^(?:how|when|whether|where|what) to\b/i.test(text) && countFinite(tokens) === 0;
  const isIndirect =
    /^(?:how|why|what)\b/i.test(text) &&
    !isFinite(tokens, 1) &&
    countFinite(tokens) === 1 &&
    !/^how (?:much|many|long)/i.test(text);
  const isActivity = /^\p{L}+ing (?:a|an|the|your|for|to|with|on) /iu.test(text) && countFinite(tokens) === 0;
  return isHowTo || isIndirect || isActivity ? spellSmallNumbers(text) : undefined;
}

const ASKING =
  /^(?:(?:when|how(?: much| long)?|what|where|why|which \w+) )?(?:can|could|should|do|does|will|would|am|is|are|did) (?:I|we|my|our)\b|^what (?:if|happens) /i;

/** A client's question in their own voice, with its question mark. */
export function asQuestion(text: string, isWritten: boolean): string | undefined {
  const question = text.replace(/[.?]+$/, '');
  const tokens = tag(question.replace(ASKING, 'we'));
  const isWhole = isWritten
    ? text.endsWith('?')
    : wordCount(question) <= 9 && endsWell(tokens) && !runsOn(tokens) && !/,| and |\d\.\d/.test(question);
  const leans = /\b(?:it|that|this|them)\b/i.test(question);
  return ASKING.test(question) && isWhole && !leans && wordCount(question) >= 4 && isPolished(question)
    ? `${question.charAt(0).toUpperCase()}${question.slice(1)}?`
    : undefined;
}
