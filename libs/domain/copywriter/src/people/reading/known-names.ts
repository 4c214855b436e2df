import { MARK, SCHOOLS } from '../words/learning';
import { entries } from '../words/lists';
import { EMPLOYERS, OTHER_NAMES } from '../words/work';

/** A school such as "Rice" or "Temple" gets its capital only where it is read as one. */
const NAMES = [
  ...EMPLOYERS,
  ...OTHER_NAMES,
  ...SCHOOLS.filter((name) => /\p{Lu}.*\p{Lu}/u.test(name)),
  ...entries(MARK.slice(3, -1).replaceAll('|', ' ')),
];
/** By its first word in small letters, the names that begin so, the longest first. */
const NAMES_BY_FIRST = new Map<string, string[]>();
for (const name of NAMES.toSorted((a, b) => b.length - a.length)) {
  const [first = ''] = name.toLowerCase().split(/[^a-z\d]/);
  NAMES_BY_FIRST.set(first, [...(NAMES_BY_FIRST.get(first) ?? []), name]);
}

/** A text with the capitals of the names that we know. A pattern of them all would be many times slower. */
export function withNames(text: string): string {
  let named = text;
  for (const { 0: word, index } of text.matchAll(/(?<![\p{L}\d’'])[A-Za-z\d]+/gu)) {
    const name = NAMES_BY_FIRST.get(word.toLowerCase())?.find(
      (each) =>
        text.slice(index, index + each.length).toLowerCase() === each.toLowerCase() &&
        !/[\p{L}\d]/u.test(text.charAt(index + each.length)),
    );
    if (name) named = named.slice(0, index) + name + named.slice(index + name.length);
  }
  return named;
}
