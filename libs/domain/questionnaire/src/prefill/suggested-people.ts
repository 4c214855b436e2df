import { fingerprint, parseName, type SuggestedPerson } from '@brandwright/contracts';
import { readPeople } from '../answers/people';
import { asArray, asRecord, type Answers } from '../answers/read';

type Someone = Pick<SuggestedPerson, 'name' | 'email'>;

const plain = (text: string): string => text.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();

/** Whether two people have one family name, so that "Bob Lee" may be "Robert Lee". */
export function areNamesakes(first: Someone, second: Someone): boolean {
  const family = plain(parseName(first.name).family);
  return family !== '' && family === plain(parseName(second.name).family);
}

/** Whether these are surely one person, with or without a middle name. A father and son are two. */
export function isSamePerson(first: Someone, second: Someone): boolean {
  if (!areNamesakes(first, second)) return false;
  const [one, other] = [parseName(first.name), parseName(second.name)];
  const called = ({ given, nickname }: typeof one): string[] =>
    [given.split(' ').find((part) => plain(part).length > 1) ?? given, nickname].map(plain).filter(Boolean);
  return one.suffix === other.suffix && called(one).some((name) => called(other).includes(name));
}

/** What `person` has of the details that `known` lacks. */
export function missingFrom(known: SuggestedPerson, person: SuggestedPerson): Partial<SuggestedPerson> {
  const fields = ['title', 'designations', 'email', 'phone', 'bio'] as const;
  return Object.fromEntries(
    fields.flatMap((field) => (person[field] && !known[field].trim() ? [[field, person[field]]] : [])),
  );
}

/** The answers with this person added. Of somebody who is there already, only empty fields are filled. */
export function withSuggestedPerson(answers: Answers, person: SuggestedPerson): Answers {
  const [stored, people] = [asArray(answers.people), readPeople(answers)];
  const at = people.findIndex((known) => isSamePerson(known, person));
  const known = people[at];
  if (!known) return { ...answers, people: [...stored, { ...person, id: fingerprint(plain(person.name)) }] };
  const missing = missingFrom(known, person);
  if (Object.keys(missing).length === 0) return answers;
  return { ...answers, people: stored.with(at, { ...asRecord(stored[at]), ...missing, id: known.id }) };
}
