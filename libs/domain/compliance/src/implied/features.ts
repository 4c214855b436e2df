import { WORD_CLASSES } from './word-classes';

const TOKEN = /[a-z]+(?:&[a-z]+)?|\d+(?:[,.]\d+)*|["?$%,;:—]/g;
const CONTRACTION = /\b(?:can't|won't)|n't\b|'(?:ll|re|ve|m|d|s)\b/g;
const IN_FULL: Readonly<Record<string, string>> = {
  "can't": 'cannot',
  "won't": 'will not',
  "n't": ' not',
  "'ll": ' will',
  "'re": ' are',
  "'ve": ' have',
  "'m": ' am',
  "'d": ' would',
};
/** A firm's name may hold any word, such as "Crown" or "Summit", and claims nothing by it. */
const FIRM_NAME =
  /\b(?!Top|Best)(?:[A-Z][a-z]+ (?:& )?){1,3}(?:Advis[eo]rs|Advisory|Wealth|Planning|Financial|Capital|Partners|Group|Management)\b(?! [A-Z])/g;
/** So few words in quotation marks are a term, and not someone's speech. */
const QUOTED_TERM = /"([^\s"]+(?: [^\s"]+)?)"/g;
const ARTICLES = new Set(['a', 'an', 'the']);
const CLAUSE_BREAKS = new Set([',', ';', ':', '—', 'but', 'so', 'because', 'while']);
/** Classes that change what the rest of their clause means: "never lose", "may lose", "whether you lose". */
const STANCES: Readonly<Record<string, string>> = {
  NOT: '!',
  NOBODY: '!',
  MAY: '~',
  AIM: '~',
  DISCUSS: '~',
  WHETHER: '~',
};
const SUPERLATIVE = /^(?!(?:inv|harv|hon|mod|requ|sugg|for|earn|cont|lat|old|young)est$).{3,}est$/;
/** Words that start alike are often kin that the stemmer keeps apart: "regulate", "regulator", "regulatory". */
const ROOT_LENGTH = 4;

/** Crude, but the same in training and in use: "promise", "promises" and "promising" are all "promis". */
function stem(word: string): string {
  if (/^\d/.test(word)) return /^(?:19|20)\d\d$/.test(word) ? '2000' : word === '401' ? word : '0';
  if (word.length < 4) return word;
  const singular = word.replace(/ie[sd]$/, 'y').replace(/(?<![su])s$/, '');
  return singular.replace(/(?<=.{3})(?:ing|ed|e)$/, '').replace(/(?<=..)([^aeiouls])\1$/, '$1');
}

const CLASS_OF = new Map(
  Object.entries(WORD_CLASSES).flatMap(([name, members]) => members.split(/\s+/).map((word) => [stem(word), name])),
);

export function stemsOf(sentence: string): string[] {
  const unnamed = sentence.replace(FIRM_NAME, 'Acme').replace(QUOTED_TERM, '$1');
  const spelledOut = unnamed.toLowerCase().replace(CONTRACTION, (short) => IN_FULL[short] ?? '');
  return (spelledOut.match(TOKEN) ?? []).filter((word) => !ARTICLES.has(word)).map(stem);
}

/** What the classifier weighs in a sentence. A change here, or to the word classes, needs `npm run train:claims`. */
export function featuresOf(stems: readonly string[]): Set<string> {
  const classes = stems.map((word) => CLASS_OF.get(word) ?? (SUPERLATIVE.test(word) ? 'BEST' : undefined));
  const general = stems.map((word, at) => classes[at] ?? word);
  const features = new Set([`#${Math.min(5, Math.floor(stems.length / 4))}`, `${general.at(-1)} $`]);
  const classesSeen = new Set<string>();
  let stance = '';
  let isQuoted = false;
  stems.forEach((word, at) => {
    const wordClass = classes[at];
    const token = wordClass ?? word;
    features.add(word).add(`${stems[at - 1] ?? '^'} ${word}`);
    features.add(token).add(`${general[at - 1] ?? '^'} ${token}`);
    if (at > 1) features.add(`${general[at - 2]}_${token}`);
    if (word.length > ROOT_LENGTH) features.add(`${word.slice(0, ROOT_LENGTH)}-`);

    if (word === '"') isQuoted = !isQuoted;
    else if (isQuoted) features.add(`"${token}`);
    if (CLAUSE_BREAKS.has(word)) stance = '';
    if (stance) features.add(stance + token);

    if (!wordClass) return;
    for (const other of classesSeen)
      features.add(other < wordClass ? `${other}+${wordClass}` : `${wordClass}+${other}`);
    classesSeen.add(wordClass);
    stance = STANCES[wordClass] ?? stance;
  });
  return features;
}
