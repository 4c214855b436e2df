import { isDeepStrictEqual } from 'node:util';
import type { Brief, Correction, Fact, FactSheet } from '@brandwright/contracts';
import { isUsable } from '@brandwright/copywriter';
import type { Turnover } from './turnover';

type Read = (brief: Brief) => Promise<FactSheet>;
type Reword = (text: string, personId?: string) => string;

/** A version's facts through a change of its details. */
export interface Succession {
  /** The facts as they were, but with the new names, phones and addresses in their words. */
  before: Brief;
  after: Brief;
  /** The new id of each fact whose words have changed in that way. */
  ids: Map<string, string>;
}

/** The kinds of fact in which a firm of one speaks of that person. */
const OF_THE_AUTHOR = ['story', 'background', 'skill'];

const mapValues = <Value>(
  record: Record<string, Value>,
  map: (value: Value, key: string) => Value,
): Record<string, Value> => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

/** All the firm's own words that copy is written from, so that nothing written later brings an old detail back. */
function reworded(brief: Brief, reword: Reword): Brief {
  const { texts, standout, slogan, disclosure, people, bioFields, corrections } = brief;
  const correction = ({ value, quote, ...rest }: Correction): Correction => {
    const about = rest.personId ?? undefined;
    return { ...rest, value: reword(value, about), quote: reword(quote, about) };
  };
  return {
    ...brief,
    texts: mapValues(texts, (text, key) => (key === 'language_to_avoid' ? text : reword(text))),
    standout: standout.map((line) => reword(line)),
    slogan: reword(slogan),
    disclosure: reword(disclosure),
    people: people.map((person) => ({ ...person, bio: reword(person.bio, person.id) })),
    ...(bioFields && {
      bioFields: mapValues(bioFields, (fields, id) => mapValues(fields, (text) => reword(text, id))),
    }),
    ...(corrections && { corrections: mapValues(corrections, correction) }),
  };
}

/** A fact is named by its words. One that was reworded is found again by its place among those of its kind. */
async function renamedFacts(before: Brief, after: Brief, read: Read): Promise<Map<string, string>> {
  const unedited = async ({ corrections = {}, ...brief }: Brief): Promise<Fact[]> => {
    const voice = Object.entries(corrections).filter(([, { kind }]) => kind === 'voice');
    return (await read({ ...brief, corrections: Object.fromEntries(voice) })).facts;
  };
  const [were, are] = [await unedited(before), await unedited(after)];
  const only = (facts: Fact[], others: Fact[]): Fact[] =>
    facts.filter(({ id }) => others.every((other) => other.id !== id));
  const arrived = only(are, were);
  const ids = new Map<string, string>();
  for (const { id, kind, personId, slide } of only(were, are)) {
    const at = arrived.findIndex((fact) => fact.kind === kind && fact.personId === personId && fact.slide === slide);
    if (at >= 0) ids.set(id, arrived.splice(at, 1)[0]?.id ?? id);
  }
  return ids;
}

function withIds(brief: Brief, ids: Map<string, string>): Brief {
  if (!brief.corrections) return brief;
  const entries = Object.entries(brief.corrections).map(([id, said]) => [ids.get(id) ?? id, said] as const);
  return { ...brief, corrections: Object.fromEntries(entries) };
}

/** The corrections that keep a change of team from making the copy say something else, or something false. */
function holdReadings(
  were: Fact[],
  are: Fact[],
  { before, after }: Omit<Succession, 'ids'>,
  turnover: Turnover,
): Record<string, Correction> {
  const held: Record<string, Correction> = {};
  const say = ({ id, kind, personId, value, quote, slide }: Fact, use: boolean): void => {
    held[id] = { kind, personId, value, quote, slide, use };
  };
  const find = (facts: Fact[], kind: string): Fact | undefined =>
    facts.find((fact) => fact.kind === kind && isUsable(fact));
  const isOwnWord = (fact: Fact | undefined): boolean =>
    fact !== undefined && Object.hasOwn(after.corrections ?? {}, fact.id);

  const [spoke, speaks] = [find(were, 'voice'), find(are, 'voice')];
  if (spoke && spoke.value !== speaks?.value && !isOwnWord(speaks)) say({ ...spoke, quote: '' }, true);

  // A story that says "I" is one person's, and never passes to whoever is now listed first.
  const [told, tells, story] = [find(were, 'teller'), find(are, 'teller'), find(are, 'story')];
  const [author] = spoke?.value === 'I' ? before.people : [];
  if (author && after.people.every(({ id }) => id !== author.id)) {
    for (const fact of are) if (!fact.personId && OF_THE_AUTHOR.includes(fact.kind) && isUsable(fact)) say(fact, false);
  } else if (told && turnover.isOutdated(told.value) && (!isOwnWord(tells) || tells?.value === told.value)) {
    for (const fact of [story, tells]) if (fact) say(fact, false);
  } else if (told?.value !== tells?.value && !isOwnWord(are.find(({ kind }) => kind === 'teller'))) {
    if (told) say(told, true);
    else if (tells && spoke?.value === 'we') say(tells, false);
  }

  for (const fact of are)
    if (isUsable(fact) && turnover.isOutdated(fact.value, fact.personId ?? undefined)) say(fact, false);
  return held;
}

/** `typed` are the stored facts with the new details as they were sent. What was typed with the change stays as it is. */
export async function succeed(stored: Brief, typed: Brief, turnover: Turnover, read: Read): Promise<Succession> {
  const old = new Set<string>();
  const followed = reworded(stored, (text, personId) => (old.add(text), turnover.follow(text, personId)));
  const nameOf = (id: string): string | undefined => typed.people.find((person) => person.id === id)?.name;
  const renamed: Brief = {
    ...followed,
    about: { ...stored.about, firm_name: typed.about.firm_name },
    nameParts: typed.nameParts,
    people: followed.people.map((person) => ({ ...person, name: nameOf(person.id) ?? person.name })),
  };
  const ids = isDeepStrictEqual(renamed, stored)
    ? new Map<string, string>()
    : await renamedFacts(stored, renamed, read);
  const before = withIds(renamed, ids);
  const after = withIds(
    reworded(typed, (text, personId) => (old.has(text) ? turnover.follow(text, personId) : text)),
    ids,
  );
  const held = holdReadings((await read(before)).facts, (await read(after)).facts, { before, after }, turnover);
  const isHeld = Object.keys(held).length > 0;
  return { before, after: isHeld ? { ...after, corrections: { ...after.corrections, ...held } } : after, ids };
}
