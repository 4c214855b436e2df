import { parseName, type Person } from '@brandwright/contracts';

export type Pronouns = 'she' | 'he' | 'they';

export const POSSESSIVES: Record<Pronouns, string> = { she: 'her', he: 'his', they: 'their' };

/** First names that go on: "Mary Beth" is not "Mary". */
const SECOND_HALVES =
  /^(?:Anne?|Jo|Beth|Sue|Lou|Mae|Kay|Kate|Jane|Claire|Ellen|Elena|Lynn|Grace|Bob|Carlos|Luis|Paul)$/;
const EPITHETS = /^(?:Big|Little|Lil)$/;

/** What a bio calls a person after its first sentence. A title or a suffix alone never is. */
export function callingName({ name }: Pick<Person, 'name'>): string {
  const { honorific, given, nickname, family, plain } = parseName(name);
  if (nickname) return nickname;
  if (!given) return [honorific, family].filter(Boolean).join(' ') || plain;
  const [first, second = ''] = given.split(' ').filter((word) => !/^\p{L}\.?$/u.test(word));
  if (!first) return given.replace(/\P{L}/gu, '').length > 1 ? given : `${given} ${family}`.trim();
  return SECOND_HALVES.test(second) || (second && EPITHETS.test(first)) ? `${first} ${second}` : first;
}
