import { cleanLine, officesOf, printedPhones, type Brief, type Office, type Person } from '@brandwright/contracts';
import { readOffices } from '../answers/offices';
import { readPeople, type PersonAnswer } from '../answers/people';
import { asArray, asRecord, type Answers } from '../answers/read';
import { addressMoves, followMoves, literalMoves, phoneMoves, streetOf, type Move } from './moves';

type Place = Pick<Office, 'address' | 'phone'>;
type Reach = Pick<PersonAnswer, 'address' | 'phone' | 'phones'>;

const comparable = (text: string): string =>
  cleanLine(text)
    .replace(/[\s,.]+/g, ' ')
    .toLowerCase();

/** The office with this id, or else the first. */
export function officeOf(offices: [Office, ...Office[]], id: string | undefined): Office {
  return offices.find((office) => office.id === id) ?? offices[0];
}

/** A person's address and phones after their office has moved, or they to another. A line of their own stays. */
export function relocated({ address, phone, phones }: Reach, from: Place, to: Place): Reach {
  const moves = phoneMoves(from.phone, to.phone);
  const dialled = (number: string): string => {
    const isShared =
      comparable(number) === comparable(from.phone) || (!to.phone && moves.some((move) => move.isIn(number)));
    return number && isShared ? to.phone : followMoves(number, moves);
  };
  // Someone with a suite of their own in the building moves with the firm, but not when only its suite changes.
  const leavesStreet =
    streetOf(from.address) !== streetOf(to.address) &&
    addressMoves(from.address, to.address).some((move) => move.isIn(address));
  const isShared = address !== '' && comparable(address) === comparable(from.address);
  return {
    address: isShared || leavesStreet ? to.address : address,
    phone: dialled(phone),
    phones: phones.map((other) => ({ ...other, number: dialled(other.number) })),
  };
}

/**
 * The answers with everyone's address and phones following their office. `before` are the answers before the offices
 * changed. What has been typed for a person since then stays.
 */
export function followOffices(before: Answers, after: Answers): Answers {
  const [were, are, known] = [readOffices(before), readOffices(after), readPeople(before)];
  const stored = asArray(after.people);
  const people = readPeople(after).map((person, index) => {
    const was = known.find(({ id }) => id === person.id);
    const from = officeOf(were, (was ?? person).office_id);
    const isAssigned = was ? was.office_id !== person.office_id : person.office_id !== '';
    const to = officeOf(are, isAssigned ? person.office_id : from.id);
    // Someone who changes office may well keep the number that was sent with them.
    const { phone } = officeOf(are, from.id);
    const reach = Object.entries(relocated(person, from, { ...to, phone })).filter(([field, value]) => {
      const [old, typed] = [was ?? person, person].map((someone) => JSON.stringify(someone[field as keyof Reach]));
      return old === typed && JSON.stringify(value) !== typed;
    });
    // Those at the first office name none, so they must when another takes its place.
    const office = officeOf(are, person.office_id) === to ? [] : [['office_id', to.id]];
    const changes = [...reach, ...office];
    return changes.length > 0 ? { ...asRecord(stored[index]), ...Object.fromEntries(changes) } : stored[index];
  });
  return people.every((person, index) => person === stored[index]) ? after : { ...after, people };
}

type Contacts = Pick<Brief, 'about' | 'offices' | 'people'>;

/** Every phone and address that the firm had and no longer has, with what took its place. */
export function contactMoves(before: Contacts, after: Contacts): Move[] {
  const [were, are] = [officesOf(before), officesOf(after)];
  const ofOffices = were
    .filter((office) => are.every(({ address }) => comparable(address) !== comparable(office.address)))
    .flatMap(({ id, address }) => addressMoves(address, officeOf(are, id).address));
  const dialled = (holder: Office | Person): string => printedPhones(holder).join('; ');
  const inUse = [...are, ...after.people].map(dialled).join('; ');
  const ofPhones = [
    ...were.flatMap(({ id, phone }) => phoneMoves(phone, officeOf(are, id).phone)),
    ...before.people.flatMap((person) =>
      phoneMoves(dialled(person), dialled(after.people.find(({ id }) => id === person.id) ?? are[0])),
    ),
  ];
  const ofEmails = before.people
    .filter(({ email }) => after.people.every((other) => other.email !== email))
    .flatMap(({ id, email }) => literalMoves(email, after.people.find((other) => other.id === id)?.email ?? ''));
  return [
    ...ofOffices,
    ...ofPhones.filter((move) => !move.isIn(inUse)),
    ...ofEmails,
    ...literalMoves(before.about.website, after.about.website),
  ];
}
