import type { Suggestion } from '@brandwright/contracts';
import { certainForm, isWord } from '../dictionary';
import { mend } from '../mend';
import { SHORTHAND, SHORTHAND_PATTERNS } from '../shorthand';
import { PROPER_NAMES, TRADE_FORMS } from '../trade-words';
import { capitalize } from '../words';
import { respell } from './respell';

type Advice = Omit<Suggestion, 'start' | 'end'>;

const WORD = /(?<![\p{L}\p{M}\d]|\d\(|\p{L}[’.&])\p{L}+(?:’\p{L}+)?(?![\p{L}\p{M}\d&]|[.’]\p{L})/gu;
/** The table's reading of these is the usual one, but not the only one. */
const DOUBTFUL = new Set('assoc esp exp hr hubby incl info mos ok prev prob probs til vs'.split(' '));
const PREFIXES = /^(?:anti|multi|semi|socio|intra|inter)$/;
const SHORTEST = { toRespell: 4, toBeSure: 6, withCapital: 7 };
/** So that a page of gibberish costs little more than a page of English. */
const MOST_RESPELLED = { atAll: 80, thoroughly: 10 };

function advise(kind: Advice['kind'], replacements: string[], certain: boolean): Advice {
  const message = {
    spelling: 'This may be misspelled.',
    apostrophe: 'An apostrophe is missing.',
    shorthand: 'Readers will want this written out.',
    capital: 'This is written with a capital.',
    grammar: 'This is usually written another way.',
  }[kind];
  return { kind, replacements, certain, message };
}

/** English makes these freely, so no dictionary has them all: "underwithheld", "optimizers". */
function isDerived(word: string): boolean {
  const [, rest] = /^(?:under|over|non|multi|semi|anti|micro)(.{4,})$/.exec(word) ?? [];
  return isWord(rest ?? word) || (word.endsWith('ers') && isWord(word.slice(0, -1)));
}

function shorthandAdvice(word: string): Advice | undefined {
  const lower = word.toLowerCase();
  // "HR" and "BC" are not the shorthand that "hr" and "bc" are.
  const listed = word === lower || word === capitalize(lower) ? SHORTHAND.get(lower) : undefined;
  const meant = listed && (word === lower ? listed : capitalize(listed));
  if (!meant || meant === word) return undefined;
  const letters = meant.toLowerCase().replace(/[’ ]/g, '');
  const kind = meant.includes('’') ? 'apostrophe' : letters.length > lower.length ? 'shorthand' : 'spelling';
  return advise(meant.toLowerCase() === lower ? 'capital' : kind, [meant], !DOUBTFUL.has(lower));
}

/** Misspellings, missing apostrophes and capitals, and shorthand of one word. `names` holds single words. */
export function wordFaults(text: string, names: readonly string[]): Suggestion[] {
  const nameByLower = new Map(names.map((name) => [name.toLowerCase(), name]));
  const respelled = new Map<string, string[]>();

  function spellingAdvice(word: string): Advice | undefined {
    const lower = word.toLowerCase();
    if (isDerived(lower)) return undefined;
    if (!respelled.has(lower) && respelled.size < MOST_RESPELLED.atAll)
      respelled.set(lower, respell(lower, { twoSlips: respelled.size < MOST_RESPELLED.thoroughly }));
    const [best, ...others] = respelled.get(lower) ?? [];
    if (!best) return undefined;
    const isSure = others.length === 0 && word.length >= SHORTEST.toBeSure && certainForm(lower) === best;
    if (word === lower) return advise('spelling', [best, ...others], isSure);
    // A word with a capital is a name, unless it is a plain slip of a long word.
    return isSure && word.length >= SHORTEST.withCapital ? advise('spelling', [capitalize(best)], false) : undefined;
  }

  function adviceFor(word: string): Advice | undefined {
    const shorthand = shorthandAdvice(word);
    const form = TRADE_FORMS.get(word);
    if (shorthand || isWord(word)) return shorthand;
    if (form) return advise('capital', [form], word.length > 2);
    if (/^i’(?:m|d|ll|ve)$/.test(word)) return advise('capital', [capitalize(word)], true);
    const [stem = '', ending = ''] = word.split(/(?=’)/);
    if (isWord(stem.normalize('NFKC'))) return undefined;
    const name = nameByLower.get(stem) ?? (stem.length > 3 && isWord(capitalize(stem)) ? capitalize(stem) : undefined);
    if (name && name !== stem) {
      const rivals =
        nameByLower.has(stem) || ending ? [] : respell(stem).filter((rival) => rival.length >= stem.length);
      return advise('capital', [name + ending, ...rivals.slice(0, 2)], nameByLower.has(stem) || rivals.length === 0);
    }
    if (ending || PREFIXES.test(word) || !/^[A-Za-z][a-z]*$/.test(word) || !/[aeiouy]/.test(word)) return undefined;
    if (/^(?:(?:every|some|any|no)(?:body|one)|(?:wo)?men|children)s$/.test(word))
      return advise('apostrophe', [word.replace(/s$/, '’s')], true);
    return word.length < SHORTEST.toRespell ? undefined : spellingAdvice(word);
  }

  const advised = new Map<string, Advice | undefined>();
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index: start }) => {
    if (!advised.has(word)) advised.set(word, adviceFor(word));
    const advice = advised.get(word);
    return advice ? { ...advice, start, end: start + word.length } : [];
  });
}

/** Shorthand with a mark in it, and names of several words. */
export function phraseFaults(text: string): Suggestion[] {
  const shorthand = SHORTHAND_PATTERNS.flatMap(([pattern, template]) =>
    [...text.matchAll(pattern)].flatMap((found) => {
      const { 0: typed, index: start } = found;
      const filled = template.replace(/\$(\d)/g, (_, group: string) => found[Number(group)] ?? '');
      // A mark is the firm's to add, and "its" has a rule of its own.
      if (filled.replace('®', '').toLowerCase() === typed.replace('®', '').toLowerCase() && /^\P{Ll}*$/u.test(typed))
        return [];
      if (filled === typed || /^its$/i.test(typed)) return [];
      const meant = filled.replace(/\S(?:.*\S)?/, (words) => mend(words));
      const kind = meant.includes('’') ? 'apostrophe' : meant.replace(/-/g, ' ') === typed ? 'grammar' : 'shorthand';
      const cased = /^\p{Lu}(?!\p{Lu})/u.test(typed) ? capitalize(meant) : meant;
      return { ...advise(kind, [cased], typed.includes('/')), start, end: start + typed.length };
    }),
  );
  const proper = PROPER_NAMES.flatMap((name) =>
    [...text.matchAll(new RegExp(`\\b${name}\\b`, 'gi'))]
      .filter(([typed]) => typed !== name && typed !== name.toUpperCase())
      .map(({ index: start }) => ({ ...advise('capital', [name], false), start, end: start + name.length })),
  );
  return [...shorthand, ...proper];
}
