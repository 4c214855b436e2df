import { toPlainText, type PlainText, type Span } from './plain-text';
import { endsThought } from './surroundings';

export interface Sentence extends Span {
  text: string;
}

/** A quotation stays with its signature. A run longer than any sentence is read in parts, to keep checking linear. */
const SENTENCE = /^"[^"]{10,400}"\n(?:[—(]|[A-Z][a-z]{1,20}\.? (?:[A-Z]|and |& )).{0,80}$|.{10,400}/gm;

export function splitSentences(plain: PlainText): Sentence[] {
  const thoughts = plain.text.replace(/ /g, (space, at: number) => (endsThought(plain, at) ? '\n' : space));
  return [...thoughts.matchAll(SENTENCE)].map(({ 0: line, index }) => {
    const text = line.trimEnd();
    return { text, start: index, end: index + text.length };
  });
}

export function sentencesOf(typed: string): string[] {
  return splitSentences(toPlainText(typed)).map(({ text }) => text);
}
