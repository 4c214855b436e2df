import { cleanLine } from '@brandwright/contracts';
import { certainForm, isWord } from './dictionary';
import { SHORTHAND, SHORTHAND_PATTERNS } from './shorthand';
import { PROPER_NAMES, TRADE_FORMS } from './trade-words';
import { capitalize, wordCount } from './words';

const KNOWN_NAMES = new RegExp(`\\b(?:${PROPER_NAMES.join('|')})\\b`, 'gi');
const NAME_BY_LOWER = new Map(PROPER_NAMES.map((name) => [name.toLowerCase(), name]));
/** Everyday words that are also the names of laws, plans and bodies. */
const ACRONYMS = new Set('ABLE ACT CARES DROP FIRE SAT SAVE SEC SECURE SEP SIMPLE STEM COBRA COLA CAP NASA'.split(' '));
const SHOUTED =
  /(?<![\p{L}&-])(?:\p{Lu}{4,}|NOT|ALL|OUT|OFF|ON|YOU|AND|OUR|THE|ONE|ANY|OWN|NO|DO|WHY|LOT|ARE)(?![\p{L}&-])/gu;
const WORD = /(?<![\p{L}\d@./’(]|\p{L}-(?=i\b))\(?\p{L}+(?![\p{L}\d@]|\.\p{L})/gu;

/** One line with a typographer's quotation marks, and without emoji. */
export function typeset(text: string): string {
  return cleanLine(text.replace(/(?![®™©])\p{Extended_Pictographic}|\ufe0f|\p{Emoji_Modifier}/gu, ''))
    .replace(/(?<=^|[ (])'(?=\p{L})/gu, '‘')
    .replaceAll("'", '’')
    .replace(/(?<=^|[ (])"/g, '“')
    .replaceAll('"', '”');
}

function lowerShouting(text: string): string {
  if (!/\p{Ll}/u.test(text) && wordCount(text) > 3) return text.toLowerCase();
  return text.replace(SHOUTED, (word) =>
    !ACRONYMS.has(word) && isWord(word.toLowerCase()) ? word.toLowerCase() : word,
  );
}

function mendWord(word: string, names: readonly string[]): string {
  const lower = word.toLowerCase();
  const isTyped = word === lower;
  // "HR" and "BC" are not the shorthand that "hr" and "bc" are.
  const meant = isTyped || word === capitalize(lower) ? SHORTHAND.get(lower) : undefined;
  if (meant) return isTyped ? meant : capitalize(meant);
  if (!isTyped) return word;
  const name = TRADE_FORMS.has(word) ? undefined : names.find((known) => known.toLowerCase() === word);
  return name && !isWord(word) ? name : certainForm(word);
}

/**
 * A line as its writer meant it, as far as that is certain: shorthand written out, and apostrophes, capitals and plain
 * slips mended. `names` are those that the firm gave, such as its people's and its town's.
 */
export function mend(text: string, names: readonly string[] = []): string {
  const nameWords = names.flatMap((name) => name.split(/[ ,]+/));
  const spelled = SHORTHAND_PATTERNS.reduce(
    (line, [typed, meant]) => line.replace(typed, meant),
    lowerShouting(typeset(text)),
  )
    .replace(WORD, (found) => found.replace(/\p{L}+/u, (word) => mendWord(word, nameWords)))
    .replace(KNOWN_NAMES, (name) => NAME_BY_LOWER.get(name.toLowerCase()) ?? name);
  return names
    .filter((name) => name.includes(' '))
    .reduce((line, name) => {
      const at = line.toLowerCase().indexOf(name.toLowerCase());
      return at < 0 ? line : line.slice(0, at) + name + line.slice(at + name.length);
    }, spelled)
    .replace(/ ([,.;:!?])/g, '$1')
    .replace(/(?<=[ap]\.m)\.\./g, '.');
}
