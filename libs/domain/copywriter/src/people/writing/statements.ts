import type { Fact } from '@brandwright/contracts';
import { factId } from '../../facts/reading';
import { PET } from '../words/life';
import { pattern } from '../words/lists';
import { isPastOrPresent, NOUN_LIKE, verbOf } from '../words/verbs';

/** What a sentence says after its subject, with the facts that it rests on. */
export interface Statement {
  text: string;
  facts: Fact[];
}

/** Whether the firm worded it itself, so that it is printed word for word. An id is made from the wording that we read. */
export function isFirmsWording(fact: Fact | undefined): boolean {
  return (
    fact?.state === 'confirmed' &&
    fact.id !== factId({ ...fact, personId: fact.personId ?? undefined, doubt: undefined })
  );
}

const LONGEST = 140;
const LISTING_VERB =
  /^(?:enjoys|loves|handles|plays|speaks|holds|spent|coaches|attended|volunteers|worked at|(?:is|was) an?(?= )|has(?= (?!been|\w+ed|spent)))\b/;

/** Two statements, with a bar between them, that are better said as one. */
const FUSIONS: [RegExp, string][] = [
  [/^is married (to [^,|]+)\|has been married ((?:for|since) .+)$/, 'has been married $1 $2'],
  [/^is married (to [^|]+, [^|]+)\|has been married ((?:for|since) .+)$/, 'has been married $2 $1'],
  [/^has been married ((?:for|since) [^|]+)\|is married (to .+)$/, 'has been married $1 $2'],
  [
    /^(is married to \p{Lu}[^,|]+|has been married to \p{Lu}\S+)((?: for [^|]+)?)\|is married to (?:\p{Lu}\S+, )?((?:an?|the) .+)$/u,
    '$1, $3,$2',
  ],
  [/^is married\|(.*married.*)$|^(.*married.*)\|is married$/, '$1$2'],
  [/^(has worked in [^|]+)\|has worked (in .+)$/, '$1 and $2'],
  [/^(has worked as (?:(?! and )[^|])+)\|has worked (as .+)$/, '$1 and $2'],
  [/^(is the (?:mother|father) of [^|]+)\|is the (step.+)$/, '$1 and $2'],
  [/^(focuses on (?![^|]*as well as)[^|]+ and [^|]+)\|focuses on (.+)$/, '$1, as well as $2'],
  [/^(was born in [^|]+)\|was (raised in .+)$/, '$1 and $2'],
  [/^(joined the firm in \d{4})\|came to the firm (from [^\d]+)$/, '$1 $2'],
  [/^(has been with the firm [^|]+)\|came to the firm (from .+)$/, '$1, having come $2'],
  [
    /^(has passed the CFP® exam)(?: and [^|]+)?\|is working toward CFP® certification$/,
    '$1 and is working toward certification',
  ],
  [/^holds (an? [^ |]+(?: degree)?)\|graduated (from [^|]+) with a degree (in .+)$/, 'earned $1 $3 $2'],
];

const isPlain = (text: string): boolean => !/ (?:for|with|in|at|on|of|named|to|from|since|as) /.test(` ${text}`);

/** Two statements with one verb as one, where that makes a plain list. */
function combine(first: Statement, second: Statement): string | undefined {
  const [verb, other] = [first, second].map(({ text }) => LISTING_VERB.exec(text)?.[0].split(' ')[0]);
  const isKin = first.facts[0]?.kind === second.facts[0]?.kind || (verb === 'is' && second.facts[0]?.kind !== 'family');
  if (
    first.text === 'is married' &&
    second.facts[0]?.kind === 'family' &&
    /^has (?!been)/.test(second.text) &&
    !pattern`\b${PET}\b`.test(second.text)
  )
    return `is married with ${second.text.slice(4)}`;
  const whole = `${first.text}|${second.text}`;
  const fused = FUSIONS.find(([both]) => both.test(whole));
  if (fused && [...first.facts, ...second.facts].every((fact) => !isFirmsWording(fact)))
    return whole.replace(...fused).replace(/,$/, '');
  if (!verb || verb !== other || !isKin || first.text.length + second.text.length > 120) return undefined;
  const [mine, theirs] = [first.text, second.text.slice(verb.length + 1)];
  // "A BA and an MBA from Rice" would give both degrees to Rice.
  if (verb === 'holds' && !mine.includes(' from ') && theirs.includes(' from ')) return undefined;
  const isList = first.facts.length > 1 || (isPlain(mine) && isPlain(theirs));
  if (/^(?:is|was)$/.test(verb) && (!isPlain(mine) || /^is an? (?:former|retired|past) /.test(mine))) return undefined;
  if (!/ and |,/.test(mine + theirs)) return `${mine} and ${theirs}`;
  if (!isList || mine.split(' and ').length > 2 || (theirs.includes(' and ') && !isPlain(theirs))) return undefined;
  return theirs.includes(' and ')
    ? `${mine.replace(/,? and /, ', ')}, ${theirs}`
    : `${mine.replace(/,? and /, ', ')} and ${theirs}`;
}

