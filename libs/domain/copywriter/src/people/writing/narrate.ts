import type { Fact } from '@brandwright/contracts';
import { withoutStop } from '@brandwright/english';
import { predicateOf } from '../forms';
import { COMMUNITY } from '../words/community';
import { LEISURE } from '../words/leisure';
import { KIN, OFFSPRING, PET } from '../words/life';
import { pattern } from '../words/lists';
import { verbOf } from '../words/verbs';
import { DUTY, FIELD } from '../words/work';
import { Narrator, type Narration, type Told } from './narrator';
import { asGraduate, asOpener, fitsOneSentence, isFirmsWording, joined, merged, type Statement } from './statements';

const PERSONAL = pattern`\b(?:${KIN}|${OFFSPRING}|married|lives|enjoys|outside|free time|spare time|weekends)\b`;
const HAS_PET = pattern`\b${PET}\b`;
const CAREER = /\b(?:joined|founded|degree|graduated?|career|worked)\b/;
/** Earlier work that "previously" can stand before: not a state, a first step or a departure. */
const PAST_JOB = /^(?!is |has |started|began|left|retired|served (?!as)|went to .*(?:State|College|University))/;
/** These say for themselves when they were, or may have gone on beside today's work. */
const UNORDERED = /\b(?:the firm|before|until|previously|formerly|Guard|Reserves?|here|\d{4})\b/;
const ARRIVAL = /^(?:joined|founded|co-founded|started|opened) the firm in \d{4}$/;
const OF_LIFE = /^(?!is |was |has been |studies )(?:[a-z]+s|raised) /;
const LONGEST_IN_OPENING = 100;

function statementsOf(facts: Fact[], ...kinds: string[]): Statement[] {
  return kinds
    .flatMap((kind) => facts.filter((fact) => fact.kind === kind))
    .map((fact) => ({
      text: withoutStop(predicateOf(fact) ?? fact.value).replace(/\b(?:Co|Inc|Jr|[A-Z]\w?\.[A-Z])$/, '$&.'),
      facts: [fact],
    }));
}

/** Statements that end in a year change places so that the earlier comes first. */
function byYear(statements: Statement[]): Statement[] {
  const yearOf = ({ text }: Statement): number => Number(/ in (\d{4})$/.exec(text)?.[1]);
  const dated = statements.filter((each) => yearOf(each) > 0).sort((a, b) => yearOf(a) - yearOf(b));
  return statements.map((each) => (yearOf(each) > 0 ? (dated.shift() ?? each) : each));
}

function tellCareer(narrator: Narrator, statements: Statement[], { pick, pronouns }: Narration): void {
  const jobs = statements.filter(
    ({ text, facts }) => facts[0]?.kind === 'earlier_work' && PAST_JOB.test(text) && !UNORDERED.test(text),
  );
  const arrival = statements.find(
    ({ text, facts }) => ARRIVAL.test(text) && (facts[0]?.kind === 'joined' || !isFirmsWording(facts[0])),
  );
  const rest = statements.filter((each) => !jobs.includes(each) && (jobs.length === 0 || each !== arrival));
  if (jobs.length > 0 && arrival) {
    narrator.say(jobs, {
      ...arrival,
      text: `${pick(['Before', 'Before', 'Prior to'])} ${arrival.text.replace(/^(\S+)ed/, '$1ing')},`,
    });
    return narrator.say(rest);
  }
  const [only] = rest;
  // With no pronoun to lean on, each sentence costs another use of the name.
  if (
    jobs.length > 0 &&
    only &&
    rest.length === 1 &&
    (asOpener(only) ||
      (!pronouns && !/^(?:detail|home)$/.test(only.facts[0]?.kind ?? '') && fitsOneSentence([...jobs, only])))
  ) {
    const [first, ...later] = jobs as [Statement];
    return narrator.say([
      {
        ...first,
        text: isFirmsWording(first.facts[0]) ? first.text : first.text.replace(/^(was )?/, '$1previously '),
      },
      ...later,
      only,
    ]);
  }
  const former =
    jobs.length > 0
      ? rest.find((each) => (each.facts[0]?.kind === 'earlier_work' || !pronouns) && asOpener(each))
      : undefined;
  // After the person's own sentence on another job, "previously" would put the two in an order.
  const opener = narrator.told.at(-1)?.facts[0]?.kind === 'sentence' ? 'Before taking this role,' : 'Previously,';
  narrator.say(
    jobs,
    former ? { ...former, text: asOpener(former) ?? '' } : { text: opener, facts: [] },
    Boolean(former),
  );
  narrator.say(rest.filter((each) => each !== former));
}

/** A marriage is told before children, and children before pets. */
function rankOf({ text, facts }: Statement): number {
  if (facts[0]?.kind !== 'family') return facts[0]?.kind === 'detail' ? 4 : 0;
  return /married/.test(text) ? 1 : HAS_PET.test(text) ? 3 : 2;
}

