import { asArray, asRecord, asString, readPeople, type Answers } from '@brandwright/questionnaire';

/** Every answer that can be changed by itself, under its path as JSON: `["about","phone"]`. */
export type Parts = Map<string, unknown>;

/** The objects that hold several answers, and how many levels down those lie. */
const GROUPS = new Map([
  ['about', 1],
  ['existing_assets', 1],
  ['facts', 1],
  ['feedback', 2],
  ['links', 1],
]);

/** The lists whose items are answers of their own, and what tells one item from another. */
const LISTS = new Map<string, (items: unknown[]) => string[]>([
  ['offices', (offices) => offices.map((office) => asString(asRecord(office).id))],
  ['people', (people) => readPeople({ people }).map(({ id }) => id)],
  ['socials', (socials) => socials.map((social) => asString(asRecord(social).key).trim().toLowerCase())],
]);

type Part = [path: string[], value: unknown];

function splitGroup(path: string[], value: unknown, levels: number): Part[] {
  if (levels === 0 || asRecord(value) !== value) return [[path, value]];
  const members = Object.entries(asRecord(value));
  return [[path, {}], ...members.flatMap(([key, member]) => splitGroup([...path, key], member, levels - 1))];
}

function splitList(key: string, items: unknown[], names: string[]): Part[] {
  const namesakesBefore = (index: number): number =>
    names.slice(0, index).filter((name) => name === names[index]).length;
  return [[[key], []], ...items.map((item, index): Part => [[key, `${names[index]} ${namesakesBefore(index)}`], item])];
}

export function toParts(answers: Answers): Parts {
  const parts = Object.entries(answers).flatMap(([key, value]) => {
    const namesOf = LISTS.get(key);
    return namesOf && Array.isArray(value)
      ? splitList(key, value, namesOf(value))
      : splitGroup([key], value, GROUPS.get(key) ?? 0);
  });
  return new Map(parts.map(([path, value]) => [JSON.stringify(path), value]));
}

/** A part's path with slashes, in which an item of a list is `*`. */
export function placeOf(part: string): string {
  const [key = '', ...rest] = JSON.parse(part) as string[];
  return [key, ...(LISTS.has(key) ? rest.map(() => '*') : rest)].join('/');
}

function put(group: Answers, [key = '', ...rest]: string[], value: unknown): Answers {
  return { ...group, [key]: rest.length > 0 ? put(asRecord(group[key]), rest, value) : value };
}

/** The answers that the parts make. A part whose value is undefined is left out. */
export function fromParts(parts: Parts): Answers {
  const present = [...parts]
    .filter(([, value]) => value !== undefined)
    .map(([id, value]): Part => [JSON.parse(id), value]);
  // Shortest paths first, so that a group is there before its members.
  return present
    .toSorted(([first], [second]) => first.length - second.length)
    .reduce<Answers>((answers, [path, value]) => {
      const [key = ''] = path;
      const isItem = LISTS.has(key) && path.length > 1;
      return isItem ? { ...answers, [key]: [...asArray(answers[key]), value] } : put(answers, path, value);
    }, {});
}

/** The answers with one part replaced, or removed if the value is undefined. */
export function withPart(answers: Answers, part: string, value: unknown): Answers {
  return fromParts(toParts(answers).set(part, value));
}
