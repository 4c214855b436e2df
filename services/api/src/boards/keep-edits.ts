import type { Passage, Person } from '@brandwright/contracts';
import { withNewNames } from './follow-names';
import { itemOf, withLastingItems, type Subjects } from './lasting-items';
import type { Named } from './renamings';
import { titleLikeness } from './reworded-titles';

/** Copy, and whom it names. */
export interface Written extends Named {
  passages: Passage[];
}

/** Items whose key comes from the firm's own words, and so changes with them. */
const WORDED_TITLE = /^((?:pillars|website\.\w+\.sections)\.)[^.]+\.title$/;

const isOwn = ({ kept, other }: Passage): boolean => kept === true || other?.author === 'user';

/** By the id of an item that is gone, that of the new item with nearly its title. */
function rewordedItems(previous: Passage[], fresh: Passage[]): Map<string, string> {
  const titles = (passages: Passage[], absentFrom: Passage[]): Passage[] =>
    passages.filter(({ id }) => WORDED_TITLE.test(id) && absentFrom.every((other) => other.id !== id));
  const listOf = ({ id }: Passage): string | undefined => WORDED_TITLE.exec(id)?.[1];
  const wordings = ({ text, other }: Passage): string[] => (other ? [text, other.text] : [text]);
  const arrived = titles(fresh, previous);
  const pairs = titles(previous, fresh).flatMap((was) =>
    arrived
      .filter((is) => listOf(is) === listOf(was))
      .map((is) => ({
        from: itemOf(was.id),
        to: itemOf(is.id),
        likeness: Math.max(...wordings(was).flatMap((one) => wordings(is).map((other) => titleLikeness(one, other)))),
      })),
  );
  const moves = new Map<string, string>();
  for (const { from, to, likeness } of pairs.sort((first, second) => second.likeness - first.likeness)) {
    if (likeness > 0 && !moves.has(from) && ![...moves.values()].includes(to)) moves.set(from, to);
  }
  return moves;
}

/** Someone who was taken out and put in again, or whom a script has since given an id, has a new one. */
function presentId(person: Person, previous: Person[], present: Person[]): string {
  if (present.some(({ id }) => id === person.id)) return person.id;
  const isSame = ({ name, email }: Person): boolean => name === person.name && email === person.email;
  const [again] = present.filter((other) => isSame(other) && previous.every(({ id }) => id !== other.id));
  return again && previous.filter(isSame).length === 1 ? again.id : person.id;
}

/** The previous passages, under the ids and with the names that the present answers give. */
function carried(previous: Written, fresh: Written): Passage[] {
  const moves = rewordedItems(previous.passages, fresh.passages);
  const people = previous.people.map((person) => {
    const id = presentId(person, previous.people, fresh.people);
    moves.set(`bios.${person.id}`, `bios.${id}`);
    return { ...person, id };
  });
  return previous.passages.map((passage) => {
    const item = itemOf(passage.id);
    const id = (moves.get(item) ?? item) + passage.id.slice(item.length);
    return withNewNames({ ...passage, id }, { ...previous, people }, fresh);
  });
}

/** Words that a person typed stay on offer. A writer's rest on the old answers, so the new wording takes their place. */
function inPlaceOf({ text, author, facts }: Passage, { setAside, other, ...own }: Passage): Passage {
  if (other?.author === 'user') return { ...own, other };
  return text === own.text ? own : { ...own, other: { text, author, facts, doubts: [] } };
}

/** The fresh passages, but for those that a person typed, asked for or chose. One whose subject is gone is set aside. */
export function keepEdits(previous: Written | undefined, fresh: Written & Subjects): Passage[] {
  if (!previous?.passages.some(isOwn)) return fresh.passages;
  const earlier = carried(previous, fresh);
  const own = new Map(earlier.filter(isOwn).map((passage) => [passage.id, passage]));
  const present = new Set(fresh.passages.map(({ id }) => id));
  // A title and its text stay or go together, and the title tells the subject when it returns.
  const isNeeded = ({ id }: Passage): boolean =>
    own.has(id) ||
    (WORDED_TITLE.test(`${itemOf(id)}.title`) && ['title', 'text'].some((part) => own.has(`${itemOf(id)}.${part}`)));
  const merged = fresh.passages.map((passage) => {
    const kept = own.get(passage.id);
    return kept ? inPlaceOf(passage, kept) : passage;
  });
  const gone = earlier.filter((passage) => !present.has(passage.id) && isNeeded(passage));
  return withLastingItems(merged, gone, fresh);
}
