import { isDisowned } from '@brandwright/copywriter';

const NOT_NOW = /\b(?:neither|none|formerly|previously|prior to|before|until|spent|began|started|worked)\b/i;

/** Whether a sentence has these words and means them: not denied, not past, and not said of other firms. */
export function affirms(sentence: string, words: RegExp): boolean {
  const text = sentence.replaceAll("'", '’').replace(/\bnot (?:limited to|only|just)\b/g, '');
  const found = words.exec(text);
  return (
    found !== null && !isDisowned(text, found.index + found[0].length) && !NOT_NOW.test(text.slice(0, found.index))
  );
}
