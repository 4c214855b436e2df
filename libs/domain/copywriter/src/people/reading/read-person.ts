import type { BioFields, Fact, LeftOut, Person } from '@brandwright/contracts';
import { stemsOf } from '@brandwright/english';
import { REASONS, toFact, type Reading } from '../../facts/reading';
import type { Guard } from '../../guard/guard';
import { callingName, type Pronouns } from '../calling';
import { isSingle, sentenceOf } from '../forms';
import { credentialsIn } from '../words/learning';
import { readClauses, type Clause } from './clauses';
import { readFields } from './fields';
import { gated } from './gate';
import { marksInDoubt, splitDesignations } from './marks-in-doubt';
import type { Finding, Notes } from './notes';
import { readNotes } from './read-notes';
import { DOUBTS, type Said } from './said';
import { screen } from './screen';
import { ownNames, readSpeaker } from './speaker';
import { readStandings } from './standing';
import { dropsArticles, isChatty, isJoking } from './tone';

const SLIDE = 'about';
const LONGEST_NOTES = 4000;
const STUDENT =
  /(?<!was an? )\b(?:(?:junior|senior|sophomore|freshman|student) at|rising (?:junior|senior)|(?<!was |while |when |\bplayed .{1,30}|\bmet )in (?:school|college) (?:at|for)|still in (?:school|college))\b/i;
const TELLS_PRONOUN = /\b(?:s?he|her|his|they|M[rs]s?|mom|dad|mother|father|daughter|son|husband|wife|nephew|niece)\b/i;
const ONLY_PRONOUNS = /^(?:pronouns: )?(?:she|he|they)[/ ](?:her|him|them)\W*$/i;
const REPLACED =
  'The field beside the notes says this differently, and is used in its place. Should this be said as well?';
/** Words that sound like claims, in the senses that they have in a life. */
const HARMLESS =
  /(?<=\b(?:prepar\w+|handles|does|files|reviews|tax|clergy|state|individual|business|corporate) (?:[\w’-]+ ){0,3})returns\b|\breturned(?= home| in\b)|\bperform(?:s|ed|ing)(?= (?:in|with|at|as|arts|rights)\b)|\bperformance(?= report)|\bultimate(?= frisbee)|\b4-H\b|\bgold(?= min)|\bLevel I+ of the CFA Program|\bhighest(?= honors)|(?<=\b(?:at|from|of|attended) )U[HM]\b/gi;

/** The stretch of the typed sentence that some clauses came from. */
function quoteOf(clauses: Clause[]): string {
  const typed = clauses[0]?.sentence.typed.split(' ') ?? [];
  const keyOf = (word: string): string => word.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  const mended = clauses.flatMap(({ text }) => text.split(' '));
  if (mended.length >= typed.length - 1) return typed.join(' ');
  const words = mended.map(keyOf);
  const [keys, wanted] = [typed.map(keyOf), new Set(words)];
  const score = (start: number): number =>
    new Set(keys.slice(start, start + words.length).filter((key) => wanted.has(key))).size +
    (keys[start] === words[0] ? 0.5 : 0);
  const start = keys.reduce((best, _, index) => (score(index) > score(best) ? index : best), 0);
  const end = keys.slice(start, start + words.length + 1).findLastIndex((key) => key === words.at(-1));
  return typed
    .slice(start, start + (end < 0 ? words.length : end + 1))
    .join(' ')
    .replace(/[,;]$/, '');
}

/** Why the firm's rules keep a sentence out, if they do. */
function objection(sentence: string, guard: Guard): keyof typeof REASONS | undefined {
  if (guard.trusts(sentence.replace(HARMLESS, 'forms'))) return undefined;
  return guard.objections(sentence).some(({ rule }) => rule === 'avoided-language') ? 'avoided' : 'claim';
}

/** Neighbouring clauses that are left out for one reason are shown as one. */
function gathered(findings: Finding[]): Finding[] {
  return findings.reduce<Finding[]>((all, next) => {
    const last = all.at(-1);
    const isSame =
      last?.reason && last.reason === next.reason && last.clauses[0]?.sentence === next.clauses[0]?.sentence;
    return isSame ? [...all.slice(0, -1), { ...last, clauses: [...last.clauses, ...next.clauses] }] : [...all, next];
  }, []);
}

