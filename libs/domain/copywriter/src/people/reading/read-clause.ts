import { isWord, soundsSpoken, wordCount } from '@brandwright/english';
import { LEISURE } from '../words/leisure';
import { SPOUSE } from '../words/life';
import { NUMBER, pattern } from '../words/lists';
import { anyVerb, NOUN_LIKE, verbOf } from '../words/verbs';
import { DUTY, FIELD, isJob } from '../words/work';
import { isPunctuated } from './clauses';
import { forReaders } from './for-readers';
import type { Notes } from './notes';
import { leadingNouns } from './phrase';
import { readWhole, readWords } from './read-words';
import { isOnlyName, mayBeOthers, type Place } from './referents';
import { DOUBTS, said, type Said, type Setting } from './said';
import { slotsOf, type Slot } from './slots';
import { inThirdPerson, strip, type Stripped } from './third-person';
import { withStanding } from './unheld';
import { isPlural, isProper } from './word-classes';

const EARLIER_LABEL = /^(?:previous|prior|before|background|work history|career|experience)/;
const COUPLE = pattern`^(?:(?:my|his|her) (${SPOUSE}),? (?:(\w+),? )?and I|(?:I|he|she|\w+) and (?:my|his|her) (${SPOUSE}),?(?: (?!(?:have|are|\w+ed) )([A-Z]\w+),?)??|me and \w+) (?=(?:have|live|are|enjoy|love|raise|foster|volunteer|run|keep|ran|own|\w+ed)\b|(?<=and I )[a-z]+ )`;
const PROSE_WORDS = 14;
const LONGEST_PROSE = 40;
const COUNT_ALONE = pattern`^((?:spent )?${NUMBER})(?: more)?(?= (?:in|at|as|with|here)\b)`;
/** Pastimes that are as often what someone taught or handles. */
const ALSO_WORK =
  /^(?:history|art|music|theater|writing|reading|dance|travel|books|photography|cars|records|coffee|film|TV|sports|podcasts|cards)(?:$| and )/i;

/** The words with what their neighbours lend them: a heading, or the years of "six years in tax, then four in sales". */
function completed(text: string, { head, last }: Place): string {
  const { label = '' } = head.sentence;
  if (/^(?:joined|wife|husband|spouse)$/.test(label) && head.link === 'start') return `${label} ${text}`;
  if (
    label === 'experience' &&
    / years$/.test(text) &&
    text.split(' ').length <= 4 &&
    /^(?:\d|more|over|about)/.test(text)
  )
    return `${text} of experience`;
  if (/^(?:kids|children)$/.test(label)) return `${text} kids`;
  return /^(?:earlier_work|experience)$/.test(last?.said?.kind ?? '') ? text.replace(COUNT_ALONE, '$1 years') : text;
}

function settingOf(
  { text, isPast, isLeisure }: Stripped,
  { head, last, subject, isOpen }: Place,
  { title, readings, isJoking, isBroken }: Notes,
): Setting {
  const isLater = head.isLater === true && !/^(?:joined|founded|started|opened|came|got|earned)/.test(text);
  return {
    title,
    readings,
    isJoking,
    hasSubject: subject !== undefined,
    isBounded: !isOpen && !isBroken,
    isProse:
      subject !== undefined &&
      !isJoking &&
      isPunctuated(head.sentence) &&
      wordCount(head.sentence.text) <= LONGEST_PROSE &&
      !soundsSpoken(head.sentence.typed),
    isPast: isPast || isLater || EARLIER_LABEL.test(head.sentence.label ?? ''),
    label: isLeisure ? 'outside' : head.sentence.label,
    listKind: head.link === 'comma' || head.link === 'and' ? last?.said?.kind : undefined,
  };
}

/** Whether a fact means something else, or nothing, away from the words beside it. */
function leansOnNeighbours({ kind }: Said, { head, subject, last }: Place): boolean {
  if (/^like an? /.test(head.text)) return true;
  if (head.link === 'bracket') return !/^(?:education|studying|credential|languages|known_as)$/.test(kind);
  if (head.link === 'start' || (subject && head.link !== 'so')) return false;
  // What follows "so" or "because" is more often a quip than a fact.
  if (subject) return /^(?:detail|home)$/.test(kind);
  const followsUnread =
    (last?.reason !== undefined || last?.said?.doubt === DOUBTS.wording || last?.said?.doubt === DOUBTS.obscure) &&
    last.clauses[0]?.sentence === head.sentence;
  // In "wants to sell the shop and buy a boat" the second verb is as unrealized as the first.
  const toDo = /\bto ([a-z]+) /.exec(last?.clauses[0]?.text ?? '')?.[1] ?? '';
  if (
    followsUnread &&
    anyVerb(toDo)?.tense === 'base' &&
    verbOf(head.text.split(' ')[0] ?? '')?.tense === 'base' &&
    kind !== 'family'
  )
    return true;
  // In "helps them with the pension and the buyout" the last noun has a verb already, and may be given no other.
  const isOrphan = head.link === 'and' && kind === 'role' && !anyVerb(head.text.split(' ')[0] ?? '');
  if (isOrphan && last?.said?.kind === 'role' && !last.said.value.startsWith('handles')) return true;
  // The subject of a bare "was" is likely among the words that we could not read.
  if (followsUnread && head.link === 'gap' && /^(?:is|was) /.test(head.text)) return true;
  // "Covered city hall, then business" goes on with the verb before it.
  if (followsUnread && head.link === 'then' && /^[a-z]+$/.test(head.text) && !isJob(head.text)) return true;
  // In "does the actual plans the timing" a noun was taken for the verb.
  if (followsUnread && head.link === 'gap' && NOUN_LIKE.has(head.text.split(' ')[0] ?? '') && kind === 'role')
    return true;
  const mayBeObject =
    (ALSO_WORK.test(head.text) || /^(?:mostly|mainly) /.test(head.text)) &&
    !/^(?:interest|family)$/.test(last?.said?.kind ?? '');
  // After a long clause of prose, a bare noun is the end of that prose.
  const endsProse =
    followsUnread &&
    head.isTail &&
    /^(?:role|interest)$/.test(kind) &&
    wordCount(head.sentence.text) > PROSE_WORDS &&
    (last.clauses[0]?.text.split(' ').length ?? 0) > 4;
  return (
    endsProse || head.link === 'so' || (kind === 'detail' && followsUnread) || (kind === 'interest' && mayBeObject)
  );
}

