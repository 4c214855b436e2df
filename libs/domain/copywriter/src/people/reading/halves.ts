import { DEGREE } from '../words/learning';
import { NUMBER, pattern } from '../words/lists';
import { anyVerb, isFiniteVerb, isPastOrPresent, isRemark, verbOf } from '../words/verbs';
import { COUNTED, DUTY, isJob } from '../words/work';
import type { Clause } from './clauses';
import { forReaders } from './for-readers';
import { IN_CHILDHOOD } from './frames/sense';
import { isFlawed } from './gate';
import type { Notes } from './notes';
import { readWhole } from './read-words';
import { BRINGS_IN } from './referents';
import { strip } from './third-person';
import { IS_NUMBER, isContent, isProper } from './word-classes';

const SPOUSE_FIRST = /^(?:(?:[Mm]y|[Hh]is|[Hh]er) )?(?:[Ww]ife|[Hh]usband),? \p{Lu}\p{Ll}+(?= \p{Ll})/u;
/** What these open only adds to a statement: its time, place, manner or company. */
const ADDS =
  /^(?:when|whenever|while|after|before|until|since|who|who’s|that|that’s|where|whether|like|all|both|ones?|one’s|in|on|at|with|for|from|during|through|every|most|mostly|mainly|twice|once|out|near|around|\w+ly|myself|herself|himself)$/;
/** With one of these the rest may deny the statement, or put it in another time. */
const UNDOES =
  /\b(?:not(?!$)|never|no|if|unless|dreams?|theory|someday|wish\w*|hop(?:es?|ing)|would|pretend\w*|used to|ago|spirit|paper|name only|video games?)\b|n’t/;
const ENDS_IT =
  /\b(?:until|til|till|before|after|when (?!it |there|the )|while|as an? |in (?:college|(?:high|grad\w*) school|the \d|(?:his|her|my) (?:youth|\w+ties)|\d{4}))/;
/** These say nothing without the phrase that follows them. */
const NEEDS_THE_REST =
  /^(?:(?:became|came|started|began|moved|learned|met|took|left|switched|returned) (?!.*\d)|(?:has|is|was) (?:been )?\w+(?:ed|ing)$|has been helping \S+$|(?:puts?|keeps|gets|got|makes|helps|takes|brings|spends|sets|turns|walks|guides|is the) )/;
const ENDS_IN_ADJECTIVE = /(?:[ai]ble|ous|ful|\b(?:free|due|close|next|good|big|full|known|little|young|new|old|own))$/;
/** What a fact that needs no subject begins with, and the kinds of fact that are sure of themselves. */
const ANCHOR = pattern`^(?:${NUMBER}|${DEGREE}|has|got|finished|passed|earned|speaks|fluent|been|retired|married|opened|graduated|went|mom|dad|mother|father)$`;
const SELF_EVIDENT = /^(?:education|experience|languages|credential|family|earlier_work|joined)$/;
const MOST_TRIED = 6;

/** Whether the words before a cut are true and whole without those after it. */
function standsBefore(
  before: string,
  rest: string,
  { sentence }: Clause,
  { speaker, title, readings, isJoking }: Notes,
): boolean {
  const { text, isPast, subject } = strip(before, speaker);
  const found = readWhole(text, {
    title,
    readings,
    isPast,
    isJoking,
    hasSubject: subject !== undefined,
    label: sentence.label,
  });
  if (!found || found.doubt || isFlawed(forReaders(found))) return false;
  const { kind, value } = found;
  const isNewStatement = isFiniteVerb(rest.split(' ')[0] ?? '') || rest.startsWith('and ');
  const isPresent = /^\w+s\b(?<!was)/.test(value) && kind !== 'family' && kind !== 'education';
  if (!isNewStatement && (UNDOES.test(rest) || (isPresent && ENDS_IT.test(rest)))) return false;
  if (ENDS_IN_ADJECTIVE.test(value) || (kind !== 'home' && !isPresent && IN_CHILDHOOD.test(rest))) return false;
  // In "the estate and gift returns" the noun that both words describe comes after the cut.
  const [link, next = ''] = rest.split(' ');
  if (
    link === 'and' &&
    kind !== 'interest' &&
    isContent(next) &&
    !(anyVerb(next) && (verbOf(next) ?? !DUTY.test(rest))) &&
    !isRemark(next) &&
    !/(?:s|ing|\p{Lu}\p{Ll}+|\d)$/u.test(before)
  )
    return false;
  if (NEEDS_THE_REST.test(value) && !(isNewStatement && value !== 'is married') && value !== 'is married') return false;
  // One may go to a school for other things than study.
  if (value.startsWith('attended') && /^(?:for|to|with) /.test(rest)) return false;
  // "Was a nurse until she passed" may be told only whole.
  if (kind === 'relative' && /^(?:until|before|when) /.test(rest)) return false;
  const words = text.split(' ');
  const hasVerb = isPastOrPresent(verbOf(words[0] ?? ''));
  // A bare noun before a verb is that verb's subject.
  if (isNewStatement && !rest.startsWith('and ') && !hasVerb && !/\d| years\b/.test(value)) return false;
  if (kind === 'interest') return hasVerb || words.length > 1 || /^(?:and|every|most|when|whenever|\w+ly)\b/.test(rest);
  if (kind === 'detail') return hasVerb && words.length > 3;
  return kind === 'role' ? hasVerb && words.length > 1 : words.length > 1;
}

