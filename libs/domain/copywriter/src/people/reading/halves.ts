import { verbOf } from '../words/verbs';
import type { Clause } from './clauses';
import type { Notes } from './notes';
import { readWhole } from './read-words';
import { strip } from './third-person';

const SPOUSE_FIRST = /^(?:(?:[Mm]y|[Hh]is|[Hh]er) )?(?:[Ww]ife|[Hh]usband),? \p{Lu}\p{Ll}+(?= \p{Ll})/u;
const ADDITION = / (?:and|when|while|after|before|until|who|who’s|all|both|in|on|at|to help|two|three|four|five|six) /g;
const MOST_TRIED = 4;

/** Whether the words before a cut are true and whole without those after it. */
function standsBefore({ text: whole, sentence }: Clause, cut: number, { speaker, title }: Notes): boolean {
  const { text } = strip(whole.slice(0, cut), speaker);
  const { kind, value = '', doubt } = readWhole(text, { title, label: sentence.label }) ?? {};
  const rest = whole.slice(cut + 1);
  if (!kind || doubt) return false;
  if (kind === 'community' && /^in \p{Ll}+$/u.test(rest)) return true;
  if (/^(?:all|both|in|on|at|to) /.test(rest))
    return /^(?:has \w+ \w+|\w+ the firm in \d+|\d+)$/.test(value) && /^(?:family|experience|joined)$/.test(kind);
  // "When she was young" puts in the past what alone would sound present.
  if (/^(?:when|while|until|before|after) (?!it )/.test(rest) && /^\w+s\b(?<!was)/.test(value)) return false;
  if (/^(?:became|came|started|began|moved|learned|met) (?!.*\d)/.test(value)) return false;
  const words = text.split(' ');
  return (
    kind === 'interest' ||
    (kind === 'earlier_work' && / years\b/.test(value)) ||
    (verbOf(words[0] ?? '') !== undefined && words.length > 2)
  );
}

/** A clause that cannot be read whole, cut before a part that only adds to it. Nothing, if there is no such part. */
export function halves(clause: Clause, notes: Notes): Clause[] {
  const cuts = [...clause.text.matchAll(ADDITION)].map(({ index }) => index).reverse();
  const cut =
    SPOUSE_FIRST.exec(clause.text)?.[0].length ??
    cuts.slice(0, MOST_TRIED).find((at) => standsBefore(clause, at, notes));
  if (cut === undefined) return [];
  const rest = clause.text.slice(cut + 1);
  const second: Clause = rest.startsWith('and ')
    ? { ...clause, text: rest.slice(4), link: 'and' }
    : { ...clause, text: rest, link: 'so', barred: 'unclear' };
  return [{ ...clause, text: clause.text.slice(0, cut) }, second];
}
