import { fingerprint, type Correction, type Fact, type FactForm } from '@brandwright/contracts';
import { asArray, asRecord, asString, readCorrections, readPeople, type Answers } from '@brandwright/questionnaire';

type Subject = Pick<Fact, 'kind' | 'personId'>;

export const isOfForm = (fact: Subject, form: Subject): boolean =>
  fact.kind === form.kind && fact.personId === form.personId;

/** Whether the firm added this fact, so that there is no reading to go back to. */
export const isOwn = (id: string): boolean => /\/own(?:-\w+)?$/.test(id);

/** An empty fact for the firm to fill in. Two tabs that give the same `seed` fill in the same one. */
export function blankFact({ kind, personId }: FactForm, seed = '', slide = personId ? 'about' : 'finalize'): Fact {
  const id = [slide, personId, kind, seed ? `own-${fingerprint(seed)}` : 'own'].filter(Boolean).join('/');
  return { id, kind, personId, value: '', quote: '', slide, state: 'asked', doubt: null };
}

/** With each value whole. One past the limit is not used, but must stay in its field until the firm has shortened it. */
export function typedCorrections(answers: Answers): Record<string, Correction> {
  const typed = (id: string): string => asString(asRecord(asRecord(answers.facts)[id]).value);
  return Object.fromEntries(
    Object.entries(readCorrections(answers)).map(([id, read]) => [id, { ...read, value: typed(id) }]),
  );
}

function lettersOf(value: unknown): string {
  if (value instanceof Object) return Object.values(value).map(lettersOf).join('');
  return typeof value === 'string' ? value.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, '') : '';
}

/** Whether the words that a fact came from are still in its answer. */
export function isStillSaid(answers: Answers, { quote, slide, personId }: Fact): boolean {
  const place = personId ? readPeople(answers).findIndex(({ id }) => id === personId) : -1;
  const source = lettersOf(personId ? asArray(answers.people)[place] : (answers[slide] ?? answers));
  return quote.split(' … ').every((part) => source.includes(lettersOf(part)));
}

/** The answers with the firm's word on a fact. Where there can be only one of a kind, any other is left out, and kept. */
export function withCorrection(answers: Answers, id: string, correction: Correction, form: FactForm): Answers {
  const rivals = Object.entries(typedCorrections(answers))
    .filter(([, other]) => correction.use && !form.several && isOfForm(other, form))
    .map(([otherId, other]) => [otherId, { ...other, use: false }]);
  return { ...answers, facts: { ...asRecord(answers.facts), ...Object.fromEntries(rivals), [id]: correction } };
}

export function withoutCorrection(answers: Answers, id: string): Answers {
  const { [id]: _removed, ...facts } = asRecord(answers.facts);
  return { ...answers, facts };
}
