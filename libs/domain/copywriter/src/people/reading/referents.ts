import { FEMALE_KIN, KIN, MALE_KIN, NOT_ONESELF } from '../words/life';
import { pattern } from '../words/lists';
import { verbOf } from '../words/verbs';
import { INTRODUCES } from './boundaries';
import type { Clause } from './clauses';
import type { Finding } from './notes';
import { DOUBTS, type Said } from './said';
import type { Speaker } from './speaker';
import { strip, type Stripped } from './third-person';

type Subject = Stripped['subject'];

/** Brings in a relative. "Mom of two" and "hockey dad" are the person. */
export const BRINGS_IN = pattern`${NOT_ONESELF}\b(?:${KIN}s?\b(?! (?:of|to) )|(?:married|engaged) to\b|(?<=^|\b(?:my|his|her) )partner\b(?! (?:at|in|of|since)))`;
const [HIS_KIND, HER_KIND] = [pattern`\b${MALE_KIN}\b`, pattern`\b${FEMALE_KIN}\b`];
const RELATIVE_FIRST = pattern`^(?:(?:my|his|her|both) )?(?:\w+ )?(?:${KIN}|partner)|^s?he\b`;
const SETS_OFF_NAME = pattern`^(?:my|his|her) (?:\w+ )?(?:${KIN}|partner), [^,]+, $`;
const NAMED_SUBJECT =
  /^(?!S?[Hh]e |It |That |This )(?:One|The \w+est|\p{Lu}\p{Ll}+)(?: of them)?(?:, \p{Lu}\p{Ll}+,)? (?:is|was|works|has)\b/u;

/** Where a clause stands: what came before it, and the last words that brought in another person. */
export interface Place {
  head: Clause;
  subject: Subject;
  last?: Finding;
  earlier: string;
}

/** Whether a "he" or a "she" could be the relative whom the words before it brought in. */
function pointsToRelative(subject: Subject, earlier: string): boolean {
  const isOne = BRINGS_IN.test(earlier) && !/ (?:are|were) /.test(earlier) && !INTRODUCES.test(earlier);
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
function followsRelative({ head, last, earlier }: Place): boolean {
  const { kind = '', value = '' } = last?.said ?? {};
  const wasDescribed = !/^(?:family|home)$/.test(kind) || /^is married to .*\b(?:an?|the) /.test(value);
  return head.link !== 'start' && wasDescribed && RELATIVE_FIRST.test(earlier);
}

/** "Sue is a nurse and coaches soccer" goes on about Sue. */
function goesOnAboutOther({ head, last }: Place, speaker: Speaker): boolean {
  const before = strip(last?.clauses[0]?.text ?? '', speaker);
  const hadOtherSubject =
    last?.reason !== undefined &&
    !before.subject &&
    /^(?:(?!s?he |I )\S+ ){1,4}(?:is|was|are|has|works|teaches|runs)\b/.test(before.text);
  return /^(?:and|then|comma)$/.test(head.link) && (last?.said?.doubt === DOUBTS.whose || hadOtherSubject);
}

/** Whether a fact may be someone else's: a relative's, or that of whoever wrote the notes. */
export function mayBeOthers({ kind, value }: Said, place: Place, speaker: Speaker): boolean {
  if (!place.subject && place.head.link === 'gap' && value.startsWith('has been with the firm')) return false;
  const isHousehold = /^(?:family|home|interest|relative)$/.test(kind);
  const isKin = kind === 'family' || kind === 'relative';
  if (isKin && speaker.isByOther && /^my /i.test(place.head.text)) return true;
  // In a family firm, notes that open with "Dad" are often about Dad.
  const opensWithKin = !place.last && /^(?:dad|mom|grandpa|grandma) /i.test(place.head.text);
  if (kind === 'relative' && opensWithKin && !/\b(?:I|my)\b/i.test(place.head.sentence.typed)) return true;
  // "Wife Sue. Nurse at Mercy." does not say who the nurse is.
  if (place.earlier && /^has (?:worked|served) as /.test(value)) return true;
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
        (!isKin && followsRelative(place)) ||
        ((!isKin || place.head.link !== 'comma') && goesOnAboutOther(place, speaker))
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

/** In "my wife, Ann, runs a shop" the commas set off a name, and the verb is still the wife's. */
function isAfterKinsName({ text, sentence }: Clause): boolean {
  const isTensed = /^p/.test(verbOf(text.split(' ')[0] ?? '')?.tense ?? '');
  return isTensed && SETS_OFF_NAME.test(sentence.text.split(text)[0] ?? '');
}

/** Whether three clauses are a relative, their name and what they do. */
export function resumesOfKin([, , third]: Clause[]): boolean {
  return third !== undefined && isAfterKinsName(third);
}
