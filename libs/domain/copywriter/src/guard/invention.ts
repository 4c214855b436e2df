const UNITS =
  'two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
/** "One" is left out, since it is as often a pronoun. */
const NUMBER_WORDS = new Map([
  ...UNITS.map((word, index): [string, string] => [word, String(index + 2)]),
  ...TENS.map((word, index): [string, string] => [word, String(index * 10 + 20)]),
]);
const NUMBER = new RegExp(
  String.raw`\$?\d+(?:[,.]\d+)*%?|\b(?:${[...NUMBER_WORDS.keys()].join('|')}|dozens|decades? of|hundreds?|thousands?|millions?|billions?|percent)\b`,
  'gi',
);

const ACRONYM = /\b(?!OK\b)(?:[A-Z]{2,6}|[A-Z][a-z][A-Z]{1,3}|Ph\.D)(?=s?\b)/g;
const STANDING =
  /\b(?:certified|chartered|licensed|accredited|registered|fiduciar|fee[- ]only|independent|doctorate|master’s|bachelor’s|degree|graduat|attorney|award|free (?:consult|call|review|meeting)|complimentary|no[- ]obligation)/gi;
const CONTACT = /[\w.-]+@[\w.-]+\w|\b[\w-]+\.(?:com|org|net|io|co)\b/gi;
/** Capitalised words inside a sentence: people, places, schools and firms. */
const NAME = /(?<=[\p{Ll},] )\p{Lu}\p{Ll}{2,}/gu;
const EVERYDAY_NAMES = /^(?:English|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?|April)$/;

/** As digits, so that “fourteen” meets “14”. */
export function numbersIn(text: string): string[] {
  return (text.match(NUMBER) ?? []).map((found) => {
    const word = found.toLowerCase();
    return NUMBER_WORDS.get(word) ?? word.replaceAll(',', '').replace(/s$/, '');
  });
}

/**
 * The numbers, credentials, addresses and names in a text that its source does not hold. `isTitle` skips the names,
 * since a model may capitalise every word of a title.
 */
export function findInventions(text: string, source: string, isTitle = false): string[] {
  const numbers = new Set(numbersIn(source));
  const spaced = (words: string): string => ` ${words.toLowerCase().replace(/[^\p{L}\d]+/gu, ' ')}`;
  // From the start of a word, or “Ann” would be found in “planning”.
  const absent = (found: string): boolean => !spaced(source).includes(spaced(found));
  const acronyms = new Set(source.match(ACRONYM));
  return [
    ...new Set([
      ...numbersIn(text).filter((number) => !numbers.has(number)),
      ...(text.match(ACRONYM) ?? []).filter((acronym) => !acronyms.has(acronym)),
      ...[...(text.match(STANDING) ?? []), ...(text.match(CONTACT) ?? [])].filter(absent),
      ...(isTitle ? [] : (text.match(NAME) ?? [])).filter((name) => !EVERYDAY_NAMES.test(name) && absent(name)),
    ]),
  ];
}
