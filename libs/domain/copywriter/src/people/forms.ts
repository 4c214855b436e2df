import type { FactForm, Person } from '@brandwright/contracts';
import { callingName } from './calling';

/** `$` is the person's name. Most values begin with their verb, so that the firm can say exactly what is so. */
const FORMS = {
  pronouns: ['Pronouns', 'The bio calls $ “', '”.', 'she'],
  known_as: ['Goes by', '$ goes by ', '.', 'Sam'],
  designation: ['Letters after the name', '$’s name is followed by ', '.', 'CPA'],
  role: ['Work at the firm', '$ ', '.', 'prepares tax returns'],
  joined: ['Year joined', '$ joined the firm in ', '.', '2019'],
  experience: ['Experience', '$ ', '.', 'has been an advisor since 1998'],
  earlier_work: ['Earlier work', '$ ', '.', 'was a high school teacher for nine years'],
  education: ['Education', '$ ', '.', 'holds a BA in economics from Rice University'],
  credential: ['Licenses and credentials held', '$ ', '.', 'has passed the Series 65 exam'],
  studying: ['Studies in progress', '$ ', '.', 'is studying for an MBA'],
  lapsed: ['Credentials no longer held', '$ formerly held ', '.', 'a real estate license'],
  languages: ['Languages', '$ speaks ', '.', 'Spanish and Portuguese'],
  home: ['Home town', '$ ', '.', 'grew up in Walla Walla'],
  family: ['Family and pets', '$ ', '.', 'is married to Jane and has two children'],
  relative: ['A relative', '$’s ', '.', 'father was a dentist'],
  community: ['Community work', '$ ', '.', 'volunteers at the county food bank'],
  interest: ['Interests', '$ ', '.', 'enjoys rowing and bread baking'],
  detail: ['Anything else', '$ ', '.', 'is writing a book'],
  sentence: ['A sentence of your own', '', '', 'Clients are welcome to bring their dogs to the office.'],
} as const;

export type Kind = keyof typeof FORMS;

const SINGLE: readonly string[] = ['pronouns', 'known_as', 'joined'] satisfies Kind[];

export function isSingle(kind: string): boolean {
  return SINGLE.includes(kind);
}

/** How each kind of fact about this person is asked for. */
export function personForms(person: Person): FactForm[] {
  const name = callingName(person);
  return Object.entries(FORMS).map(([kind, [label, before, after, example]]) => ({
    kind,
    personId: person.id,
    label,
    before: before.replace('$', () => name),
    after,
    example,
    choices: kind === 'pronouns' ? ['she', 'he', 'they'] : [],
    several: !isSingle(kind),
  }));
}

/** What a fact says after the person's name, or nothing where it is a whole sentence or a relative's. */
export function predicateOf({ kind, value }: { kind: string; value: string }): string | undefined {
  const before: string = FORMS[kind as Kind]?.[1] ?? '';
  return before.startsWith('$ ') ? before.slice(2) + value : undefined;
}

/** The sentence that a fact makes by itself. */
export function sentenceOf({ kind, value }: { kind: string; value: string }, name: string): string {
  const [, before = '', after = ''] = FORMS[kind as Kind] ?? [];
  return before.replace('$', () => name) + value + (value.endsWith('.') && after === '.' ? '' : after);
}
