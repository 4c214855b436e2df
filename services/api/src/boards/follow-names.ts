import { parseName, type Styleguide } from '@brandwright/contracts';

/** Whom a board's copy names. */
export type Named = Pick<Styleguide, 'about' | 'people'>;

const ENDS_IN_OTHER_NAME = /(?:^|\s)(?!(?:Dr|Mrs?|Ms|Miss) $)\p{Lu}[\p{L}'’-]* $/u;
const GOES_ON = /^(?: [\p{Lu}\d]|-\p{L})/u;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/['’]/g, "['’]");
const comparable = (text: string): string => text.replaceAll('’', "'");

interface Renaming {
  from: string | undefined;
  to: string | undefined;
  /** Whether the words before and after it leave no doubt about who is meant. */
  fits?: (before: string, after: string) => boolean;
}

function rename(text: string, renamings: Renaming[]): string {
  const known = renamings.flatMap(({ from, to, fits }) => (from && to ? { from, to, fits } : []));
  if (known.every(({ from, to }) => from === to)) return text;
  // The longest first, and in one pass, so that no name is changed inside another.
  const names = known.map(({ from }) => from).sort((first, second) => second.length - first.length);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}@-])(?:${names.map(literal).join('|')})(?![\\p{L}\\p{N}@])`, 'gu');
  return text.replace(pattern, (found, at: number) => {
    const renaming = known.find(({ from }) => comparable(from) === comparable(found));
    if (!renaming || renaming.from === renaming.to) return found;
    return (renaming.fits?.(text.slice(0, at), text.slice(at + found.length)) ?? true) ? renaming.to : found;
  });
}

/**
 * A kept text with the names that have been corrected since. In the bio of `personId`, their given and family names
 * change where they stand alone too, but not as part of a relative's name or the firm's.
 */
export function followNames(text: string, before: Named, after: Named, personId?: string): string {
  const whole: Renaming[] = [];
  const parts: Renaming[] = [];
  for (const { id, name } of before.people) {
    const corrected = after.people.find((person) => person.id === id)?.name;
    if (!corrected || corrected === name) continue;
    const [was, is] = [parseName(name), parseName(corrected)];
    if (was.family) whole.push({ from: was.plain, to: is.plain });
    if (id !== personId) continue;
    const [wasCalled, isCalled] = [was.given.split(' ')[0], is.given.split(' ')[0]];
    if (was.family && is.family) parts.push({ from: `${wasCalled} ${was.family}`, to: `${isCalled} ${is.family}` });
    const endsHere = (_lead: string, rest: string): boolean => !GOES_ON.test(rest);
    parts.push(
      { from: wasCalled, to: isCalled, fits: endsHere },
      { from: was.nickname, to: is.nickname, fits: endsHere },
      { from: was.family, to: is.family, fits: (lead, rest) => !ENDS_IN_OTHER_NAME.test(lead) && endsHere(lead, rest) },
    );
  }
  // A name of one word, such as Anchor, may be an ordinary word here.
  if (before.about.firm_name.includes(' ')) whole.push({ from: before.about.firm_name, to: after.about.firm_name });
  const present = [after.about.firm_name, ...after.people.map(({ name }) => parseName(name).plain)];
  return rename(text, [...present.map((name) => ({ from: name, to: name })), ...whole, ...parts]);
}
