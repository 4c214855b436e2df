import { isDesignation } from '@brandwright/contracts';
import { polished } from '../type/polished';
import { readRegisteredName, withoutLegalForm } from './registered-name';
import { describes, isDistinctive, isMinorWord, isTradeWord } from './trade-words';

/** How a firm's name is set in a logo: `core` large, `descriptor` small beneath it. */
export interface NameParts {
  core: string;
  descriptor: string;
}

/** Two capitals tell "CPA" and "ChFC" from the names Cap and Ea. With no comma before them, they need a name of two words. */
function startsDesignations(words: string[], index: number): boolean {
  const word = (words[index] ?? '').replace(/,$/, '');
  const afterComma = words[index - 1]?.endsWith(',') ?? false;
  if (afterComma && /^\S{2,6}[®™℠]$/u.test(word)) return true;
  if (!isDesignation(word) || !/\p{Lu}.*\p{Lu}|^Esq/u.test(word)) return false;
  return afterComma || /®|^CPA$/.test(word) || (index > 1 && /\p{Ll}/u.test(words[index - 1] ?? ''));
}

/** A team is called by its whole name, and its house stands beneath: "The Hollis Group at Tallgrass". */
function startsHouse(words: string[], index: number): boolean {
  const [before = '', word = '', after] = words.slice(index - 1);
  if (after === undefined || !words.slice(0, index).some(isDistinctive)) return false;
  return /^at$/i.test(word) ? isTradeWord(before) : /^(?:of|with)$/i.test(word) && /^(?:group|team)$/i.test(before);
}

/** The index of the descriptor's first word, or -1. Each rule is tried on the whole name before the next. */
function findDescriptor(words: string[]): number {
  const follows = (index: number, test: (word: string) => boolean): boolean => words.slice(0, index).some(test);
  const rules: ((index: number) => boolean)[] = [
    (index) => /^[|–—•·-]$|:$/u.test(words[index - 1] ?? '') && words.slice(index).some(isTradeWord),
    (index) => startsHouse(words, index),
    (index) => startsDesignations(words, index) || (follows(index, isDistinctive) && describes(words.slice(index))),
    // A name of nothing but the trade's words gives up only its last.
    (index) =>
      index === words.length - 1 &&
      describes(words.slice(index)) &&
      !isMinorWord(words[index - 1] ?? '') &&
      follows(index, (word) => !isMinorWord(word)),
  ];
  const starts = rules.map((rule) => words.findIndex((_, index) => index > 0 && rule(index)));
  return starts.find((start) => start > 0) ?? -1;
}

/** Splits "Harbor & Pine Wealth Partners, LLC" into "Harbor & Pine" and "Wealth Partners". */
export function splitName(firmName: string): NameParts {
  const { name, affiliation } = readRegisteredName(polished(firmName));
  if (affiliation) return { core: name, descriptor: affiliation };
  const words = name.split(' ');
  const start = findDescriptor(words);
  if (start === -1) return { core: name, descriptor: '' };
  const core = words.slice(0, start).join(' ');
  return {
    core: withoutLegalForm(core.replace(/(?<=\S)\s*[,:|–—•·-]$/u, '')),
    descriptor: words.slice(start).join(' '),
  };
}
