import { isWord } from '@brandwright/english';
import { FEMALE_KIN, KIN, MALE_KIN, NOT_ONESELF, OFFSPRING, PET } from '../words/life';
import { pattern } from '../words/lists';
import { anyVerb, isPastOrPresent, verbOf } from '../words/verbs';
import { INTRODUCES } from './boundaries';
import type { Clause } from './clauses';
import type { Finding } from './notes';
import { DOUBTS, type Said } from './said';
import type { Speaker } from './speaker';
import { strip, type Stripped } from './third-person';
import { isContent, isProper } from './word-classes';

type Subject = Stripped['subject'];

/** Brings in a relative. "Mom of two" and "hockey dad" are the person. */
export const BRINGS_IN = pattern`${NOT_ONESELF}\b(?:${KIN}s?\b(?! (?:of|to) )|(?:married|engaged) to\b|(?<=\b(?:my|his|her|our) (?:\w+ )?)(?:boy|girl|kid|child|teenager|oldest|youngest|eldest|(?:boy|girl)friend)\b(?! (?:Scout|of))|(?<=^|\b(?:my|his|her) )partner\b(?! (?:at|in|of|since)))`;
const [HIS_KIND, HER_KIND] = [pattern`\b${MALE_KIN}\b`, pattern`\b${FEMALE_KIN}\b`];
const RELATIVE_FIRST = pattern`^(?:(?:my|his|her|both) )?(?:\w+ )?(?:${KIN}|partner)|^s?he\b`;
const ENDS_IN_RELATIVE = pattern`\b(?:my|his|her|our) (?:\w+ )?(?:${KIN}|${OFFSPRING}|oldest|youngest|eldest|(?:boy|girl)friend)(?: an? \w+)?$`;
const SETS_OFF_NAME = /(?:^|[,;] | and )(?:my|his|her|our|their) (?:[\w-]+ ){0,2}[\w-]+, [^,]+, $/i;
const NAMED_SUBJECT =
  /^(?!S?[Hh]e |It |That |This )(?:One|The \w+est|\p{Lu}\p{Ll}+)(?: of them)?(?:, \p{Lu}\p{Ll}+,)? (?:is|was|works|has)\b/u;

/** Where a clause stands: what came before it, and the last words that brought in another person. */
export interface Place {
  head: Clause;
  subject: Subject;
  last?: Finding;
  earlier: string;
  /** The clauses of its sentence. */
  sentence?: Clause[];
  /** Speech ran on from the words, so that their end is our guess. */
  isOpen?: boolean;
}

/** Whether a "he" or a "she" could be the relative whom the words before it brought in. */
function pointsToRelative(subject: Subject, earlier: string): boolean {
  const isOne =
    BRINGS_IN.test(earlier) && !/ (?:are|were) |\b(?:parents|folks)\b/.test(earlier) && !INTRODUCES.test(earlier);
  const [same, other] = subject === 'he' ? [HIS_KIND, HER_KIND] : [HER_KIND, HIS_KIND];
  return (subject === 'he' || subject === 'she') && isOne && (same.test(earlier) || !other.test(earlier));
}

/** Whether a sentence is about someone to whom the next one's "he" or "she" could point. */
export function speaksOfAnother(sentence: string, subject: Subject, { name }: Speaker): boolean {
  return (NAMED_SUBJECT.test(sentence) && !name.test(sentence)) || pointsToRelative(subject, sentence);
}

export function isOthersPronoun({ subject, earlier }: Place, { pronouns }: Speaker): boolean {
  return pointsToRelative(subject, earlier) || (/^s?he$/.test(subject ?? '') && subject !== pronouns);
}

/** "Wife is a teacher, coaches softball" does not say who coaches. "Wife Sue, coaches softball" does. */
function followsRelative(found: Said, { head, last, earlier }: Place): boolean {
  const { kind = '', value = '' } = last?.said ?? {};
  const wasDescribed = !/^(?:family|home)$/.test(kind) || /^is married to .*\b(?:an?|the) /.test(value);
  if (head.link === 'start' || !earlier) return false;
  // A job with no verb, straight after a relative, is how one says what the relative does.
  const isApposed =
    /^(?:earlier_work|experience)$/.test(found.kind) &&
    head.link === 'comma' &&
    !/\d|\byears\b/.test(head.text) &&
    /^(?:an?|retired|former) /i.test(head.text);
  const isSubject = RELATIVE_FIRST.test(earlier) || (ENDS_IN_RELATIVE.test(earlier) && found.kind !== 'known_as');
  return isApposed || (wasDescribed && isSubject);
}

