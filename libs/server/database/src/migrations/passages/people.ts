// Frozen copies of how text was cleaned and ids were made when this migration was written. The live ones may change.

export interface Someone {
  id: string;
  name: string;
  email: string;
}

export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

function comparable(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/(?:(?!\n)[\p{Cc}\p{Zs}])+/gu, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .trim()
    .normalize()
    .replace(/\n+/g, ' ')
    .toLowerCase();
}

const byEmail = ({ email }: Someone): string => comparable(email);
const byName = ({ name }: { name: string }): string => comparable(name);
const byBoth = (person: Someone): string => `${byEmail(person)}\n${byName(person)}`;

function groupBy(people: Someone[], keyOf: (person: Someone) => string): Map<string, Someone[]> {
  const groups = new Map<string, Someone[]>();
  for (const person of people) {
    const key = keyOf(person);
    if (!groups.get(key)?.push(person)) groups.set(key, [person]);
  }
  return groups;
}

/** Ids for people: their stored one, or that of the same person among `known`, or one made from address or name. */
export function identify(people: Someone[], known: Someone[]): Someone[] {
  const ids = new Map<Someone, string>();
  const taken = new Set<string>();
  const give = (person: Someone, id: string): void => void (ids.set(person, id), taken.add(id));
  const waiting = (): Someone[] => people.filter((person) => !ids.has(person));

  for (const person of people) {
    const { id } = person;
    if (/^[\w-]{1,64}$/.test(id) && !(id in Object.prototype) && !taken.has(id)) give(person, id);
  }
  for (const keyOf of [byBoth, byEmail, byName]) {
    const free = known.filter(({ id }) => !taken.has(id));
    const unclaimed = groupBy(free, keyOf);
    for (const [key, alike] of groupBy(waiting(), keyOf)) {
      const matches = unclaimed.get(key) ?? [];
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
  return people.map((person) => ({ ...person, id: ids.get(person) ?? '' }));
}

/** The named people of any stored answers. */
export function answeredPeople(stored: unknown): Someone[] {
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  const people = (Array.isArray(stored) ? stored : []).map((person: Partial<Someone> | null) => ({
    id: text(person?.id),
    name: text(person?.name),
    email: text(person?.email),
  }));
  return identify(people, []).filter(byName);
}

/**
 * Whose each bio is. They were stored in the team's order with a name, and the team could lose a deactivated member
 * afterwards. So order counts only where every name agrees, which is what tells namesakes apart.
 */
export function ownersOf(bios: { name: string }[], shown: Someone[], answered: Someone[]): string[] {
  const names = (people: { name: string }[]): string => JSON.stringify(people.map(byName));
  const team = [shown, answered].find((people) => names(people) === names(bios));
  if (team) return team.map(({ id }) => id);
  const owners: string[] = [];
  for (const [index, bio] of bios.entries()) {
    const owner = [...shown, ...answered].find(
      (person) => byName(person) === byName(bio) && !owners.includes(person.id),
    );
    owners.push(owner?.id ?? fingerprint(`${byName(bio)}\n${index}`));
  }
  return owners;
}
