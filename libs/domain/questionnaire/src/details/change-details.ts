import { cleanLine, fingerprint, LINK_KEYS, type DetailsChange, type Office } from '@brandwright/contracts';
import { readAbout, withAbout } from '../answers/about';
import { readCorrections } from '../answers/corrections';
import { withLink } from '../answers/firm-links';
import { readOffices, withOffices } from '../answers/offices';
import { readPeople } from '../answers/people';
import { asArray, asRecord, type Answers } from '../answers/read';
import { followOffices } from './follow-offices';

type Sent<Part extends 'offices' | 'people'> = NonNullable<DetailsChange[Part]>;

const isSame = (first = '', second = ''): boolean => cleanLine(first).toLowerCase() === cleanLine(second).toLowerCase();

/** Gives each item its id: the one that was sent, or that of the known item that `recognize` finds, or a new one. */
function identified<Item extends { id?: string | null }, Known extends { id: string }>(
  items: Item[],
  known: Known[],
  recognize: (item: Item, unclaimed: Known[]) => Known | undefined,
): (Item & { id: string })[] {
  const claimed = new Set(items.flatMap(({ id }) => id ?? []));
  return items.map((item) => {
    const unclaimed = known.filter(({ id }) => !claimed.has(id));
    let id = item.id ?? recognize(item, unclaimed)?.id;
    for (let fresh = JSON.stringify(item); !id; fresh += '+') {
      const candidate = fingerprint(fresh);
      if (!claimed.has(candidate) && known.every((other) => other.id !== candidate)) id = candidate;
    }
    claimed.add(id);
    return { ...item, id };
  });
}

function changeOffices(answers: Answers, sent: Sent<'offices'>): Answers {
  const known = readOffices(answers);
  const isAlike = (office: Sent<'offices'>[number], other: Office): boolean =>
    (other.name !== '' && isSame(other.name, office.name)) || isSame(other.address, office.address);
  const offices = identified(sent, known, (office, unclaimed) => unclaimed.find((other) => isAlike(office, other)));
  const blank = { name: '', address: '', phone: '' };
  return withOffices(
    answers,
    offices.map((office) => ({ ...blank, ...known.find(({ id }) => id === office.id), ...office })),
  );
}

function changePeople(answers: Answers, sent: Sent<'people'>): Answers {
  const [known, stored] = [readPeople(answers), asArray(answers.people)];
  // A successor at the same address is someone new.
  const people = identified(sent, known, ({ name, email }, unclaimed) =>
    unclaimed.find((other) => isSame(other.name, name) && isSame(other.email, email)),
  );
  const storedOf = (id: string): object => asRecord(stored[known.findIndex((other) => other.id === id)]);
  return { ...answers, people: people.map((person) => ({ ...storedOf(person.id), ...person })) };
}

/** The answers with what the change says, and nothing that follows from it. */
export function withDetails(before: Answers, change: DetailsChange): Answers {
  const { about = {}, offices, people, links = {}, socials, disclosure, facts } = change;
  let answers = offices ? changeOffices(before, offices) : before;
  for (const field of ['firm_name', 'website', 'address', 'phone'] as const) {
    const value = about[field];
    // A script may send all of `about` back unchanged, beside a new first office.
    if (value !== undefined && value !== readAbout(before, field)) answers = withAbout(answers, field, value);
  }
  for (const key of LINK_KEYS) if (key in links) answers = withLink(answers, key, links[key] ?? '');
  if (people) answers = changePeople(answers, people);
  return {
    ...answers,
    ...(socials && { socials }),
    ...(disclosure !== undefined && { disclosure }),
    ...(facts && { facts }),
  };
}

/** What the firm once said of its town, or of someone who has left, no longer holds. */
function withoutOutdatedFacts(before: Answers, after: Answers): Answers {
  const [said, people] = [readCorrections(before), readPeople(after)];
  const [was, is] = [before, after].map((answers) => readAbout(answers, 'address').trim().split('\n').at(-1));
  const corrections = Object.entries(readCorrections(after));
  const standing = corrections.filter(([id, { kind, personId, value }]) => {
    if (personId) return people.some((person) => person.id === personId);
    const isOldTown = kind === 'town' && value === said[id]?.value && was !== is;
    return !isOldTown || readAbout(after, 'address').includes(value.replace(/,.*/, ''));
  });
  return standing.length === corrections.length ? after : { ...after, facts: Object.fromEntries(standing) };
}

/** `after`, with what follows from its details having changed since `before`. */
export function followDetails(before: Answers, after: Answers): Answers {
  return withoutOutdatedFacts(before, followOffices(before, after));
}
