import { asSentence, withArticle, withoutStop, wordCount } from '@brandwright/english';
import type { REASONS } from '../../facts/reading';
import { credentialsIn } from '../words/learning';
import { FEMALE_KIN, KIN, LEISURE, MALE_KIN, SPOUSE } from '../words/life';
import { DURATION, NUMBER, pattern } from '../words/lists';
import { verbOf } from '../words/verbs';
import { DUTY } from '../words/work';
import { INTRODUCES, type Clause } from './clauses';
import { finishedSentence } from './finished';
import { studyingFor } from './frames/schooling';
import { namesJob, phrase } from './phrase';
import { readWhole, readWords } from './read-words';
import { DOUBTS, type Said, type Setting } from './said';
import { inThirdPerson, strip, type Speaker, type Stripped } from './speaker';
import type { Standing } from './standing';

/** Some clauses, with what they say or why they are left out. */
export interface Finding {
  clauses: Clause[];
  said?: Said;
  reason?: keyof typeof REASONS;
}

export interface Notes {
  speaker: Speaker;
  standings: Map<string, Standing>;
  title: string;
  /** The person is still at school, so that a school or a major is not yet behind them. */
  isStudent: boolean;
  /** Sentence after sentence begins with the person's name. */
  repeatsName: boolean;
  /** What the bio calls the person. */
  name: string;
}

const MOST_TAILS = 7;
const EARLIER_LABEL = /^(?:previous|prior|before|background|work history|career|experience)/;
const BRINGS_IN = pattern`(?<!\b(?:girl|boy|dog|soccer|hockey|dance|band|baseball|foster|new|proud|single) )\b(?:${KIN}\b(?! (?:of|to) )|(?:married|engaged) to\b)`;
const [HIS_KIND, HER_KIND] = [pattern`\b${MALE_KIN}\b`, pattern`\b${FEMALE_KIN}\b`];
const COUPLE = pattern`^(?:(?:my|his|her) (${SPOUSE}),? (?:(\w+),? )?and I|(?:I|he|she|\w+) and (?:my|his|her) (${SPOUSE}),?(?: ([A-Z]\w+),?)??) (?=(?:have|live|are|enjoy|love|raise|foster|volunteer|run|keep)\b)`;

/** Whether a "he" or a "she" could be the relative whom the words before it brought in. */
function pointsToRelative(subject: Stripped['subject'], earlier: string): boolean {
  if (
    (subject !== 'he' && subject !== 'she') ||
    !BRINGS_IN.test(earlier) ||
    / (?:are|were) /.test(earlier) ||
    INTRODUCES.test(earlier)
  )
    return false;
  const [same, other] = subject === 'he' ? [HIS_KIND, HER_KIND] : [HER_KIND, HIS_KIND];
  return same.test(earlier) || !other.test(earlier);
}

function speaksOfAnother(sentence: string, subject: Stripped['subject'], { name }: Speaker): boolean {
  const hasOtherSubject =
    /^(?:One|The \w+est|\p{Lu}\p{Ll}+)(?: of them)?(?:, \p{Lu}\p{Ll}+,)? (?:is|was|works|has)\b/u.test(sentence) &&
    !name.test(sentence) &&
    !/^(?:S?[Hh]e|It|That|This)\b/.test(sentence);
  return hasOtherSubject || pointsToRelative(subject, sentence);
}

