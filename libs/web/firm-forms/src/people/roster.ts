import { fingerprint, type User } from '@brandwright/contracts';
import {
  asArray,
  asRecord,
  asString,
  readAbout,
  readPeople,
  type Answers,
  type PersonAnswer,
} from '@brandwright/questionnaire';

/** Someone in the team modal: a person in the answers, a member of the firm, or both. */
export interface RosterRow {
  person: PersonAnswer;
  /** False for a member whose details have not been added to the brand. */
  isInBrand: boolean;
  member: User | undefined;
}

export interface FormPerson extends PersonAnswer {
  /** What the Bio field held before a generated bio took its place. No copy is written from it. */
  earlier_notes?: string[];
}

export const NOBODY: PersonAnswer = {
  id: '',
  name: '',
  title: '',
  designations: '',
  email: '',
  phone: '',
  phone_label: '',
  phones: [],
  office_id: '',
  address: '',
  socials: [],
  bio: '',
  bio_fields: {},
  image: null,
};

/** Someone new starts with the firm's address and phone. */
export function newcomer(answers: Answers): PersonAnswer {
  return { ...NOBODY, phone: readAbout(answers, 'phone'), address: readAbout(answers, 'address') };
}

export function sameAddress(first: string, second: string): boolean {
  return first.trim().toLowerCase() === second.trim().toLowerCase();
}

/** Why a person cannot have the email address that is being typed, if someone else in the brand has it. */
export function addressTaken(answers: Answers, email: string): string | null {
  const holder = readPeople(answers).find((person) => sameAddress(person.email, email));
  return holder ? `${holder.name} already has this address.` : null;
}

export function findMember(team: User[], email: string): User | undefined {
  return team.find((member) => sameAddress(member.email, email));
}

/** The brand's people, then the members who are not among them. A deactivated member is hidden either way. */
export function toRoster(answers: Answers, team: User[]): RosterRow[] {
  const inBrand = readPeople(answers).map((person) => ({
    person,
    isInBrand: true,
    member: findMember(team, person.email),
  }));
  const others = team
    .filter((member) => !inBrand.some((row) => row.member === member))
    .map((member) => ({ person: { ...NOBODY, name: member.name, email: member.email }, isInBrand: false, member }));
  return [...inBrand, ...others].filter(({ member }) => member?.status !== 'deactivated');
}

/** The person with all that the form edits. */
export function toFormPerson(answers: Answers, person: PersonAnswer): FormPerson {
  const stored = asArray(answers.people)[readPeople(answers).findIndex(({ id }) => id === person.id)];
  const earlier = asArray(asRecord(stored).earlier_notes).map(asString);
  return earlier.length > 0 ? { ...person, earlier_notes: earlier } : person;
}

/** Puts another text in the Bio field, and keeps the one that was there. */
export function replaceBio({ bio: present, earlier_notes = [] }: FormPerson, bio: string): Partial<FormPerson> {
  return {
    bio,
    earlier_notes: [...new Set([...earlier_notes, present])].filter((text) => text.trim() && text !== bio),
  };
}

/** The same in two tabs that add the same person, and another for a successor at the same address. */
function newId({ name, email }: PersonAnswer, people: PersonAnswer[]): string {
  let id = fingerprint(`${name}\n${email}`.toLowerCase());
  while (people.some((person) => person.id === id)) id = fingerprint(id);
  return id;
}

/** The answers with `before` replaced, or removed. People are found by id, since a colleague may move them. */
export function withPerson(answers: Answers, before: PersonAnswer | null, after: FormPerson | null): Answers {
  const stored = asArray(answers.people);
  const people = readPeople(answers);
  const found = people.findIndex(({ id }) => id === before?.id);
  const place = found < 0 ? stored.length : found;
  const replacement = after ? [{ ...asRecord(stored[place]), ...after, id: before?.id ?? newId(after, people) }] : [];
  const changed = stored.toSpliced(place, 1, ...replacement);
  // An id that was never stored can depend on who else has the address. Only those are stamped, so that a colleague's
  // change to anyone else still merges.
  const ids = [...people.slice(0, place), ...replacement, ...people.slice(place + 1)].map(({ id }) => id);
  const stamped = readPeople({ people: changed }).map(({ id }, at) =>
    id === ids[at] ? changed[at] : { ...asRecord(changed[at]), id: ids[at] },
  );
  return { ...answers, people: stamped };
}
