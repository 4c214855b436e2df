import { parseName, type Passage } from '@brandwright/contracts';
import { firmRenamings } from './firm-renamings';
import { ENDS_IN_OTHER_NAME, GOES_ON, rename, type Named, type Renaming } from './renamings';

/**
 * A text with the names that have been corrected since. In the bio of `personId`, their given and family names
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
  const present = after.people.map(({ name }) => parseName(name).plain).map((name) => ({ from: name, to: name }));
  return rename(text, [...present, ...whole, ...firmRenamings(before, after), ...parts]);
}

/** The passage with the corrected names, in its other wording too. */
export function withNewNames(passage: Passage, before: Named, after: Named): Passage {
  const { id, text, other } = passage;
  const named = (old: string): string => followNames(old, before, after, /^bios\.([^.]+)/.exec(id)?.[1]);
  return { ...passage, text: named(text), ...(other && { other: { ...other, text: named(other.text) } }) };
}