/** Nothing may say that a credential is held, if any part of the notes says that it is not. */
function withStanding(found: Said, standings: Notes['standings']): Said | undefined {
  const [name, standing] =
    credentialsIn(found.value)
      .map((each) => [each, standings.get(each)] as const)
      .find(([, each]) => each) ?? [];
  if (!name || found.kind === 'relative' || /\b(?:CPA|law) firm/.test(found.value)) return found;
  if (standing === 'denied') return undefined;
  if (standing === 'lapsed')
    return {
      kind: 'lapsed',
      value: /^Series/.test(name)
        ? `the ${name} license`
        : withArticle(name.replace(/(?<!license)$/, ' license')).replace(
            /an? (CF[PA]|ChFC|CLU) license/,
            'the $1 designation',
          ),
      doubt: DOUBTS.lapsed,
    };
  if (found.kind === 'studying' || standing === 'examined') return found;
  if (!/^(?:education|credential)$/.test(found.kind)) return { ...found, doubt: DOUBTS.unfinished };
  const goal = /^(?:holds|earned) (an? .+?)(?: in \d{4})?$/.exec(found.value)?.[1] ?? name;
  const value = studyingFor(goal);
  return value
    ? {
        kind: 'studying',
        value,
        doubt: found.doubt ?? (/^(?:MBA|master’s|CFP)$/.test(name) ? undefined : DOUBTS.unfinished),
      }
    : undefined;
}

/** Reads clauses in turn, and remembers whom the last ones spoke of. */
class NotesReader {
  readonly findings: Finding[] = [];
  private subject: Stripped['subject'];
  /** The last clause, if it brought in another person. */
  private earlier = '';
  /** An opening such as "Before that," that a comma cut off. */
  private opener = '';

  constructor(private readonly notes: Notes) {}

  readSentence(clauses: Clause[]): void {
    const { speaker, standings } = this.notes;
    const text = finishedSentence(clauses, speaker, this.findings.at(-1)?.said?.kind === 'sentence');
    const subject = /^s?he\b/i.exec(text ?? '')?.[0].toLowerCase() as Stripped['subject'];
    const isOthers = subject && (speaker.pronouns ? subject !== speaker.pronouns : true);
    const overstates = credentialsIn(text ?? '').some(
      (name) =>
        (standings.get(name) ?? 'examined') !== 'examined' &&
        !(standings.get(name) === 'unfinished' && /pursu|study|candidate|working|coursework|exam/.test(text ?? '')),
    );
    const last = this.findings.at(-1);
    // After a sentence on someone else that is left out, "he" would come to mean the person.
    const isOrphan =
      subject &&
      last &&
      last.said?.kind !== 'sentence' &&
      speaksOfAnother(last.clauses[0]?.sentence.text ?? '', subject, speaker) &&
      !LEISURE.test(text ?? '') &&
      !DUTY.test(text ?? '');
    if (text && isOrphan) return this.keep(clauses, { kind: 'sentence', value: text, doubt: DOUBTS.whose });
    // "Kim did this. Kim does that." is a list of facts, and reads better put together.
    const plain = text && strip(withoutStop(text), speaker);
    const isStub =
      this.notes.repeatsName &&
      plain &&
      plain.subject === 'name' &&
      wordCount(text) <= 10 &&
      !(readWhole(plain.text, { ...this.notes, isPast: plain.isPast }) ?? { doubt: true }).doubt;
    if (text && !overstates && !isStub && !(isOthers && this.findings.at(-1)?.said?.kind !== 'sentence')) {
      this.findings.push({ clauses, said: { kind: 'sentence', value: text } });
      this.earlier = '';
      return;
    }
    this.opener = '';
    for (let index = 0; index < clauses.length;) index += this.readFrom(clauses.slice(index));
  }

