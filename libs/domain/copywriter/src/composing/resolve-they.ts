import { speaksToReader, toSecondPerson, type Address } from '../english/person';
import type { Line } from '../reading/lines';

/** In these answers, a "they" that the sentence does not explain means the clients. */
const ABOUT_CLIENTS = new Set([
  'client_desires',
  'benefits_of_you',
  'importance_to_audience',
  'client_solutions',
  'key_features',
  'process',
]);
const THEY = /\b(?:they(’re|’ve)?|them|their)\b/i;
const SOMEONE =
  /\b(?:clients?|people|famil(?:y|ies)(?! meeting)|couples?|\w*body|\w*one(?<=\w{2}one)|kids|mom|dad|\w*children|\w*parents|others|firms|heirs|friends|siblings|widows|women|men|trustees|employees|\w+(?:ers|ors|ists))\b/i;
const PLURAL_THING = /\b\w{3,}[^s\W]s\b(?! that we)/;

/** Makes a line whose "they" has lost its context stand alone: as "you", or by naming the clients. */
export function resolveThey({ text, slide }: Line, { plural }: Address, asYou: boolean): string | undefined {
  const they = THEY.exec(text);
  if (!they) return text;
  const before = text.slice(0, they.index);
  if (SOMEONE.test(before)) return text;
  // "We review the policies and update them", but not "portfolios that we manage for them".
  if (they[0] === 'them' && PLURAL_THING.test(before) && !/\b(?:for|with|help) $/.test(before)) return text;
  if (!ABOUT_CLIENTS.has(slide) || speaksToReader(text)) return undefined;
  if (asYou) {
    const other = SOMEONE.exec(text.replace(/\b(?:some|any|no)(?:one|body)\b/g, (word) => '_'.repeat(word.length)));
    const ambiguous = other && THEY.test(text.slice(other.index));
    return ambiguous || /\b(?:clients?|lives|spouses)\b/.test(text) ? undefined : toSecondPerson(text);
  }
  const verb = { '’re': ' are', '’ve': ' have' }[they[1] ?? ''] ?? '';
  return text.replace(THEY, /^their$/i.test(they[0]) ? `our ${plural}’` : `our ${plural}${verb}`);
}
