/** The entries of a list, which are parted by white space. An underscore is a space inside an entry. */
export function entries(list: string): string[] {
  return list
    .trim()
    .split(/\s+/)
    .map((entry) => entry.replaceAll('_', ' '));
}

/** A pattern's source that matches any entry, the longest first. */
export function anyOf(list: string): string {
  return `(?:${entries(list)
    .sort((a, b) => b.length - a.length)
    .join('|')})`;
}

const BUILT = new WeakMap<TemplateStringsArray, { sources: string[]; built: RegExp }[]>();

/** A pattern from a template, whose backslashes stay and whose line breaks go. It ignores letter case, and is built once. */
export function pattern(parts: TemplateStringsArray, ...sources: string[]): RegExp {
  const variants = BUILT.get(parts) ?? [];
  const known = variants.find((each) => each.sources.every((source, index) => source === sources[index]));
  if (known) return known.built;
  const built = new RegExp(String.raw(parts, ...sources).replace(/\n */g, ''), 'i');
  BUILT.set(parts, [...variants, { sources, built }].slice(-2));
  return built;
}

/** Finds any entry as a whole word, or its plural. */
export function finder(list: string): RegExp {
  return new RegExp(String.raw`(?<![\w’])${anyOf(list)}(?:s|(?<=[sxo]|[cs]h)es)?(?!\w)`, 'i');
}

export const SMALL_NUMBERS = entries('zero one two three four five six seven eight nine');
const TEN_WORDS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const TEEN_WORDS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = anyOf(TEN_WORDS);
const UNITS = anyOf(SMALL_NUMBERS.slice(1).join(' '));
const TEENS = anyOf(TEEN_WORDS);
const VALUES = new Map([
  ...[...SMALL_NUMBERS, ...entries(TEEN_WORDS)].map((word, index) => [word, index] as const),
  ...entries(TEN_WORDS).map((word, index) => [word, index * 10 + 20] as const),
]);

/** A number below a hundred, in figures or in words. */
export function valueOf(typed: string): number {
  return typed.split('-').reduce((sum, word) => sum + (VALUES.get(word.toLowerCase()) ?? Number(word)), 0);
}

export const NUMBER = String.raw`(?:\d{1,3}(?:\.5)?|${TENS}(?:-${UNITS})?|${TEENS}|${UNITS})`;
export const YEAR = String.raw`(?:19[4-9]\d|20[0-4]\d)`;
export const MONTH = anyOf('January February March April May June July August September October November December');
export const ROUGHLY = anyOf('about almost nearly over more_than around roughly close_to just_over just_under');
export const DURATION = String.raw`(?:(?:${ROUGHLY}|the (?:last|past|first)) )?(?:(?:${NUMBER}|a dozen|a few|several|many|a couple of)(?: and a half)? (?:years?|seasons?|decades|months|summers|winters|terms?)|a (?:decade|year(?: and a half)?))`;
