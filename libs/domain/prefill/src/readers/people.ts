import { parseName, type SuggestedPerson } from '@brandwright/contracts';
import { splitSentences } from '@brandwright/english';
import { isSamePerson } from '@brandwright/questionnaire';
import { sentencesOf, whole, type Excerpt, type Line } from '../outline';
import { phoneIn } from './contact';
import { FIRM, mentions } from './firm-name';
import { isTitle, names, personIn, toTitle } from './person-lines';
import type { Profile } from './profile';
import { readSupplements } from './supplements';

const LONGEST_BIO = 1500;
const MOST_LINES = 15;
const MOST_PEOPLE = 40;
const EMAIL = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/;
const GONE =
  /\b(?:passed away|retired (?:from the firm|in \d{4})|has (?:since )?(?:retired|left)|is not (?:an employee|affiliated|employed))/i;
const INTRODUCTION = new RegExp(
  String.raw`^(.{5,60}?),? is (the firm[’']s|the|an?|our|its) ([\w &,-]{3,70}?)(?: (?:of|at|with) (${FIRM})|(?=\.$))`,
  'u',
);

/** An address with nothing of their name in it is the office's. */
function emailIn(lines: Line[], { name }: SuggestedPerson): string {
  const { given, family, nickname } = parseName(name.toLowerCase().normalize('NFD').replace(/\p{M}/gu, ''));
  const parts = [given.split(' ')[0], nickname, family].flatMap((part) => part?.toLowerCase().replace(/\W/g, '') || []);
  const texts = lines.flatMap(({ text, links }) => [text, ...links.map(({ url }) => url)]);
  const found = texts.flatMap((text) => EMAIL.exec(text)?.[0] ?? []);
  return found.find((email) => parts.some((part) => email.toLowerCase().split('@')[0]?.includes(part))) ?? '';
}

/** The paragraphs that go on about this person. One that turns to the firm or the reader ends them. */
function bioIn(lines: Line[], person: SuggestedPerson): Line[] {
  const prose = lines.filter(({ text, role }) => role !== 'heading' && text.length > 40 && /[.!”"]$/.test(text));
  const isAbout = ({ text }: Line): boolean => names(text, person) || /\b(?:s?he|his|her|I|my)\b/i.test(text);
  const end = prose.findIndex((line) => !isAbout(line) || /offered through/i.test(line.text));
  let length = 0;
  return prose.slice(0, end < 0 ? undefined : end).filter(({ text }) => (length += text.length) <= LONGEST_BIO);
}

/** The lines after `at` that stand under it, up to the next person or heading. */
function linesUnder(lines: Line[], at: number, person: SuggestedPerson): Line[] {
  const introducesAnother = (text: string): boolean => {
    const other = personIn(INTRODUCTION.exec(text)?.[1] ?? '') ?? introduced(splitSentences(text)[0] ?? '', '');
    return other !== undefined && !isSamePerson(other, person);
  };
  const after = lines.slice(at + 1, at + 1 + MOST_LINES);
  const end = after.findIndex(
    ({ text, role, zone, page }, offset) =>
      zone !== undefined ||
      page !== lines[at]?.page ||
      personIn(text) !== undefined ||
      introducesAnother(text) ||
      (role === 'heading' && !(offset <= 1 && isTitle(text)) && !phoneIn(text) && !EMAIL.test(text)),
  );
  return after.slice(0, end < 0 ? undefined : end);
}

/** A name with a title beside or under it, as on a team page or in a signature. */
function readCard(lines: Line[], line: Line, at: number): Profile[] {
  const named = personIn(line.text);
  if (!named) return [];
  const under = linesUnder(lines, at, named);
  const titleLine = named.title
    ? undefined
    : under
        .filter(({ text }) => text)
        .slice(0, 1)
        .find(({ text }) => isTitle(text));
  if (!named.title && !titleLine) return [];
  const bio = bioIn(under, named);
  const brief = under.filter(({ text }) => text.length < 100);
  const person = {
    ...named,
    title: named.title || toTitle(titleLine?.text ?? ''),
    email: emailIn(brief, named),
    phone: brief.flatMap(({ text }, offset) => phoneIn(text, brief[offset - 1]?.text) ?? [])[0] ?? '',
    bio: bio.map(({ text }) => text).join('\n'),
  };
  const said = [line, ...under.filter((one) => one === titleLine || bio.includes(one))];
  // In a pasted signature or bio, the address and phone that follow are the firm's as well.
  return [{ person, from: said.map(whole), lines: line.page ? [line, ...under] : said }];
}

/** The person whom a sentence introduces: "Pat Lee is the founder of …", or "Pat Lee, Founder." */
function introduced(sentence: string, firm: string): SuggestedPerson | undefined {
  const labelled = personIn(sentence.replace(/\.$/, ''));
  if (labelled?.title) return labelled;
  const [, name = '', article = '', title = '', employer] =
    INTRODUCTION.exec(sentence.replace(/^.* by (.*), who is /, '$1 is ')) ?? [];
  const named = personIn(name);
  const isHere = employer ? mentions(employer, firm) : /our|its|firm/.test(article);
  return named && isTitle(title) && isHere ? { ...named, title: toTitle(title) } : undefined;
}

/** A bio in running text. In a brochure, or further into a paragraph, only what goes straight on about the person counts. */
function readIntroductions(lines: Line[], line: Line, at: number, firm: string): Profile[] {
  const sentences = sentencesOf([line]);
  return sentences.flatMap((opening, place) => {
    const named = personIn(line.text) ? undefined : introduced(opening.text, firm);
    if (!named) return [];
    const isAbout = ({ text }: Excerpt): boolean =>
      /^(?:S?[hH]e|His|Her) /.test(text) || (names(text.slice(0, 20), named) && !mentions(text.slice(0, 40), firm));
    const end = sentences.findIndex((next, index) => index > place && !isAbout(next));
    const isBio =
      place === 0 &&
      !line.part &&
      INTRODUCTION.test(opening.text) &&
      !sentences.some(({ text }) => /^(?:We|Our) /.test(text));
    const own = isBio ? bioIn([line, ...linesUnder(lines, at, named)], named) : [];
    const told = isBio ? own.map(whole) : sentences.slice(place + 1, end < 0 ? undefined : end);
    const person = { ...named, bio: told.map(({ text }) => text).join(isBio ? '\n' : ' ') };
    return { person, from: own.length > 0 ? told : [opening, ...told], lines: own };
  });
}

/** The firm's people, each once, with the fullest account that the source has of them. */
export function readProfiles(lines: Line[], firm: string): Profile[] {
  const found = lines.flatMap((line, at) =>
    line.zone ? [] : [...(line.part ? [] : readCard(lines, line, at)), ...readIntroductions(lines, line, at, firm)],
  );
  const profiles: Profile[] = [];
  for (const profile of [...readSupplements(lines, firm), ...found].filter(({ person }) => !GONE.test(person.bio))) {
    const known = profiles.find(({ person }) => isSamePerson(person, profile.person));
    if (!known) {
      profiles.push(profile);
      continue;
    }
    const [fuller, other] = profile.person.bio.length > known.person.bio.length ? [profile, known] : [known, profile];
    const filled = Object.entries(fuller.person).filter(([, value]) => value);
    Object.assign(known, {
      person: { ...other.person, ...Object.fromEntries(filled) },
      from: fuller.from,
      lines: [...known.lines, ...profile.lines],
    });
  }
  return profiles.slice(0, MOST_PEOPLE);
}
