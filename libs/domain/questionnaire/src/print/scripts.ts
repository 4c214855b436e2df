const PRINTED =
  /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}\p{sc=Common}\p{sc=Inherited}]/gu;

/** The scripts that a message calls by name. */
const NAMED =
  'Arabic Armenian Bengali Cherokee Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao Malayalam Myanmar Sinhala Tamil Telugu Thai Tibetan';

const MOST_QUOTED = 12;

/** Says which script of a text none of our fonts has, or gives null. The engine knows their gaps in the other scripts. */
export function scriptProblem(text: string): string | null {
  const rest = text.replace(PRINTED, ' ').replace(/\p{Co}|\p{Cn}/gu, ' ');
  const [word] = /\S+/.exec(rest) ?? [];
  if (!word) return null;
  const script = NAMED.split(' ').find((name) => new RegExp(`\\p{sc=${name}}`, 'u').test(word)) ?? 'this';
  return `Our fonts cannot print ${script} script (“${[...word].slice(0, MOST_QUOTED).join('')}”). Please write it in Latin letters.`;
}