/** "Enjoys golf" and "enjoys chess" are one statement. */
export function merged(statements: Statement[]): Statement[] {
  return statements.reduce<Statement[]>((all, next) => {
    const twin = all.find((each) => combine(each, next));
    const both = twin && { text: combine(twin, next) ?? '', facts: [...twin.facts, ...next.facts] };
    return both ? all.map((each) => (each === twin ? both : each)) : [...all, next];
  }, []);
}

export function joined(statements: Statement[]): string {
  const texts = statements.map(({ text }) => text);
  const last = texts.pop() ?? '';
  const isBusy = / and |,/.test(texts.join(' ')) || (texts.length > 1 ? / and / : / and (?:has|is|was) /).test(last);
  return texts.length === 0 ? last : `${texts.join(', ')}${isBusy ? ',' : ''} and ${last}`;
}

/** Whether a statement has two verbs already, so that one more would run on. */
function isCompound({ text }: Statement): boolean {
  return [...text.matchAll(/ (and|who) (?:(?:still|also|now|then|later) )?(\p{Ll}+)/gu)].some(
    ([, link, word = '']) =>
      link === 'who' ||
      /^(?:is|was|has|had|may|can|does|won)$/.test(word) ||
      (isPastOrPresent(verbOf(word)) && !NOUN_LIKE.has(word)),
  );
}

export function fitsOneSentence(statements: Statement[]): boolean {
  if (statements.length > 1 && statements.some(isCompound)) return false;
  const text = statements.map((each) => each.text).join(' ');
  const joints = text.split(/ and |, /).length - 1;
  const hasInnerComma = statements.slice(0, -1).some((each) => each.text.includes(','));
  // After "before founding the firm" a further verb would seem to belong to it.
  if (statements.slice(0, -1).some((each) => / (?:before|after) \w+ing /.test(each.text))) return false;
  return (
    statements.length < 2 ||
    (text.length <= LONGEST &&
      (statements.length === 2 ? joints <= 4 : statements.length === 3 && joints <= 2 && !hasInnerComma))
  );
}

/** Statements two or three to a sentence, so that no sentence is a stub and none runs on. */
export function packed(statements: Statement[]): Statement[][] {
  const groups: Statement[][] = [];
  statements.forEach((statement, index) => {
    const group = groups.at(-1);
    const wouldStrandOne = group?.length === 2 && statements.length - index === 2;
    if (group && !wouldStrandOne && fitsOneSentence([...group, statement])) group.push(statement);
    else groups.push([statement]);
  });
  return groups;
}

/** A statement that can stand before the subject: "A graduate of Rice," or "Originally from Memphis,". */
export function asOpener({ text, facts }: Statement): string | undefined {
  const [, count] = /^has (two|three|four|five|six|seven) children$/.exec(text) ?? [];
  if (count && !isFirmsWording(facts[0])) return `a parent of ${count},`;
  const isApt =
    /^is (?:an? (?:graduate|native|former|retired|[\w ]+ veteran)\b|the (?:\w*daughter|\w*son|mother|father) of|from |married with )|^was (?:born (?:in .+ )?and )?raised /.test(
      text,
    );
  return isApt && text.length < 85 && !/, an? /.test(text)
    ? `${text.replace(/^is from/, 'is originally from').replace(/^\w+ /, '')},`
    : undefined;
}

/** Statements that can be made without naming the person. */
const IMPERSONAL: [RegExp, string][] = [
  [/^enjoys (?!.*\b(?:with|time|every|on)\b)(.+)$/, 'Interests outside work include $1'],
  [/^lives in ([^,]+(?:, \p{Lu}[^,]+)?)(?<! with .*)$/u, 'Home is $1'],
  [/^holds (an? .+ (?:in|from) .+ and an? .+)$/, 'Degrees include $1'],
];

/** A sentence with no subject to repeat, for a person who has no pronoun. Most statements have none. */
export function withoutSubject([only, other]: Statement[]): string | undefined {
  if (!only || other || only.facts.some(({ state }) => state === 'confirmed')) return undefined;
  const found = IMPERSONAL.find(([shape]) => shape.test(only.text));
  return found && only.text.replace(...found);
}

/** A degree told so that it can open another sentence, which saves a use of the name. */
export function asGraduate(statement: Statement): Statement {
  if (statement.facts.some(({ state }) => state === 'confirmed')) return statement;
  const text = statement.text
    .replace(/^holds (an? .+) from (.+)$/, 'is a graduate of $2 with $1')
    .replace(/^graduated from (.+) in (\d{4})\b/, 'is a $2 graduate of $1');
  return asOpener({ ...statement, text }) ? { ...statement, text } : statement;
}