/** In "I teach yoga and bind books" the second verb, which we do not know, would stay in the first person. */
function hidesVerb({ kind, value }: Said): boolean {
  const [, word = '', rest = ''] = /^(?!is |was |has |helps )\w+s .* and ([a-z]+[^s ]) ([a-z].*)/.exec(value) ?? [];
  const head = leadingNouns(rest).find(isPlural) ?? '';
  const isNoun = isJob(head.slice(0, -1)) || DUTY.test(`${word} ${head}`) || FIELD.test(word) || LEISURE.test(word);
  return kind !== 'family' && word !== '' && !isNoun && isWord(`${word.replace(/e$/, '')}ing`);
}

/** Whether words of one who drops articles may lack one, or tell a deed in words of their own. */
function needsMending({ kind, value }: Said): boolean {
  const isBare = ({ determiner, words }: Slot): boolean =>
    !determiner &&
    !words.some(isProper) &&
    !isPlural(words.at(-1) ?? '') &&
    ![FIELD, LEISURE, DUTY].some((known) => known.test(words.at(-1) ?? ''));
  const isFreeForm = /^(?:role|detail|earlier_work)$/.test(kind) && !/^(?:was|is) an? /.test(value);
  return isFreeForm && (!verbOf(value.split(' ')[0] ?? '') || kind === 'detail' || slotsOf(value).some(isBare));
}

function weighed(found: Said, place: Place, { speaker, standings, isStudent, isBroken }: Notes): Said | undefined {
  // "My" is whoever wrote the notes, whom we cannot name.
  if (speaker.isByOther && place.subject !== 'I' && /\bmy\b/.test(found.value)) return undefined;
  const { value, isSure } = inThirdPerson(found.value, speaker);
  const isWhereStudying =
    place.last?.said?.kind === 'studying' && place.head.link !== 'start' && value.startsWith('attended');
  const doubts = [
    found.kind === 'education' && (isStudent || isWhereStudying) && DOUBTS.unfinished,
    mayBeOthers(found, place, speaker) && DOUBTS.whose,
    !isSure && DOUBTS.pronoun,
    // One who says "I" means someone else by "her".
    speaker.isFirstPerson && !speaker.pronouns && /\b(?:his|her) /.test(value) && DOUBTS.obscure,
    leansOnNeighbours(found, place) && DOUBTS.wording,
    isBroken && needsMending(found) && DOUBTS.wording,
    found.kind === 'earlier_work' && /^(?:now|currently)\b/i.test(place.head.text) && DOUBTS.when,
  ];
  return withStanding(
    forReaders({
      kind: found.kind,
      isAsWritten: found.isAsWritten,
      value,
      doubt: doubts.find((doubt) => doubt !== false) ?? found.doubt,
    }),
    standings,
  );
}

/**
 * The facts of one clause, or of one with its tails, and the clause without its subject. `inherited` is the subject of
 * the clause that it continues.
 */
export function readClause(
  typed: string,
  before: Omit<Place, 'subject'>,
  inherited: Stripped['subject'],
  notes: Notes,
): { facts: Said[]; stripped: Stripped } {
  if (isOnlyName(typed, notes.speaker)) return { facts: [], stripped: strip(typed, notes.speaker) };
  const [couple = '', first, firstName, second, secondName] = COUPLE.exec(typed) ?? [];
  const stripped = strip(couple ? `we ${typed.slice(couple.length)}` : typed, notes.speaker, inherited);
  // "She and her husband" says "we" of the person, whoever wrote it.
  const place = { ...before, subject: second || /^(?:me|myself) /i.test(couple) ? 'name' : stripped.subject };
  const [text, setting] = [completed(stripped.text, place), settingOf(stripped, place, notes)];
  const found = typed.endsWith(before.head.text) ? readWords(text, setting) : [readWhole(text, setting) ?? []].flat();
  if (stripped.subject === 'I' && found.some(hidesVerb)) return { facts: [], stripped };
  const spouse = found.length > 0 && /wife|husband/i.test(first ?? second ?? '') && (firstName ?? secondName);
  const all = [
    said('family', spouse && `is married to ${spouse}`) ?? [],
    ...found.map((each) => [each, ...(each.more ?? [])]),
  ].flat();
  return { facts: all.flatMap((each) => weighed(each, place, notes) ?? []), stripped };
}