/** Words that we cannot read, cut before the first later statement whose shape leaves no doubt. */
function laterStatement(clause: Clause, notes: Notes): Clause[] {
  const words = clause.text.split(' ');
  for (let at = 1; at < words.length - 1 && !clause.doubt; at++) {
    const [before, rest] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
    // Any other person or condition in the first part might own the statement or undo it.
    const others = before.replace(notes.speaker.name, '').replace(/ if you .*|^\S+n’t .* yet$/, '');
    if (BRINGS_IN.test(others) || UNDOES.test(others) || /\b(?:who|that|clients?|people|my|our)\b/.test(others))
      continue;
    const last = words[at - 1] ?? '';
    if (
      !ANCHOR.test(words[at] ?? '') ||
      !(isContent(last) || /\d$|^out$/.test(last)) ||
      (isProper(last) && at > 1) ||
      anyVerb(last)?.tense.match(/^past|gerund/) ||
      at < 3
    )
      continue;
    const later: Clause = { ...clause, text: rest, link: 'gap', barred: undefined };
    const found = readWhole(rest, notes) ?? readWhole(firstHalf(later, notes)?.join(' ') ?? '', notes);
    if (
      found &&
      !found.doubt &&
      SELF_EVIDENT.test(found.kind) &&
      (found.kind !== 'earlier_work' || /^retired/.test(rest))
    )
      return [{ ...clause, text: before, barred: 'unclear' }, later];
  }
  return [];
}

/** The longest opening of a clause that is true and whole without the rest. */
function firstHalf(clause: Clause, notes: Notes): string[] | undefined {
  const words = clause.text.split(' ');
  const opensPart = (word: string, at: number): boolean =>
    at > 0 &&
    (isContent(words[at - 1] ?? '') || IS_NUMBER.test(words[at - 1] ?? '')) &&
    (word === 'and' ||
      (at < 4 &&
        /^(?:was|former)/i.test(words[0] ?? '') &&
        isJob(words[at - 1] ?? '') &&
        /^(?:small|large|big|mostly)$/.test(word)) ||
      ADDS.test(word) ||
      (at < 5 &&
        /^(?:I was )?(?:born|grew up) in /i.test(clause.text) &&
        isProper(words[at - 1] ?? '') &&
        !isProper(word) &&
        isContent(word) &&
        !/^(?:city|falls|county|springs|beach)$/.test(word)) ||
      (word === 'retired' && words[at + 1] === 'as') ||
      isFiniteVerb(word) ||
      (verbOf(word)?.tense === 'past' && COUNTED.has(words[at - 1] ?? '')) ||
      (word === 'to' && verbOf(words[at + 1] ?? '')?.tense === 'base') ||
      /^(?:two|three|four|five|six)$/.test(word));
  const cut =
    words
      .flatMap((word, at) => (opensPart(word, at) ? at : []))
      .slice(0, MOST_TRIED)
      .findLast((at) => standsBefore(words.slice(0, at).join(' '), words.slice(at).join(' '), clause, notes)) ??
    SPOUSE_FIRST.exec(clause.text)?.[0].split(' ').length;
  return cut === undefined ? undefined : words.slice(0, cut);
}

/** A clause that cannot be read whole, cut before a part that only adds to it. Nothing, if there is no such part. */
export function halves(clause: Clause, notes: Notes): Clause[] {
  const [words, cut] = [clause.text.split(' '), firstHalf(clause, notes)?.length];
  if (cut === undefined) return laterStatement(clause, notes);
  const [first, rest] = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
  const second: Clause = rest.startsWith('and ')
    ? { ...clause, text: rest.slice(4), link: 'and' }
    : (isFiniteVerb(words[cut] ?? '') || words[cut] === 'retired') && !SPOUSE_FIRST.test(first)
      ? { ...clause, text: rest, link: 'gap' }
      : { ...clause, text: rest, link: 'so', barred: 'unclear' };
  const later =
    second.barred && !SPOUSE_FIRST.test(first) && !BRINGS_IN.test(first) ? laterStatement(second, notes) : [];
  return [{ ...clause, text: first.replace(/,$/, ''), isOpen: true }, ...(later.length > 0 ? later : [second])];
}