  /** Reads the first clause, with as many of its tails as make one fact with it, and tells how many that took. */
  private readFrom(clauses: Clause[]): number {
    const [head] = clauses as [Clause];
    if (head.barred) return this.leave([head], head.barred);
    const tails = clauses
      .slice(1, MOST_TAILS)
      .findIndex(
        ({ link, isTail, barred, text }, index) =>
          Boolean(barred) ||
          link !== 'comma' ||
          head.link === 'bracket' ||
          !(
            isTail ||
            (pattern`^${DURATION}$|^(?:is|was|are|have|live|works|teaches)\b`.test(text) &&
              (index > 0 || /^\S+ \w+$/.test(text)))
          ),
      );
    for (let count = tails < 0 ? Math.min(clauses.length, MOST_TAILS) : tails + 1; count > 0; count--) {
      const taken = clauses.slice(0, count);
      const text =
        this.opener +
        taken
          .map((clause) => clause.text)
          .join(', ')
          .replace(pattern`, (?=${DURATION}$)`, ' for ');
      const found = this.read(text, head, count === 1);
      if (
        count > 1 &&
        (found.length === 0 || found.some(({ doubt }) => doubt === DOUBTS.wording || doubt === DOUBTS.when))
      )
        continue;
      if (found.length === 0) break;
      if (count > 1 && this.standsAlone(taken.at(-1) as Clause, found)) continue;
      const doubt = taken.find((clause) => clause.doubt)?.doubt;
      for (const each of found) this.keep(taken, { ...each, doubt: doubt ?? each.doubt });
      [this.earlier, this.opener] = [BRINGS_IN.test(text) ? text : '', ''];
      return count;
    }
    const halves = this.halves(head);
    for (const half of halves) this.readFrom([half]);
    if (halves.length > 0) return 1;
    const { text, subject } = strip(head.text, this.notes.speaker);
    if (text === '' || this.notes.speaker.name.exec(head.text)?.[0] === head.text) {
      this.opener = text === '' ? `${head.text} ` : '';
      return 1;
    }
    this.subject = subject ?? (head.link === 'and' ? this.subject : undefined);
    this.earlier =
      BRINGS_IN.test(head.text) || (head.link !== 'start' && !subject) ? `${this.earlier} ${head.text}`.trim() : '';
    this.opener = '';
    const followsPrivate = this.findings.at(-1)?.reason === 'private' && /^(?:gap|bracket|so)$/.test(head.link);
    return this.leave(
      [head],
      followsPrivate || head.doubt === DOUBTS.sensitive || head.doubt === DOUBTS.nearPrivate ? 'private' : 'unclear',
    );
  }

  /** A clause that cannot be read whole, cut before a part that adds to it and without which it can. */
  private halves(clause: Clause): Clause[] {
    const cuts = [...clause.text.matchAll(/ (?:and|when|while|after|before|until|who|all|both|in|on|at|to help) /g)]
      .map(({ index }) => index)
      .reverse();
    const cut = cuts.slice(0, 4).find((at) => {
      const { text } = strip(clause.text.slice(0, at), this.notes.speaker);
      const found = readWhole(text, { title: this.notes.title, label: clause.sentence.label });
      if (/^ (?:all|both|in|on|at|to) /.test(clause.text.slice(at)))
        return (
          found &&
          !found.doubt &&
          /^(?:has \w+ \w+|\w+ the firm in \d+|\d+)$/.test(found.value) &&
          /^(?:family|experience|joined)$/.test(found.kind)
        );
      // "When she was young" puts in the past what alone would sound present.
      if (
        /^ (?:when|while|until|before|after) (?!it )/.test(clause.text.slice(at)) &&
        /^(?:is|has|\w+s)\b(?<!was)/.test(found?.value ?? '')
      )
        return false;
      return (
        found &&
        !found.doubt &&
        !/^(?:became|came|started|began|moved|learned|met) (?!.*\d)/.test(found.value) &&
        (found.kind === 'interest' ||
          (found.kind === 'earlier_work' && / years\b/.test(found.value)) ||
          (verbOf(text.split(' ')[0] ?? '') && text.split(' ').length > 2))
      );
    });
    if (cut === undefined) return [];
    const rest = clause.text.slice(cut + 1);
    const after: Clause = rest.startsWith('and ')
      ? { ...clause, text: rest.slice(4), link: 'and' }
      : { ...clause, text: rest, link: 'so', barred: 'unclear' };
    return [{ ...clause, text: clause.text.slice(0, cut) }, after];
  }

