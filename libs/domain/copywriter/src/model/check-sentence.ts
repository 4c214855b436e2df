import { Guard } from '../guard/guard';
import { findInventions } from '../guard/invention';
import { compareMeaning, type Objection } from './compare-meaning';
import type { Dossier, Statement } from './dossier';
import { isLine, type Slot } from './slots';

export type Verdict = { outcome: 'passes' } | Objection;

const SPEAKERS = { I: /\b(?:I|[Mm]y|[Mm]e|[Mm]yself)\b/, we: /\b(?:[Ww]e|[Oo]urs?|us|[Oo]urselves)\b/ };
const PRONOUNS = { he: /\b(?:he|him|his|himself)\b/i, she: /\b(?:she|hers?|herself)\b/i };
const ROUGH_NUMBER =
  /\b(?:more than|less than|fewer than|over|under|about|at least|up to) (?:\$?\d|(?:tw|th[ir]|fi[fv]|fo[ur]|six|seven|eight|nine|ten|eleven)\p{L}*\b)/iu;
const SPEAKS_OF_FIRM = /\b(?:I|we|my|our|us|me|firm)\b/i;

function findBrokenRule({ rules, firm }: Dossier, text: string): string | undefined {
  const guard = new Guard(rules);
  // The firm's name is its own choice, whatever it sounds like.
  const unnamed = firm ? text.replaceAll(firm, 'Acme') : text;
  const [objection] = guard.objections(unnamed);
  if (objection) return `“${unnamed.slice(objection.start, objection.end)}”: ${objection.message}`;
  return guard.trusts(unnamed) ? undefined : 'It sounds like a promise, a boast or a testimonial, or it holds filler.';
}

function findWrongPronoun(
  dossier: Dossier,
  slot: Pick<Slot, 'personId'>,
  text: string,
  named: Statement[],
): string | undefined {
  const isAdded = (pronoun: RegExp): boolean =>
    pronoun.test(text) && !named.some(({ sentence }) => pronoun.test(sentence));
  if (slot.personId && Object.values(SPEAKERS).some(isAdded)) return 'A bio is in the third person.';
  if (isAdded(SPEAKERS[dossier.voice === 'I' ? 'we' : 'I'])) return `The firm speaks as “${dossier.voice}”.`;
  const people = dossier.people.filter(
    ({ id }) => id === slot.personId || named.some(({ personId }) => personId === id),
  );
  const guessed = Object.entries(PRONOUNS).find(
    ([word, pattern]) => isAdded(pattern) && !people.some(({ pronoun }) => pronoun === word),
  );
  return guessed && `The facts do not say “${guessed[0]}”.`;
}

/** Checks a model's sentence against the facts that it names, and a bio's against that person's alone. */
export function checkSentence(
  dossier: Dossier,
  slot: Pick<Slot, 'personId' | 'limit'>,
  { text, facts }: { text: string; facts: string[] },
): Verdict {
  const { firm, people, voice, statements } = dossier;
  const { personId } = slot;
  const named = statements.filter(({ alias }) => facts.includes(alias));
  const sources = named.filter((statement) => !personId || statement.personId === personId);
  const subject =
    people.find(({ id }) => id === personId) ?? (voice === 'I' && people.length === 1 ? people[0] : undefined);
  const source = [firm, subject?.name, ...sources.map(({ sentence }) => sentence)].join('\n');

  const inventions = findInventions(text, source, isLine(slot));
  const reason =
    findBrokenRule(dossier, text) ??
    (inventions.length > 0 ? `Its facts do not say: ${inventions.join(', ')}.` : undefined) ??
    findWrongPronoun(dossier, slot, text, sources);
  if (reason) return { outcome: 'refused', reason };

  const objections = compareMeaning(text, sources, { firm, people, subjectId: subject?.id ?? null, isBio: !!personId });
  const rough = ROUGH_NUMBER.exec(text)?.[0];
  if (rough && !source.toLowerCase().includes(rough.toLowerCase().replace(/ \S+$/, ''))) {
    objections.push({ outcome: 'doubt', reason: 'It rounds a number that its facts give exactly.' });
  }
  if (sources.length === 0 && (personId || SPEAKS_OF_FIRM.test(text) || (firm && text.includes(firm)))) {
    objections.push({ outcome: 'doubt', reason: 'It names no fact that it rests on.' });
  }
  return objections.find(({ outcome }) => outcome === 'refused') ?? objections[0] ?? { outcome: 'passes' };
}
