import { asSentence, withoutStop, wordCount } from '@brandwright/english';
import { LEISURE } from '../words/leisure';
import { DURATION, NUMBER, pattern } from '../words/lists';
import { isPastOrPresent, verbOf } from '../words/verbs';
import { DUTY } from '../words/work';
import { INTRODUCES } from './boundaries';
import type { Clause } from './clauses';
import { finishedSentence } from './finished';
import { forReaders } from './for-readers';
import { isFlawed } from './gate';
import { halves } from './halves';
import type { Finding, Notes } from './notes';
import { inWords, phrase } from './phrase';
import { readClause } from './read-clause';
import { readWhole } from './read-words';
import { BRINGS_IN, isOnlyName, isOthersPronoun, resumesOfKin, speaksOfAnother } from './referents';
import { DOUBTS, said, type Said } from './said';
import { ofSpouse } from './spouse';
import { inThirdPerson, strip, type Stripped } from './third-person';
import { isPlainStatement } from './tone';
import { overstates } from './unheld';

const MOST_JOINED = 7;
const STUB_WORDS = 10;
/** After an apposition the verb goes on: "my wife, Ann, is a nurse". */
const RESUMES = pattern`^${DURATION}$|^(?:is|was|are|have|live|works|teaches)\b`;
const PART_OF_YEARS = pattern`^((?:the )?last ${NUMBER}(?: years| of them)?|${NUMBER} of (?:them|those)) ((?:as|in|at|on|with) .+)$`;
const LAST_DURATION = pattern`, (?=${DURATION}$)`;

/** How many clauses, from the first, may make one fact. */
function reach(clauses: Clause[]): number {
  const belongs = ({ link, isTail, barred, text }: Clause, index: number): boolean =>
    index === 0 ||
    (!barred &&
      link === 'comma' &&
      clauses[0]?.link !== 'bracket' &&
      (isTail ||
        (RESUMES.test(text) && (index > 1 || /^\S+ \w+$/.test(text))) ||
        (index === 2 && resumesOfKin(clauses))));
  const end = clauses.slice(0, MOST_JOINED).findIndex((clause, index) => !belongs(clause, index));
  return end < 0 ? Math.min(clauses.length, MOST_JOINED) : end;
}

/** Whether tails were rightly joined: the whole is sure, and the last is no fact of another kind by itself. */
function holdsTogether(taken: Clause[], found: Said[], { title, readings }: Notes): boolean {
  const [{ kind } = { kind: undefined }] = found;
  if (!kind || found.some((each) => isFlawed(each) || each.doubt === DOUBTS.when)) return false;
  // A verb that resumes after a name is never a fact of the person's own.
  if (taken.length === 3 && resumesOfKin(taken)) return true;
  const own = readWhole(taken.at(-1)?.text ?? '', { title, readings });
  return (
    !own ||
    own.doubt !== undefined ||
    own.kind === kind ||
    /^(?:interest|role|languages)$/.test(own.kind) ||
    (own.kind === 'education' && kind === 'studying')
  );
}

/** Our best wording of a statement that no frame could read, for the firm to accept or mend. */
function asQuestion({ text, barred, doubt, link }: Clause, { speaker, name }: Notes): Said | undefined {
  const stripped = strip(text, speaker);
  const hasVerb = isPastOrPresent(verbOf(stripped.text.split(' ')[0] ?? ''));
  const isOwn = stripped.subject
    ? ['name', speaker.pronouns, !speaker.isByOther && 'I'].includes(stripped.subject)
    : hasVerb && link === 'start';
  const isPlain =
    wordCount(stripped.text) > 2 &&
    !/^is (?:it|that|this) /.test(stripped.text) &&
    !/^’|\b(?:that|of|here|too)$/.test(stripped.text) &&
    (hasVerb || stripped.subject !== 'I') &&
    !/\b(?:I|me|us|not|never|no)\b|n’t/.test(stripped.text) &&
    !(speaker.isByOther && /\bmy\b/.test(text));
  return said(
    'sentence',
    isOwn && isPlain && !barred && !doubt && asSentence(`${name} ${inThirdPerson(stripped.text, speaker).value}`),
    DOUBTS.wording,
  );
}

/** Reads clauses in turn, and remembers whom the last ones spoke of. */
class NotesReader {
  readonly findings: Finding[] = [];
  private subject: Stripped['subject'];
  /** The last clause, if it brought in another person. */
  private earlier = '';
  /** An opening such as "Before that," that a comma cut off. */
  private opener = '';
  private sentence: Clause[] = [];

  constructor(private readonly notes: Notes) {}

  readSentence(clauses: Clause[]): void {
    const own = this.asOwnSentence(clauses);
    [this.opener, this.sentence] = ['', clauses];
    if (own) this.earlier = '';
    if (own) this.findings.push({ clauses, said: own });
    else for (let index = 0; index < clauses.length;) index += this.readFrom(clauses.slice(index, index + MOST_JOINED));
  }

  private asOwnSentence(clauses: Clause[]): Said | undefined {
    const { speaker, standings, title, repeatsName } = this.notes;
    const last = this.findings.at(-1);
    const followsOwn = last?.said?.kind === 'sentence' && !last.said.doubt;
    const text = finishedSentence(clauses, speaker, followsOwn);
    if (!text || overstates(text, standings) || (this.notes.isChatty && !isPlainStatement(text, speaker)))
      return undefined;
    // A boast in one clause leaves the others true.
    if (clauses.length > 1 && !this.notes.allows(text)) return undefined;
    const { subject, text: rest, isPast } = strip(withoutStop(text), speaker);
    if ((subject === 'he' || subject === 'she') && !followsOwn) {
      // After a sentence on someone else that is left out, "he" would come to mean the person.
      const isOrphan =
        speaksOfAnother(last?.clauses[0]?.sentence.text ?? '', subject, speaker) &&
        (last?.clauses[0]?.doubt !== undefined || (!LEISURE.test(text) && !DUTY.test(text)));
      if (isOrphan || subject !== speaker.pronouns) return said('sentence', text, DOUBTS.whose);
    }
    // "Kim did this. Kim does that." is a list of facts, and reads better put together.
    const fact =
      repeatsName && subject === 'name' && wordCount(text) <= STUB_WORDS && readWhole(rest, { title, isPast });
    return fact && !fact.doubt ? undefined : forReaders({ kind: 'sentence', value: text });
  }

