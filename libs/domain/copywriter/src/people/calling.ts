import { parseName, type Person } from '@brandwright/contracts';

export type Pronouns = 'she' | 'he' | 'they';

export const POSSESSIVES: Record<Pronouns, string> = { she: 'her', he: 'his', they: 'their' };

/** First names that go on: "Mary Beth" is not "Mary". */
const SECOND_HALVES =
  /^(?:Anne?|Jo|Beth|Sue|Lou|Mae|Kay|Kate|Jane|Claire|Ellen|Elena|Lynn|Grace|Bob|Carlos|Luis|Paul|José|Lucía|Pedro|Pablo)$/;
const EPITHETS = /^(?:Big|Little|Lil)$/;

const SHORT_FORMS = new Map(
  `Rob=Bob Bobby, Wil=Bill Billy Liam, Jam=Jim Jimmy, Mar=Peg Peggy Maggie Meg Marty Molly Marge, Eli=Liz Beth Betsy Betty Libby, Cha=Chuck Charlie,
  Ric=Rick Dick Ricky, Edw=Ted Eddie Ned, The=Ted Terry Tess, Ant=Tony, Reb=Becky Becca, Kat=Kate Katie Kathy, Cat=Kate Cathy, Joh=Jack, Mic=Mike Mick,
  Tho=Tom Tommy, Dav=Dave, Ste=Steve, Jos=Joe Joey, And=Andy Drew, Nic=Nick, Sus=Sue Susie, Hen=Hank, Law=Larry, Ger=Jerry, Nat=Nate, Fra=Frank, Jac=Jake Jackie,
  Pat=Trish Tricia, Vir=Ginny, Cyn=Cindy, Vic=Vicki Tori, Zac=Zack, Gab=Gabe, Mau=Mo, Phi=Pippa, Deb=Debbie, Bar=Barb Babs, Ale=Sandy Lexi Sasha, Dor=Dot Dottie, Eug=Gene, Fre=Fritz, Ken=Kenny, Leo=Len Lenny`
    .split(/,\s+/)
    .map((entry) => [entry.slice(0, 3), entry.slice(4).split(' ')]),
);

/** The short form of their name with which a person's notes begin: "Pat has …" of Patricia. */
export function shortNameIn({ name, bio }: Pick<Person, 'name' | 'bio'>): string | undefined {
  const [given = ''] = parseName(name).given.split(' ');
  const [, word = ''] =
    /^(?:[^\n.]{0,30}\n)?\W*(?:(?:um|uh|so|okay|ok|well),? )*(\p{Lu}\p{Ll}+|(?:\p{Lu}\.){2}|\p{Lu}J)(?:['’]s (?:been|an?|our|the|my)| (?:is|was|has|took|did|went|came|grew|spent|taught|began|ran|led|[\w-]+ed|\w+s))\b/u.exec(
      bio,
    ) ?? [];
  const stem = word.replace(/(?<=...)(?:(?<=(.))\1)?(?:y|ie)$/, '');
  const isShort =
    (stem.length > 1 && given.startsWith(stem) && word.length < given.length) ||
    (word.length > 3 && given.toLowerCase().endsWith(word.toLowerCase())) ||
    (/[.J]$/.test(word) && given.startsWith(word.charAt(0)) && !/^[BM]\.[AS]\.|^J\.D\./.test(word)) ||
    SHORT_FORMS.get(given.slice(0, 3))?.includes(word);
  return isShort && word !== given && !/^(?:He|She|An|The)$/.test(word) ? word : undefined;
}

/** What a bio calls a person after its first sentence. A title or a suffix alone never is. */
export function callingName(person: Pick<Person, 'name' | 'bio'>): string {
  const { honorific, given, nickname, family, plain } = parseName(person.name);
  const familiar = nickname || shortNameIn(person);
  if (familiar) return familiar;
  if (!given) return [honorific, family].filter(Boolean).join(' ') || plain;
  const [first, second = ''] = given.split(' ').filter((word) => !/^\p{L}\.?$/u.test(word));
  if (!first) return given.replace(/\P{L}/gu, '').length > 1 ? given : `${given} ${family}`.trim();
  return SECOND_HALVES.test(second) ||
    (second && person.bio.includes(`is ${first} ${second} not`)) ||
    (second && EPITHETS.test(first))
    ? `${first} ${second}`
    : first;
}
