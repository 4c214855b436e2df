import { cleanText } from '@brandwright/contracts';

/** A contact detail that has changed, or is gone. It is found in a text however it is punctuated there. */
export interface Move {
  isIn(text: string): boolean;
  /** Whether the text holds it, and nothing has taken its place. */
  isStranded(text: string): boolean;
  /** The text with the new detail in place of the old. It stays as it is where there is no new one. */
  follow(text: string): string;
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

function toMove(source: string, replacement: ((found: string) => string) | null): Move {
  const pattern = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${source})(?![\p{L}\p{N}])`, 'giu');
  const isIn = (text: string): boolean => text.search(pattern) >= 0;
  return {
    isIn,
    isStranded: (text) => !replacement && isIn(text),
    follow: (text) => (replacement ? text.replace(pattern, replacement) : text),
  };
}

const NUMBER = /\+?\(?\d(?:[ ().\-‐-―]{0,2}\d){6,14}/g;
const BETWEEN_DIGITS = String.raw`[\s().\-‐-―]{0,3}`;
const digitsOf = (number: string): string => number.replace(/\D/g, '').replace(/^1(?=\d{10}$)/, '');

/** A phone may hold several numbers. Each that is gone gives way to the new one in its turn, or else to the first. */
export function phoneMoves(before: string, after: string): Move[] {
  const [was = [], is = []] = [before, after].map((phone) => [...(phone.match(NUMBER) ?? [])]);
  const lacking = (numbers: string[], others: string[]): string[] =>
    numbers.filter((number) => others.every((other) => digitsOf(other) !== digitsOf(number)));
  return lacking(was, is).map((number, index) => {
    const to = lacking(is, was)[index] ?? is[0] ?? after;
    const digits = [...digitsOf(number)].join(BETWEEN_DIGITS);
    return toMove(String.raw`(?:\+?1[\s.-]?|\+)?(?:\((?=\d{1,4}\)))?${digits}`, to ? () => to : null);
  });
}

const SHORT_FORMS = ['street|st', 'avenue|ave', 'road|rd', 'drive|dr', 'lane|ln', 'boulevard|blvd', 'suite|ste'];
const STREET = /^(?:\d[\w-]* +\p{L}|\d+ +\d+\p{L}|(?:P\.? ?O\.? )?Box +\d)/iu;
const BETWEEN_PARTS = String.raw`\.?(?:[\s,·|]+|,? in )`;

const partsOf = (address: string): string[] =>
  cleanText(address)
    .split(/ *[\n,·|]+ *| (?=\d{5}(?:-\d{4})?$)| (?=(?:suite|ste|unit)\b)/i)
    .filter(Boolean);

function anyForm(part: string): string {
  const words = part.split(/[ .]+/).filter(Boolean);
  const forms = words.map(
    (word) => SHORT_FORMS.find((pair) => pair.split('|').includes(word.toLowerCase())) ?? literal(word),
  );
  return forms.map((form) => `(?:${form})`).join(String.raw`[\s.]+`);
}

/** The line of an address that names its street or its box, if it has one. */
export const streetOf = (address: string): string | undefined => partsOf(address).find((part) => STREET.test(part));

/** An address is recognised by its street, with as much of the rest as stands around it. A town alone is no address. */
export function addressMoves(before: string, after: string): Move[] {
  const [parts, street] = [partsOf(before), streetOf(before)];
  if (!street || parts.join() === partsOf(after).join()) return [];
  const at = parts.indexOf(street);
  const source = [
    ...parts.slice(0, at).map((part) => `(?:${anyForm(part)}${BETWEEN_PARTS})?`),
    anyForm(street),
    ...parts.slice(at + 1).map((part) => `(?:${BETWEEN_PARTS}${anyForm(part)})?`),
  ].join('');
  const streetAlone = new RegExp(`^${anyForm(street)}$`, 'iu');
  const whole = cleanText(after);
  const replacement = (found: string): string =>
    (streetAlone.test(found) && streetOf(after)) || (found.includes('\n') ? whole : whole.replace(/,?\n+/g, ', '));
  return [toMove(source, whole ? replacement : null)];
}

/** For a web or an email address. One that merely ends like it, or goes on, is another. */
export function literalMoves(before: string, after: string): Move[] {
  if (!before || before === after) return [];
  const source = String.raw`(?<![@.-])(?:www\.)?${literal(before.replace(/^www\./, ''))}(?![@-]|\.\p{L})`;
  return [toMove(source, after ? () => after : null)];
}

export function followMoves(text: string, moves: Move[]): string {
  return moves.reduce((followed, move) => move.follow(followed), text);
}
