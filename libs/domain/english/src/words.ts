const conjunction = new Intl.ListFormat('en-GB');

const ABBREVIATION =
  /(?:\b(?:Mr|Mrs|Ms|Dr|Prof|Rev|St|Mt|Ft|Lt|Col|Capt|Sgt|Maj|Gen|Cmdr|Adm|vs|approx|incl|esp|e\.g|i\.e)|(?<![\p{L}’'(.&])[A-HJ-Z])\.$/u;
/** These end a sentence as often as not, so the next word's capital decides. */
const CLOSING_ABBREVIATION = /(?:\b(?:Jr|Sr|Co|Inc|Ltd|Corp|Bros|Ret|Ph\.D|Ed\.D|etc|[ap]\.m)|\b\p{Lu}\.\p{Lu})\.$/u;

const MINOR_WORDS = new Set(
  `a about after all also an and any are as at be because been before but by can could did do does each every for from
  get had has have he her his how i if in into is it its just me more most my no not of on one or our out she should
  so some than that the their them then there these they this those through to up us was we were what when where
  whether which while who why will with without would you your`.split(/\s+/),
);

/** Leaves names such as "eMoney" as they are. */
export function capitalize(text: string): string {
  return text.replace(/^(“?)(\p{Ll})(?!\p{Lu})/u, (_, quote: string, letter: string) => quote + letter.toUpperCase());
}

export function uncapitalize(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function withoutStop(text: string): string {
  return text.replace(/(?<![ap]\.m|\bU\.S)[\s.,;:!]+$/, '');
}

export function asSentence(text: string): string {
  return capitalize(/[.!?]”?$/.test(text) ? text : `${withoutStop(text)}.`);
}

/** "a, b and c", with a last comma or with semicolons where the items would otherwise run together. */
export function list(items: string[]): string {
  if (items.length < 2 || !items.some((item) => /,| and /.test(item))) return conjunction.format(items);
  const mark = items.length > 2 && items.some((item) => item.includes(',')) ? ';' : ',';
  return `${items.slice(0, -1).join(`${mark} `)}${mark} and ${items.at(-1)}`;
}

export function withArticle(phrase: string): string {
  const vowelSound =
    (/^(?:[ai]|e(?!u)|o(?!ne\b|nce)|u(?!ni[^mn]|s[eu.]|ti|r[aio])|hon[eo]|hour|heir)/i.test(phrase) &&
      !/^U[A-Z]/.test(phrase)) ||
    /^(?:[FHLMNRSX][A-Z.]|8|1[18]\b)/.test(phrase);
  return `${vowelSound ? 'an' : 'a'} ${phrase}`;
}

export function join(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** In lower case, without punctuation. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+(?:’\p{L}+)?/gu) ?? [];
}

export function wordCount(text: string): number {
  return text.split(' ').filter(Boolean).length;
}

export function isMinorWord(word: string): boolean {
  return MINOR_WORDS.has(word.includes('’') ? word.replace(/’.*/, '') : word);
}

function allStems(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !isMinorWord(word))
    .map((word) => word.replace(/(?:’s|ing|ed|es|s|e)$/, '').slice(0, 6));
}

/** The beginnings of the words that carry meaning, so that "pension" meets "pensions". */
export function stemsOf(text: string): Set<string> {
  return new Set(allStems(text));
}

/** How many of the words that carry meaning are a second use, as in "patient advice, given with patience". */
export function repeatsIn(text: string): number {
  const stems = allStems(text);
  return stems.length - new Set(stems).size;
}

/** Every run of `length` words. */
export function sequencesOf(text: string, length: number): string[] {
  const words = wordsOf(text);
  return words.slice(length - 1).map((_, index) => words.slice(index, index + length).join(' '));
}

/** Also splits before a small letter, since dictation seldom gives capitals. */
export function splitSentences(text: string): string[] {
  return text.split(/\n+/).flatMap((line) => {
    const sentences: string[] = [];
    for (const piece of line.split(/(?<=[.!?][”"’')]?) +/)) {
      const last = sentences.at(-1) ?? '';
      const quoting = last.lastIndexOf('“') > last.lastIndexOf('”') && piece.includes('”');
      const goesOn =
        CLOSING_ABBREVIATION.test(last) &&
        !/^(?:He|She|They|We|I|It|The|His|Her|Our|My|An?|In|At)\b/.test(piece) &&
        (/^[\p{Ll}(]/u.test(piece) || /U\.S\.$/.test(last));
      if (quoting || goesOn || ABBREVIATION.test(last)) sentences[sentences.length - 1] = `${last} ${piece}`;
      else if (piece) sentences.push(piece);
    }
    return sentences;
  });
}