  private read(typed: string, head: Clause, mayCut: boolean): Said[] {
    const { speaker, title } = this.notes;
    const last = this.findings.findLast(({ clauses }) => clauses[0]?.link !== 'bracket');
    const [couple = '', first, firstName, second, secondName] = COUPLE.exec(typed) ?? [];
    const spouse = firstName ?? secondName;
    const stripped = strip(
      couple ? `we ${typed.slice(couple.length)}` : typed,
      speaker,
      head.link === 'and' || head.link === 'comma' ? this.subject : undefined,
    );
    const { subject } = stripped;
    const { label } = head.sentence;
    const wasWork = last?.said?.kind === 'earlier_work';
    const isPast =
      stripped.isPast ||
      EARLIER_LABEL.test(label ?? '') ||
      (head.isLater === true && !/^(?:joined|founded|started|opened|came|got|earned)/.test(stripped.text));
    const setting: Setting = { title, isPast, label: stripped.isLeisure ? 'outside' : label };
    // "Then four in sales" counts in the years of the clause before.
    const text =
      wasWork || last?.said?.kind === 'experience'
        ? stripped.text.replace(pattern`^((?:spent )?${NUMBER})(?: more)?(?= (?:in|at|as|with|here)\b)`, '$1 years')
        : stripped.text;
    const labelled =
      /^(?:joined|wife|husband|spouse)$/.test(label ?? '') && head.link === 'start'
        ? `${label} ${text}`
        : /^(?:kids|children)$/.test(label ?? '')
          ? `${text} kids`
          : text;
    const found = mayCut ? readWords(labelled, setting) : [readWhole(labelled, setting) ?? []].flat();
    const isOthers =
      pointsToRelative(subject, this.earlier) || (/^s?he$/.test(subject ?? '') && subject !== speaker.pronouns);
    if (isOthers && this.describesSpouse(text, last, head)) return [last?.said as Said];
    if (found.length > 0)
      this.subject = subject ?? (head.link === 'and' || head.link === 'comma' ? this.subject : undefined);
    const followsRelative =
      !subject &&
      head.link !== 'start' &&
      this.earlier !== '' &&
      last?.said?.kind !== 'family' &&
      last?.said?.kind !== 'home' &&
      pattern`^(?:(?:my|his|her|both) )?(?:\w+ )?${KIN}|^s?he\b`.test(this.earlier);
    const married: Said[] =
      spouse && found.length > 0 && /wife|husband/i.test(first ?? second ?? '')
        ? [{ kind: 'family', value: `is married to ${spouse}` }]
        : [];
    return [...married, ...found.flatMap(({ more = [], ...each }) => [each, ...more])].flatMap((each) => {
      const isHousehold = /^(?:family|home|interest|relative)$/.test(each.kind);
      const isElse =
        isOthers ||
        (subject === 'I' && speaker.isByOther) ||
        (subject === 'we' && !isHousehold) ||
        (subject === 'they' && speaker.pronouns !== 'they' && !isHousehold) ||
        (followsRelative && !/^(?:family|relative)$/.test(each.kind)) ||
        (!subject && this.inheritsOther(head, last));
      // "Still picks up shifts" means nothing without the words before it.
      const isAdrift =
        each.kind === 'detail' &&
        !subject &&
        last?.reason !== undefined &&
        head.link !== 'start' &&
        last.clauses[0]?.sentence === head.sentence;
      const isMoreDuty = each.kind === 'role' && last?.said?.kind === 'role' && head.isTail && !typed.includes(' ');
      const isAside =
        isAdrift ||
        (head.link === 'so' && !subject) ||
        (head.link === 'bracket' && !/^(?:education|studying|credential|languages|known_as)$/.test(each.kind));
      const { value, isSure } = inThirdPerson(each.value, speaker);
      // "My" is whoever wrote the notes, whom we cannot name.
      if (speaker.isByOther && subject !== 'I' && /\bmy\b/.test(each.value)) return [];
      const isNarrators = each.kind === 'relative' && speaker.isByOther && /^my /i.test(typed);
      const isUnearned =
        each.kind === 'education' &&
        (this.notes.isStudent ||
          (last?.said?.kind === 'studying' && head.link !== 'start' && each.value.startsWith('attended')));
      const doubt = isUnearned
        ? DOUBTS.unfinished
        : isElse || isNarrators
          ? DOUBTS.whose
          : !isSure
            ? DOUBTS.pronoun
            : isAside
              ? DOUBTS.wording
              : isMoreDuty
                ? undefined
                : each.doubt;
      return withStanding({ ...each, value, doubt }, this.notes.standings) ?? [];
    });
  }

