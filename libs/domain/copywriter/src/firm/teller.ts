import { parseName, type Fact, type FactForm, type Person } from '@brandwright/contracts';
import { toFact } from '../facts/reading';

const HEAD = /\b(?:founder|owner|(?<!vice )president|CEO|principal|managing (?:partner|member))\b/i;

export function saysI(story: string): boolean {
  return /\b(?:I|[Mm]y)\b/.test(story.replace(/“[^”]*”/g, ''));
}

export function tellerForm(people: Person[]): FactForm {
  const names = people.map(({ name }) => parseName(name).plain);
  return {
    kind: 'teller',
    personId: null,
    label: 'Who tells your story',
    before: 'In the words of ',
    after: ': “…”',
    example: names[0] ?? '',
    choices: [...new Set(names)],
    several: false,
  };
}

/** Who the "I" of a story is: the firm's one head, if they are listed first and the story does not speak of them. */
export function readTeller(people: Person[], story: Fact | undefined): Fact[] {
  if (!story || !saysI(story.value)) return [];
  const others = people.filter(({ name }) => !story.value.includes(parseName(name).given.split(' ')[0] || name));
  const founders = others.filter(({ title }) => /founder/i.test(title));
  const heads = founders.length > 0 ? founders : others.filter(({ title }) => HEAD.test(title));
  const [teller = others[0]] = heads;
  if (!teller) return [];
  const isSure = heads.length === 1 && teller === people[0];
  const doubt = isSure ? undefined : 'Is this the “I” of your story?';
  return [
    toFact({
      kind: 'teller',
      slide: 'inspiration',
      single: true,
      value: parseName(teller.name).plain,
      quote: '',
      doubt,
    }),
  ];
}