/** Whether a field speaks of the same thing as a fact of the notes. */
function overrides(field: Said, { kind, value }: Said): boolean {
  if (field.kind === 'joined') return kind === 'joined' || /\b(?:joined|with|came to) the firm\b/.test(value);
  if (field.kind === 'studying') return credentialsIn(field.value).some((name) => credentialsIn(value).includes(name));
  const own = stemsOf(field.value.replace(/^\S+/, '').replace(/\byears\b/, ''));
  const shared = [...stemsOf(value)].filter((stem) => own.has(stem)).length;
  return kind === field.kind
    ? shared > 0 || /^(?:languages|pronouns|family)$/.test(kind)
    : kind === 'sentence' && shared > 1;
}

function openNotes(person: Person, clauses: Clause[], fields: BioFields, guard: Guard): Notes {
  const standings = readStandings(clauses);
  for (const name of credentialsIn(fields.studying ?? '')) standings.set(name, 'unfinished');
  const speaker = readSpeaker(
    person,
    clauses,
    /^(?:she|he|they)\b/.exec(fields.pronouns?.toLowerCase() ?? '')?.[0] as Pronouns | undefined,
  );
  return {
    speaker,
    standings,
    readings: new Map(),
    allows: (sentence) => !objection(sentence, guard),
    isChatty: isChatty(clauses),
    isJoking: isJoking(clauses),
    isBroken: dropsArticles(clauses),
    name: callingName(person),
    title: person.title.toLowerCase(),
    isStudent: /\bintern\b/i.test(person.title) || STUDENT.test(person.bio),
    repeatsName: clauses.filter(({ link, text }) => link === 'start' && speaker.name.test(text)).length > 2,
  };
}

/** The facts of one person's notes and optional fields, and the words that no fact holds. */
export function readPerson(person: Person, context: { fields: BioFields; guard: Guard; names: string[] }): Reading {
  const { guard, names } = context;
  const read =
    person.bio.length > LONGEST_NOTES ? person.bio.slice(0, LONGEST_NOTES).replace(/[^.!?\n]{0,300}$/, '') : person.bio;
  const { remarks } = splitDesignations(person);
  const clauses = screen([read, remarks.join(', ')].flatMap((text) => readClauses(text, ownNames(person), names)));
  const notes = openNotes(person, clauses, context.fields, guard);
  const fields = readFields(context.fields, notes, names);

  const facts = new Map<string, Fact>();
  const leftOut: LeftOut[] = [];
  const leave = (quote: string, reason: keyof typeof REASONS): void => {
    const kind = /^(?:private|furniture|length)$/.test(reason) ? null : 'sentence';
    leftOut.push({ slide: SLIDE, personId: person.id, quote, reason: REASONS[reason], kind });
  };
  const keep = (found: Said, quote: string): void => {
    const fact = toFact({ ...found, quote, slide: SLIDE, personId: person.id, single: isSingle(found.kind) });
    const twin = facts.get(fact.id);
    if (!twin || (twin.doubt && !fact.doubt && twin.value === fact.value)) facts.set(fact.id, fact);
    else if (twin.value !== fact.value) leave(quote, 'unclear');
  };

  for (const field of fields) {
    const sentence = sentenceOf(field, notes.name);
    if (guard.allows(sentence)) keep(field, field.quote);
    else leave(field.quote, objection(sentence, guard) ?? 'claim');
  }
  const { pronouns } = notes.speaker;
  const evidence = clauses.find(({ text, barred, doubt }) => !barred && !doubt && TELLS_PRONOUN.test(text));
  if (pronouns)
    keep(
      { kind: 'pronouns', value: pronouns },
      context.fields.pronouns || (evidence ? quoteOf([evidence]) : person.name),
    );
  for (const mark of marksInDoubt(person, notes.standings))
    keep({ kind: 'designation', value: mark, doubt: DOUBTS.mark }, mark.replace('®', ''));

  for (const { clauses: own, said, reason = 'unclear' } of gathered(gated(readNotes(clauses, notes), notes.title))) {
    const quote = quoteOf(own);
    const refusal = said ? objection(sentenceOf(said, notes.name), guard) : reason;
    if (said && !refusal)
      keep(fields.some((field) => overrides(field, said)) ? { ...said, doubt: REPLACED } : said, quote);
    else if (!ONLY_PRONOUNS.test(quote)) leave(quote, refusal ?? reason);
  }
  if (read !== person.bio) leave(`${person.bio.slice(read.length).trim().slice(0, 100)}…`, 'length');
  return { facts: [...facts.values()], leftOut };
}
