import type { Fact } from '@brandwright/contracts';
import { wordCount } from '@brandwright/english';
import { isNumbered } from '../facts/prose';
import { toFact } from '../facts/reading';
import type { Context } from './context';
import type { Sentence } from './sentences';

/** By slide, the kind of fact that its answer is when it can be printed as a paragraph. */
export const ACCOUNT_KINDS: Record<string, string> = {
  difference: 'approach',
  process: 'process',
  client_solutions: 'problem',
  client_desires: 'clients',
  importance_to_audience: 'stake',
  benefits_of_you: 'benefit',
};

const LONGEST_ACCOUNT = 800;
/** The share of its words that must be told, from the start and without a gap. A process with a step missing is another. */
const ENOUGH = { process: 1, other: 0.6 };
/** The share of all its sentences that a firm must have written with care. Our checks miss some of a careless writer's slips. */
const CAREFUL = 0.6;
const AN_OUTCOME = 'This tells what clients gain, which a reader may take for a promise. Do you want it published?';

const isProse = ({ isClean, piece }: Sentence): boolean => isClean && piece.manner === 'written';
const sizeOf = (sentences: Sentence[]): number => sentences.reduce((sum, { text }) => sum + wordCount(text), 0);

export function writesWithCare(sentences: Sentence[]): boolean {
  return sizeOf(sentences.filter(isProse)) >= CAREFUL * sizeOf(sentences);
}

/** An answer as one paragraph, from its beginning, since later sentences rest on earlier ones in ways that do not show. */
export function readAccount({ guard }: Context, slide: string, sentences: Sentence[]): Fact[] {
  const kind = ACCOUNT_KINDS[slide];
  if (!kind) return [];
  let length = 0;
  const gap = sentences.findIndex(
    (each) =>
      !isProse(each) || each.doubt || (length += each.text.length) > LONGEST_ACCOUNT || !guard.trusts(each.text),
  );
  // Where the end is cut, a last remark on the world at large has lost the point that it led up to.
  const end = sentences.slice(0, gap).findLastIndex(({ text }) => /^(?:We|I|You|They|Our|My)\b/.test(text)) + 1;
  const told = gap < 0 ? sentences : sentences.slice(0, end);
  const isEnough = sizeOf(told) >= sizeOf(sentences) * ENOUGH[slide === 'process' ? 'process' : 'other'];
  const isCounted =
    gap >= 0 && told.some(({ text }) => isNumbered(text) || /\b(?:two|three|four) (?:things|ways)\b/i.test(text));
  if (!told[0] || told[0].isLeaning || !isEnough || isCounted) return [];
  const [value, quote] = [told.map(({ text }) => text).join(' '), told.map(({ piece }) => piece.quote).join(' … ')];
  return [toFact({ kind, slide, value, quote, doubt: kind === 'benefit' ? AN_OUTCOME : undefined })];
}