/** Whether a clause has a subject that is not the person: "the dog", "his old boss", "Carl". */
function hasOtherSubject({ text }: Clause, speaker: Speaker): boolean {
  const stripped = strip(text, speaker);
  const [first = '', ...rest] = stripped.text.split(' ');
  if (/^who$/i.test(first)) return true;
  const isMany = pattern`^(?:${OFFSPRING}|clients|people)$`.test(first) && verbOf(rest[0] ?? '')?.tense === 'base';
  const isName =
    isProper(first) &&
    !isWord(first.toLowerCase()) &&
    anyVerb(rest[0] ?? '')?.tense === 'present' &&
    isContent(rest[1] ?? 'a');
  if (isMany || isName) return true;
  const isNoun =
    (isProper(first) && /^(?:is|was|has|works|teaches|runs)$/.test(rest[0] ?? '')) ||
    /^(?:my|his|her|our|their|the|one)$/i.test(first) ||
    pattern`^(?:${KIN}|${PET}|oldest|youngest)s?(?:’s)?$`.test(first);
  const hasVerb = (word: string, at: number): boolean =>
    /^(?:is|was|are|has)$/.test(word) ||
    (/^\p{Ll}/u.test(word) && isPastOrPresent(anyVerb(word)) && at < rest.length - 1);
  if (stripped.subject) return /^s?he$/.test(stripped.subject) && stripped.subject !== speaker.pronouns;
  return isNoun && !INTRODUCES.test(text) && rest.slice(0, 4).some(hasVerb);
}

/** A verb with no subject takes the last one of its sentence, whether or not that clause could be read. */
function continuesAnother({ head, last, sentence = [] }: Place, speaker: Speaker): boolean {
  const hasVerb = /^p|base/.test(anyVerb(strip(head.text, speaker).text.split(' ')[0] ?? '')?.tense ?? '');
  const at = sentence.indexOf(head);
  const before = sentence.slice(
    0,
    at < 0 ? sentence.findIndex(({ text }) => text.includes(head.text)) + (head.isOpen ? 0 : 1) : at,
  );
  const holder = before.findLast(
    (clause) =>
      !/^(?:bracket|so)$/.test(clause.link) &&
      (strip(clause.text, speaker).subject ?? hasOtherSubject(clause, speaker)),
  );
  // In "a band that is, to be fair, booked" the last words finish what the comma broke off.
  if (before.some(({ text }) => / (?:that|which|who) (?:is|was|has)$/.test(text))) return true;
  const isHedged =
    last?.said?.doubt === DOUBTS.whose &&
    (/^(?:and|then)$/.test(head.link) ||
      (head.link === 'comma' && hasVerb && before.some(({ text }) => BRINGS_IN.test(text))));
  return (
    isHedged ||
    ((hasVerb || head.link === 'then') &&
      holder !== undefined &&
      hasOtherSubject(holder, speaker) &&
      (head.link !== 'gap' || holder === before.at(-1)))
  );
}

/** Whether a fact may be someone else's: a relative's, or that of whoever wrote the notes. */
export function mayBeOthers(found: Said, place: Place, speaker: Speaker): boolean {
  const { kind, value } = found;
  if (!place.subject && place.head.link === 'gap' && value.startsWith('has been with the firm')) return false;
  const isHousehold = /^(?:family|home|interest|relative)$/.test(kind);
  const isKin = kind === 'family' || kind === 'relative';
  if (isKin && speaker.isByOther && /^my /i.test(place.head.text)) return true;
  // In a family firm, notes that open with "Dad" are often about Dad.
  const opensWithKin = !place.last && /^(?:dad|mom|grandpa|grandma) /i.test(place.head.text);
  if (kind === 'relative' && opensWithKin && !/\b(?:I|my)\b/i.test(place.head.sentence.typed)) return true;
  // "Wife Sue. Nurse at Mercy." does not say who the nurse is.
  if (
    place.earlier &&
    (/^has (?:worked|served) as /.test(value) ||
      (!place.subject && /^works with /.test(value) && !/^works/i.test(place.head.text)))
  )
    return true;
  // "Two daughters. Nurses at Mercy." has no verb.
  if (
    !place.subject &&
    place.last?.said?.kind === 'family' &&
    /^(?:nurses|engineers|clerks|pastors|brokers) /.test(value)
  )
    return true;
  if (!place.subject && place.head.link === 'comma' && isAfterKinsName(place.head)) return true;
  switch (place.subject) {
    case 'I':
      return speaker.isByOther;
    case 'we':
      return !isHousehold || speaker.isByOther;
    case 'they':
      return speaker.pronouns !== 'they' && kind !== 'family' && kind !== 'home';
    case undefined:
      return (
        (!isKin && followsRelative(found, place)) ||
        ((!isKin || place.head.link !== 'comma') && continuesAnother(place, speaker))
      );
    default:
      return isOthersPronoun(place, speaker);
  }
}

/** Whether a clause says no more than who is speaking or spoken of: "I’m Ann", "this is Ann". */
export function isOnlyName(clause: string, { name }: Speaker): boolean {
  const rest = clause
    .replace(/^(?:(?:hi|hello|next) )?(?:I’m|I am|this is|is|my name is|it’s) /i, '')
    .replace(/ here$/, '');
  return name.exec(rest)?.[0] === rest;
}

/** In "my dog, Rex, comes to work" the commas set off a name, and the verb is still the dog's. */
function isAfterKinsName({ text, sentence }: Clause): boolean {
  const isTensed = isPastOrPresent(anyVerb(text.split(' ')[0] ?? ''));
  return isTensed && SETS_OFF_NAME.test(sentence.text.split(text)[0] ?? '');
}

/** Whether three clauses are a relative, their name and what they do. */
export function resumesOfKin([, , third]: Clause[]): boolean {
  return third !== undefined && isAfterKinsName(third);
}
