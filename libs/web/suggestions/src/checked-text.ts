import type { Suggestion } from '@brandwright/contracts';

/** Suggestions never travel without the text whose places they name. */
export interface CheckedText {
  text: string;
  suggestions: Suggestion[];
}

const moved = (suggestion: Suggestion, by: number): Suggestion => ({
  ...suggestion,
  start: suggestion.start + by,
  end: suggestion.end + by,
});

/** The suggestions that still hold for a text that was edited since. One rests on its neighbours, so they must be whole. */
export function carryOver({ text: old, suggestions }: CheckedText, text: string): CheckedText {
  if (old === text) return { text, suggestions };
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const before = suggestions.filter(({ end }) => /\s\S+\s/.test(old.slice(end, head)));
  const after = suggestions.filter(({ start }) => /\s\S+\s/.test(old.slice(old.length - tail, start)));
  return { text, suggestions: [...before, ...after.map((suggestion) => moved(suggestion, text.length - old.length))] };
}

/** The text with each chosen replacement made, and the other suggestions at their new places. */
export function accept(checked: CheckedText, chosen: ReadonlyMap<Suggestion, string>): CheckedText {
  const suggestions: Suggestion[] = [];
  let [text, copied] = ['', 0];
  for (const suggestion of checked.suggestions) {
    const replacement = chosen.get(suggestion);
    if (replacement === undefined) suggestions.push(moved(suggestion, text.length - copied));
    else [text, copied] = [text + checked.text.slice(copied, suggestion.start) + replacement, suggestion.end];
  }
  return { text: text + checked.text.slice(copied), suggestions };
}

const REACH = 28;

/** The words at fault, and a few whole words on each side. */
export function excerpt(text: string, { start, end }: Suggestion): { before: string; typed: string; after: string } {
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  return {
    before: start > REACH ? before.replace(/^\S*\s?/, '…') : before,
    typed: text.slice(start, end),
    after: end + REACH < text.length ? after.replace(/\s?\S*$/, '…') : after,
  };
}
