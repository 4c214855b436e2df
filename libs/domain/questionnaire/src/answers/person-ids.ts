import { cleanLine, fingerprint } from '@brandwright/contracts';

/** What tells one person from another. In answers, `id` may be empty or anything else. */
export interface Identity {
  id: string;
  name: string;
  email: string;
}

const comparable = (text: string): string => cleanLine(text).toLowerCase();

/** An id is part of its passages' ids, and a key of plain objects. */
const isWellFormed = (id: string): boolean => /^[\w-]{1,64}$/.test(id) && !(id in Object.prototype);

const byEmail = ({ email }: Identity): string => comparable(email);
const byName = ({ name }: Identity): string => comparable(name);
const byBoth = (person: Identity): string => `${byEmail(person)}\n${byName(person)}`;

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * The people, each with an id of their own: the stored one, or that of the `known` person with their address or else
 * their name, or one made from those. Where `known` has an id twice, the first counts.
 */
export function withIds<Someone extends Identity>(people: Someone[], known: Identity[]): Someone[] {
  const ids = new Map<Identity, string>();
  const taken = new Set<string>();
  const give = (person: Identity, id: string): void => void (ids.set(person, id), taken.add(id));
  const waiting = (): Identity[] => people.filter((person) => !ids.has(person));

  for (const person of people) if (isWellFormed(person.id) && !taken.has(person.id)) give(person, person.id);

  const distinct = [...groupBy(known, ({ id }) => id).values()].flatMap(([first]) => first ?? []);
  for (const keyOf of [byBoth, byEmail, byName]) {
    const unclaimed = groupBy(
      distinct.filter(({ id }) => !taken.has(id)),
      keyOf,
    );
    for (const [key, alike] of groupBy(waiting(), keyOf)) {
      const matches = unclaimed.get(key) ?? [];
      // An office's shared address, or a father's and son's name, does not say who is who.
      if (!key || (keyOf !== byBoth && (alike.length > 1 || matches.length > 1))) continue;
      alike.forEach((person, index) => matches[index] && give(person, matches[index].id));
    }
  }

  for (const { id } of known) taken.add(id);
  const sharing = groupBy(people, byEmail);
  const lastNumber = new Map<string, number>();
  for (const person of waiting()) {
    const email = byEmail(person);
    const stem = fingerprint(!email ? byName(person) : sharing.get(email)?.length === 1 ? email : byBoth(person));
    let [id, number] = [stem, lastNumber.get(stem) ?? 1];
    while (taken.has(id)) id = `${stem}-${++number}`;
    lastNumber.set(stem, number);
    give(person, id);
  }
  return people.map((person) => ({ ...person, id: ids.get(person) ?? person.id }));
}
