import { BIO_FIELDS, cleanLine, LIMITS, type BioFields, type FileLink, type Phone } from '@brandwright/contracts';
import { withIds, type Identity } from './person-ids';
import { asArray, asRecord, asString, readEntries, readFile, type Answers, type Entry } from './read';

/** A person as the firm typed them. */
export interface PersonAnswer {
  /** Save it with the person, and it outlasts a change of both name and address. */
  id: string;
  name: string;
  title: string;
  designations: string;
  email: string;
  phone: string;
  phone_label: string;
  /** Their phones besides `phone`. */
  phones: Phone[];
  /** Empty, or unknown, for the first office. */
  office_id: string;
  address: string;
  socials: Entry[];
  bio: string;
  bio_fields: BioFields;
  image: FileLink | null;
}

/** The fields without which the person form cannot be saved. */
export const REQUIRED_PERSON_FIELDS = ['name', 'title', 'email', 'phone', 'address'] as const;

/** Whether every required field has a value. */
export function isPersonComplete(person: PersonAnswer): boolean {
  return REQUIRED_PERSON_FIELDS.every((field) => cleanLine(person[field]) !== '');
}

function readBioFields(value: unknown): BioFields {
  const stored = asRecord(value);
  return Object.fromEntries(BIO_FIELDS.flatMap(({ key }) => (asString(stored[key]) ? [[key, stored[key]]] : [])));
}

function readPhones(value: unknown): Phone[] {
  return asArray(value)
    .slice(0, LIMITS.personPhones - 1)
    .map(asRecord)
    .map(({ label, number }) => ({ label: asString(label), number: asString(number) }));
}

/** The firm's people, one for each stored item and in the same order. Those saved without an id are sought in `known`. */
export function readPeople(answers: Answers, known: Identity[] = []): PersonAnswer[] {
  const people = asArray(answers.people)
    .map(asRecord)
    .map((person) => ({
      id: asString(person.id),
      name: asString(person.name),
      title: asString(person.title),
      designations: asString(person.designations),
      email: asString(person.email),
      phone: asString(person.phone),
      phone_label: asString(person.phone_label),
      phones: readPhones(person.phones),
      office_id: asString(person.office_id),
      address: asString(person.address),
      socials: readEntries(person.socials),
      bio: asString(person.bio),
      bio_fields: readBioFields(person.bio_fields),
      image: readFile(person.image),
    }));
  return withIds(people, known);
}

/** The answers with their people's ids written in, if it takes `known` to tell them. So every reader finds the same ones. */
export function withRecognizedIds(answers: Answers, known: Identity[]): Answers {
  const [alone, recognized] = [readPeople(answers), readPeople(answers, known)];
  if (recognized.every(({ id }, index) => id === alone[index]?.id)) return answers;
  const people = asArray(answers.people).map((stored, index) =>
    asRecord(stored) === stored ? { ...asRecord(stored), id: recognized[index]?.id } : stored,
  );
  return { ...answers, people };
}