  /** Reads the first clause, with as many of its tails as make one fact with it, and tells how many that took. */
  private readFrom(clauses: Clause[]): number {
    const [head] = clauses as [Clause];
    if (head.barred) {
      this.findings.push({ clauses: [head], reason: head.barred });
      return 1;
    }
    const last = this.findings.findLast((finding) => finding.clauses[0]?.link !== 'bracket');
    if (this.narrowsYears(head, last)) return 1;
    const inherited = head.link === 'and' || head.link === 'comma' ? this.subject : undefined;
    for (let count = reach(clauses); count > 0; count--) {
      const taken = clauses.slice(0, count);
      const text =
        this.opener +
        taken
          .map((clause) => clause.text)
          .join(', ')
          .replace(LAST_DURATION, ' for ');
      const { facts, stripped } = readClause(
        text,
        { head, last, earlier: this.earlier, sentence: this.sentence, isOpen: taken.at(-1)?.isOpen },
        inherited,
        this.notes,
      );
      if (count === 1 && this.describesSpouse(stripped, head, last)) return 1;
      if (count > 1 ? !holdsTogether(taken, facts, this.notes) : facts.length === 0) continue;
      if (count === 1 && facts.some(isFlawed) && this.readHalves(head)) return 1;
      const doubt = taken.find((clause) => clause.doubt)?.doubt;
      for (const fact of facts) this.findings.push({ clauses: taken, said: { ...fact, doubt: doubt ?? fact.doubt } });
      [this.subject, this.earlier, this.opener] = [
        stripped.subject ?? inherited,
        BRINGS_IN.test(text) && !INTRODUCES.test(text) ? text : '',
        '',
      ];
      return count;
    }
    if (!this.readHalves(head)) this.passOver(head);
    return 1;
  }

  /** "The last nine as manager" is a part of the years just told, and means nothing apart from them. */
  private narrowsYears(head: Clause, last: Finding | undefined): boolean {
    const [, part, how = ''] = PART_OF_YEARS.exec(head.text) ?? [];
    const told = part && head.link === 'comma' && !head.doubt && phrase(how);
    if (!told || !last?.said || !/ years\b/.test(last.said.value) || last.said.kind !== 'earlier_work') return false;
    const said = {
      ...last.said,
      value: `${last.said.value}, ${inWords(part.replace(/^last/, 'the last'))} ${inThirdPerson(told.replace(/\bour\b/, 'the'), this.notes.speaker).value}`,
    };
    if (isFlawed(said) || /\b(?:their|my)\b/.test(said.value)) return false;
    Object.assign(last, { said, clauses: [...last.clauses, head] });
    return true;
  }

  private readHalves(clause: Clause): boolean {
    const parts = halves(clause, this.notes);
    for (const part of parts) this.readFrom([part]);
    return parts.length > 0;
  }

  /** Words that go on about the spouse who was just named join that fact, or are asked where they may be either's. */
  private describesSpouse(stripped: Stripped, head: Clause, last: Finding | undefined): boolean {
    const found = last?.said && ofSpouse(stripped, { head, last, earlier: this.earlier }, this.notes.speaker);
    if (found?.kind === 'family' && last) last.said = { ...found, doubt: last.said?.doubt };
    else if (found)
      this.findings.push({ clauses: [head], said: { ...found, doubt: last?.said?.doubt ?? found.doubt } });
    return Boolean(found);
  }

  private passOver(head: Clause): void {
    const { speaker } = this.notes;
    const { text, subject } = strip(head.text, speaker);
    this.opener = text === '' ? `${head.text} ` : '';
    if (text === '' || isOnlyName(head.text, speaker)) return;
    const wasAboutOther = this.earlier !== '';
    const isOwnPronoun =
      subject !== undefined &&
      !isOthersPronoun({ head, subject, earlier: this.earlier }, speaker) &&
      subject === speaker.pronouns;
    const staysOnOther =
      (BRINGS_IN.test(head.text) && !INTRODUCES.test(head.text)) ||
      (wasAboutOther && head.link !== 'start' && subject !== 'name' && subject !== 'I' && !isOwnPronoun);
    this.subject = subject ?? (head.link === 'and' ? this.subject : undefined);
    this.earlier = staysOnOther ? `${this.earlier} ${head.text}`.trim() : '';
    const followsPrivate = this.findings.at(-1)?.reason === 'private' && /^(?:gap|bracket|so)$/.test(head.link);
    const isPrivate = followsPrivate || head.doubt === DOUBTS.sensitive || head.doubt === DOUBTS.nearPrivate;
    const guess = isPrivate || head.doubt ? undefined : asQuestion(head, this.notes);
    this.findings.push(
      guess ? { clauses: [head], said: guess } : { clauses: [head], reason: isPrivate ? 'private' : 'unclear' },
    );
  }
}

/** What each part of the screened notes says, in their order. */
export function readNotes(clauses: Clause[], notes: Notes): Finding[] {
  const reader = new NotesReader(notes);
  for (const sentence of new Set(clauses.map((clause) => clause.sentence)))
    reader.readSentence(clauses.filter((clause) => clause.sentence === sentence));
  return reader.findings;
}
