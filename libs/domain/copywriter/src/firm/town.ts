import { capitalize, readLines, typeset } from '@brandwright/english';

const STATES =
  `AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware, FL Florida,
  GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland,
  MA Massachusetts, MI Michigan, MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire,
  NJ New Jersey, NM New Mexico, NY New York, NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania,
  RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont, WV West Virginia, VA Virginia,
  WA Washington, WI Wisconsin, WY Wyoming, DC D.C., PR Puerto Rico`
    .split(/,\s+/)
    .map((entry) => ({ code: entry.slice(0, 2), name: entry.slice(3) }));

const STATE = STATES.flatMap(({ code, name }) => [code, name.replaceAll('.', '\\.')]).join('|');
const BEFORE_STATE = new RegExp(
  String.raw`([^,\n]+?)(?:,? ?\n|, ?| )(${STATE})\.?(?:,? ?\n?\d{5}|\s*$|(?= ?\())`,
  'gi',
);
/** The last of a line's words that belong to the street or the unit. "St" before a name is a saint. */
const STREET =
  /^.*(?:\b(?:suite|ste|unit|apt|floor|flr?|room|rm|bldg|building|box|pmb|drawer)\b\.? ?#?[\w-]*\d[\w-]*|\b(?:suite|ste|unit|apt|bldg|building)\b\.? ?#?[a-z]\b|#\w+|\d(?:st|nd|rd|th) (?:floor|flr?)\b\.?|\d.* (?:street|st|avenue|ave|road|rd|drive|dr|lane|ln|boulevard|blvd|way|court|ct|place|pl|parkway|pkwy|circle|cir|plaza|square|sq|terrace|trail|pike|(?:highway|hwy|route|rte) \d+)\b\.?(?: (?:[NSEW]|[NS][EW])\b\.?)?) /i;
const NO_OFFICE = /\b(?:remote|virtual|mail only|no office|pmb|moving|temporar\w+|until|miles)\b/i;

/** "Spgs" and "Hts" do for an envelope. */
const CLIPPED = /\b(?!St\b|Mt\b|Ft\b)\p{Lu}[^aeiouy\P{Ll}]+\b(?!\p{L})/u;

/** The town and state of an American address, and whether it may be no more than where mail goes. */
export function readTown(address: string): { town: string; isSure: boolean } | undefined {
  const places = [
    ...address
      .replace(/\([^)]*\)/g, '(')
      .replace(/ [·•|] /g, ', ')
      .matchAll(BEFORE_STATE),
  ].flatMap(([, before = '', state = '']) => {
    const typed = typeset(readLines(before)[0]?.text ?? '')
      .replace(/^.*[(:] ?/, '')
      .replace(STREET, '');
    const known = STATES.find(({ code, name }) =>
      [code, name].some((form) => form.toLowerCase() === state.toLowerCase()),
    );
    const cased =
      /\p{Ll}/u.test(typed) && /^\p{Lu}/u.test(typed) ? typed : typed.toLowerCase().replace(/\p{L}+/gu, capitalize);
    const isTown =
      /^\p{Lu}[\p{L}.’-]+(?: \p{L}[\p{L}.’-]+){0,3}$/u.test(cased) &&
      !/\b(?:suite|floor|box|of|in|at|near|office|street|avenue)\b/i.test(cased);
    return known && isTown ? `${cased}, ${known.name}` : [];
  });
  const [town] = places;
  return town
    ? { town, isSure: new Set(places).size === 1 && !CLIPPED.test(town) && !NO_OFFICE.test(address) }
    : undefined;
}