  /** "Sue is a nurse and coaches soccer" goes on about Sue. */
  private inheritsOther({ link }: Clause, last: Finding | undefined): boolean {
    const before = strip(last?.clauses[0]?.text ?? '', this.notes.speaker);
    const hadOtherSubject =
      last?.reason && !before.subject && /^(?:\S+ ){1,4}(?:is|was|are|has|works|teaches|runs)\b/.test(before.text);
    return /^(?:and|then)$/.test(link) && (last?.said?.doubt === DOUBTS.whose || Boolean(hadOtherSubject));
  }

  /** Whether a tail is a fact of another kind than the words before it, and so no part of them. */
  private standsAlone({ text }: Clause, [whole]: Said[]): boolean {
    const own = readWhole(text, { title: this.notes.title });
    return (
      own !== undefined &&
      !own.doubt &&
      own.kind !== whole?.kind &&
      !/^(?:interest|role|languages)$/.test(own.kind) &&
      !(own.kind === 'education' && whole?.kind === 'studying')
    );
  }

  /** "Married to Sue, she's a nurse" tells Sue's job, which joins the fact that names her. */
  private describesSpouse(text: string, last: Finding | undefined, head: Clause): boolean {
    const job = text.startsWith('is ') && namesJob(text.slice(3)) && phrase(text.slice(3), 'is');
    if (
      !job ||
      head.doubt ||
      !last?.said ||
      !/^is married to \p{Lu}\S+$/u.test(last.said.value) ||
      (!this.notes.speaker.isFirstPerson && !this.notes.speaker.pronouns)
    )
      return false;
    last.said = { ...last.said, value: `${last.said.value}, ${job}` };
    this.findings.splice(this.findings.indexOf(last), 1);
    return true;
  }

  private keep(clauses: Clause[], said: Said): void {
    this.findings.push({ clauses, said });
  }

  private leave(clauses: [Clause], reason: Finding['reason']): number {
    const [{ text }] = clauses;
    const { speaker, name } = this.notes;
    const stripped = strip(text, speaker);
    const [mark] = credentialsIn(text).filter((each) => this.notes.standings.get(each) === 'unfinished');
    const isUnderWay =
      reason === 'unclear' &&
      mark === 'CFP' &&
      /coursework|classes|exam|hours/.test(text) &&
      !this.earlier.replace(text, '') &&
      !/\bnot?\b|never|n’t/.test(text);
    if (isUnderWay) this.keep(clauses, { kind: 'studying', value: studyingFor(mark) ?? '', doubt: clauses[0].doubt });
    if (isUnderWay) return 1;
    const isStatement =
      reason === 'unclear' &&
      !clauses[0].barred &&
      (stripped.subject === 'name' || stripped.subject === speaker.pronouns) &&
      stripped.subject !== undefined &&
      wordCount(text) > 3 &&
      !clauses[0].doubt &&
      !/\b(?:I|my|me|not|never)\b|n’t/.test(text);
    this.findings.push(
      isStatement
        ? { clauses, said: { kind: 'sentence', value: asSentence(`${name} ${stripped.text}`), doubt: DOUBTS.wording } }
        : { clauses, reason },
    );
    return 1;
  }
}

/** What each part of the screened notes says, in their order. */
export function readNotes(clauses: Clause[], notes: Notes): Finding[] {
  const reader = new NotesReader(notes);
  for (const sentence of new Set(clauses.map((clause) => clause.sentence)))
    reader.readSentence(clauses.filter((clause) => clause.sentence === sentence));
  return reader.findings;
}
