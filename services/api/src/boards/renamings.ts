import type { Styleguide } from '@brandwright/contracts';
import { withArticle } from '@brandwright/english';

/** Whom a board's copy names. A brief has `nameParts` only if the firm split its name itself. */
export interface Named extends Pick<Styleguide, 'about' | 'people'> {
  nameParts?: Styleguide['nameParts'] | null;
}

export interface Renaming {
  from: string | undefined;
  to: string | undefined;
  /** Whether the words before and after it leave no doubt about who is meant. */
  fits?: (before: string, after: string) => boolean;
}

export const ENDS_IN_OTHER_NAME = /(?:^|\s)(?!(?:Dr|Mrs?|Ms|Miss) $)\p{Lu}[\p{L}'’-]* $/u;
export const GOES_ON = /^(?: [\p{Lu}\d]|-\p{L})/u;

const DETERMINER = /\b(?:an?|the|your|our|each|every) $/i;

/** Matches a name whichever apostrophe, space or "and" it was typed with. */
const anySpelling = (name: string): string =>
  name
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['’]/g, "['’]")
    .replace(/ (?:&|and) /g, ' (?:&|and) ')
    .replaceAll(' ', '\\s');
const comparable = (name: string): string => name.replaceAll('’', "'").replace(/\s/g, ' ').replaceAll(' and ', ' & ');

/** The words before a name and the name, with the article that it takes. */
function joined(lead: string, name: string): string {
  const bare = DETERMINER.test(lead) ? name.replace(/^The /i, '') : name;
  return lead.replace(/(?<=^|\s)([Aa])n? $/, withArticle(bare).startsWith('an ') ? '$1n ' : '$1 ') + bare;
}

/** The full stop of "Inc." may also end the sentence. */
function withStop(found: string, name: string, rest: string): string {
  if (rest.startsWith('.')) return name.replace(/\.$/, '');
  const endsSentence = found.endsWith('.') && /^(?:$|\n| \p{Lu})/u.test(rest);
  return endsSentence ? name.replace(/\.?$/, '.') : name;
}

/** Of two renamings of the same words, the first that fits counts. */
export function rename(text: string, renamings: Renaming[]): string {
  const known = renamings.flatMap(({ from, to, fits }) => (from && to ? { from, to, fits } : []));
  if (known.every(({ from, to }) => from === to)) return text;
  // The longest first, and in one pass, so that no name is changed inside another.
  const names = known.map(({ from }) => from).sort((first, second) => second.length - first.length);
  const pattern = `(?<![\\p{L}\\p{N}@-])(?:${names.map(anySpelling).join('|')})(?![\\p{L}\\p{N}@]|\\.\\p{Ll})`;
  let [renamed, end] = ['', 0];
  for (const { 0: found, index } of text.matchAll(new RegExp(pattern, 'gu'))) {
    const [lead, rest] = [text.slice(0, index), text.slice(index + found.length)];
    const renaming = known.find(
      ({ from, fits }) => comparable(from) === comparable(found) && (fits?.(lead, rest) ?? true),
    );
    if (!renaming || renaming.from === renaming.to) continue;
    renamed += joined(text.slice(end, index), withStop(found, renaming.to, rest));
    end = index + found.length;
  }
  return renamed + text.slice(end);
}