function tellLife(
  narrator: Narrator,
  facts: Fact[],
  roots: Statement[],
  own: Fact[],
  { pick, pronouns }: Narration,
): void {
  const relatives = facts.filter(({ kind }) => kind === 'relative');
  // "His wife, Ann, teaches" has said that he is married to Ann.
  const isImplied = ({ text, facts: [fact] }: Statement): boolean =>
    fact?.state !== 'confirmed' &&
    relatives.some(({ value }) => value.replace(/^(?:wife|husband|spouse), ([^,]+),.*/, 'is married to $1') === text);
  const [home, leisure] = [
    merged(roots.filter((each) => !isImplied(each)).toSorted((a, b) => rankOf(a) - rankOf(b))),
    merged(statementsOf(facts, 'community', 'interest')),
  ];
  const both = [...home, ...leisure];
  const lead = both.find(asOpener);
  const isBrief =
    home.length > 0 &&
    own.length === 0 &&
    fitsOneSentence(both.filter((each) => each !== lead)) &&
    (!pronouns || both.length <= 2);
  narrator.isPersonal = true;
  narrator.say(isBrief ? both : home);
  for (const fact of own) narrator.quote(fact);
  narrator.sayOfRelatives(relatives);
  const opener = { text: pick(['Outside work,', 'Away from the office,', 'Outside the office,']), facts: [] };
  if (!isBrief) narrator.say(leisure, own.length === 0 ? opener : undefined);
}

/**
 * A person's usable facts as sentences: their work, how they came to it, and their life outside it. `inOpening` is what
 * the sentence that introduces them can go on to say, if `mayExtend`.
 */
export function narrate(
  facts: Fact[],
  narration: Narration,
  mayExtend: boolean,
): { inOpening?: Statement; told: Told[] } {
  const narrator = new Narrator(narration);
  const own = facts.filter(({ kind }) => kind === 'sentence');
  const turn = own.findIndex(
    ({ value }) =>
      !DUTY.test(value) &&
      !CAREER.test(value) &&
      (PERSONAL.test(value) ||
        verbOf(value.split(' ')[1] ?? '')?.sense === 'leisure' ||
        LEISURE.test(value) ||
        COMMUNITY.test(value)),
  );
  const [ownWork, ownLife] = turn < 0 ? [own, []] : [own.slice(0, turn), own.slice(turn)];
  // What is neither a state nor a deed of work is told with the person's life, under no heading.
  const asides = facts.filter(
    ({ kind, value }) => kind === 'detail' && OF_LIFE.test(value) && !DUTY.test(value) && !FIELD.test(value),
  );
  const duties = merged(statementsOf(facts, 'role'));
  const origins = statementsOf(facts, 'home').filter(({ text }) => !text.startsWith('lives'));
  // Languages go with whichever part would otherwise leave them a sentence to themselves.
  const hasBackground = statementsOf(facts, 'education', 'experience', 'credential', 'studying', 'detail').length > 0;
  const tongues = !hasBackground && statementsOf(facts, 'home', 'family').length > 0 ? 'life' : 'work';
  const career = statementsOf(
    facts,
    'earlier_work',
    'education',
    'joined',
    'experience',
    'credential',
    'studying',
    'lapsed',
    tongues === 'work' ? 'languages' : '',
    'detail',
  ).filter(({ facts: [fact] }) => !asides.includes(fact as Fact));
  const early =
    career.length > 0 &&
    career.length < 3 &&
    origins.length === 1 &&
    !career.some(asOpener) &&
    statementsOf(facts, 'family').length === 0
      ? origins
      : [];

  const tenure = career.filter(
    ({ text }) =>
      (text.startsWith('has been with the firm') && !career.some((other) => other.text.startsWith('came to'))) ||
      (career.length === 1 && (career[0]?.facts[0]?.kind !== 'earlier_work' || text.startsWith('is '))),
  );
  const candidates = duties.length > 0 ? duties : narration.pronouns || early.length > 0 ? [] : tenure;
  const count =
    [3, 2, 1].find(
      (most) =>
        joined(candidates.slice(0, most)).length <= LONGEST_IN_OPENING &&
        fitsOneSentence(candidates.slice(0, most)) &&
        (most === 1 || duties.length > 0),
    ) ?? 0;
  const lifted = mayExtend ? candidates.slice(0, count) : [];
  const left = (statements: Statement[]): Statement[] => statements.filter((each) => !lifted.includes(each));

  // A sentence that the firm added is an afterthought, where those from the notes begin the account.
  const added = ownWork.filter(({ quote }) => !quote);
  for (const fact of ownWork) if (!added.includes(fact)) narrator.quote(fact);
  narrator.say(left(duties));
  const isOneDegree = statementsOf(facts, 'education').length === 1 && left(career).length > 1;
  const shortened = left(career).map((each) => (!narration.pronouns && isOneDegree ? asGraduate(each) : each));
  const founding = shortened.filter(({ text }) => /^(?:co-)?founded the firm$/.test(text));
  tellCareer(
    narrator,
    [...founding, ...early, ...byYear(shortened.filter((each) => !founding.includes(each)))],
    narration,
  );
  for (const fact of added) narrator.quote(fact);
  const roots = statementsOf(facts, 'home', tongues === 'life' ? 'languages' : '', 'family').filter(
    (each) => each.facts[0] !== early[0]?.facts[0],
  );
  tellLife(narrator, facts, [...roots, ...statementsOf(asides, 'detail')], ownLife, narration);
  const inOpening =
    lifted.length > 0 ? { text: joined(lifted), facts: lifted.flatMap((each) => each.facts) } : undefined;
  return { inOpening, told: narrator.told };
}
