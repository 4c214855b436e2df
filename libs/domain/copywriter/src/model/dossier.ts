import { parseName, type Brief, type Chosen, type Fact, type FactSheet, type Person } from '@brandwright/contracts';
import { asSentence } from '@brandwright/english';
import { isUsable } from '../facts/reading';
import { Guard } from '../guard/guard';
import { fullName, postAt } from '../people';

/** A fact as a model is told it. */
export interface Statement extends Pick<Fact, 'kind' | 'personId'> {
  /** Short, since a model must repeat it exactly. */
  alias: string;
  /** What a passage that rests on it records. */
  ids: string[];
  sentence: string;
  /** For one of the firm's choices, the option's key. */
  key?: string;
}

/** All that a model may be told of a firm, and all that its sentences are checked against. It holds nothing private. */
export interface Dossier {
  firm: string;
  voice: 'I' | 'we';
  people: (Pick<Person, 'id' | 'name'> & { pronoun?: string })[];
  statements: Statement[];
  rules: Pick<Brief, 'operatingModel' | 'avoidedTerms'>;
}

type Unnamed = Omit<Statement, 'alias'>;

/** These say how to write, and are nothing to write about. */
const MANNERS = new Set(['voice', 'pronouns', 'niche', 'teller']);

/** The sentence that a fact makes in its form. */
export function sentenceOf(
  { forms }: Pick<FactSheet, 'forms'>,
  fact: Pick<Fact, 'kind' | 'personId' | 'value'>,
): string {
  const form = forms.find(({ kind, personId }) => kind === fact.kind && personId === fact.personId);
  return `${form?.before ?? ''}${fact.value}${form?.after ?? ''}`;
}

function choicesOf(brief: Brief, { leftOut }: FactSheet, voice: Dossier['voice']): Unnamed[] {
  const guard = new Guard(brief);
  const [we, our] = voice === 'I' ? ['I', 'My'] : ['We', 'Our'];
  // Under “other” the label is the firm's own text, which may be anything.
  const isFit = ({ key, label }: Chosen): boolean =>
    key === 'other' ? guard.trusts(label) && !leftOut.some(({ quote }) => label.includes(quote)) : guard.allows(label);
  const told = (slide: 'services' | 'values' | 'personality', before: string): Unnamed[] =>
    brief[slide].filter(isFit).map(({ key, label }) => ({
      ids: [slide],
      kind: 'choice',
      personId: null,
      key,
      sentence: `${before} ${label}.`,
    }));
  return [
    ...told('services', `${we} offer`),
    ...told('values', `${we} value`),
    ...told('personality', `${our} manner is`),
  ];
}

function introduce(brief: Brief, person: Person, { facts }: FactSheet): Unnamed {
  const guard = new Guard(brief);
  const own = facts.filter(({ personId }) => personId === person.id);
  const post = postAt(person.title, brief.about.firm_name || 'the firm', guard);
  return {
    ids: ['about'],
    kind: 'name',
    personId: person.id,
    sentence: asSentence(`${fullName(person, own, guard)} ${post}`),
  };
}

export function toDossier(brief: Brief, sheet: FactSheet): Dossier {
  const usable = sheet.facts.filter(isUsable);
  const manner = (kind: string, personId: string | null): string | undefined =>
    usable.find((fact) => fact.kind === kind && fact.personId === personId)?.value;
  const voice = manner('voice', null) === 'I' ? 'I' : 'we';
  const firm = brief.about.firm_name;
  const facts = usable
    .filter(({ kind }) => !MANNERS.has(kind))
    .map((fact) => ({ ids: [fact.id], kind: fact.kind, personId: fact.personId, sentence: sentenceOf(sheet, fact) }));
  const statements = [
    ...brief.people.map((person) => introduce(brief, person, sheet)),
    ...facts,
    ...choicesOf(brief, sheet, voice),
  ];
  return {
    firm,
    voice,
    people: brief.people.map(({ id, name }) => ({ id, name: parseName(name).plain, pronoun: manner('pronouns', id) })),
    statements: statements.map((statement, index) => ({ ...statement, alias: `f${index + 1}` })),
    rules: { operatingModel: brief.operatingModel, avoidedTerms: brief.avoidedTerms },
  };
}
