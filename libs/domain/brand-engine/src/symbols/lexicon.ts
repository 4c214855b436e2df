import { memory } from '../memory';
import { SYMBOL_FAMILIES } from './registry';

/** A word or phrase in a firm's text that calls for a family. */
export interface Call {
  key: string;
  /** As the firm wrote it. */
  word: string;
  /** The lexicon's form of it. */
  term: string;
  /** Whether it names the thing itself, or only brings it to mind. */
  literal: boolean;
}

const LEXICON = new Map<string, Pick<Call, 'key' | 'literal'>[]>();
for (const { key, words, hints } of SYMBOL_FAMILIES) {
  const own = words.split(' ');
  for (const term of new Set([...own, ...hints.split(' ')])) {
    LEXICON.set(term, [...(LEXICON.get(term) ?? []), { key, literal: own.includes(term) }]);
  }
}

const LONGEST_PHRASE = 3;

/** Places where a symbol's word means something else: a color, a verb or a figure of speech. */
const OTHER_SENSES = new RegExp(
  String.raw`\b(?:${[
    String.raw`(?:forest|olive|pine|ocean|sea|sky|rose|stone|sand|sage|hunter|royal|steel|cardinal|dove|apple|sunset)[ -](?:green|blue|gold|gr[ae]y|red|orange|beige|colou?r|tone)\w*`,
    String.raw`(?:that|which|to|should|it|we|will|must|can)\s+(?:leaves?|bears?|anchors?|bridges?|shields?|steers?|plants?|drops?|ring|balances?|weaves?|hands?|flag|target)`,
    String.raw`(?:is|are|be)\s+key|low[ -]key|key\s+(?:thing|idea|point|word|message|element|part|is|to|west)s?`,
    String.raw`hand[ -](?:drawn|written|lettered|made|crafted)|(?:one|other)\s+hand|bear\s+in\s+mind|(?:at|by)\s+heart|heart\s+of`,
    String.raw`block\s+(?:letter|capital|font)\w*|world[ -]class|home\s+(?:office|page|state|town)|at\s+home|(?:our|the)\s+field|step\s+(?:up|away)`,
    String.raw`people\s+(?:who|to|will|can|should|think|feel|trust|remember)|(?:bear|bull)\s+market|drop\s+shadow|fine\s+print`,
  ].join('|')})\b`,
  'gi',
);

function termOf(phrase: string): string | undefined {
  const plain = phrase.toLowerCase().replace(/['’]s?(?=-|$)/g, '');
  const singulars = [plain.replace(/(?<!s)s$/, ''), plain.replace(/(?<=[sxh])es$/, ''), plain.replace(/ies$/, 'y')];
  return [plain, ...singulars].find((form) => LEXICON.has(form));
}

function callsOf(word: string, term: string | undefined): Call[] {
  return term ? (LEXICON.get(term) ?? []).map((entry) => ({ ...entry, word, term })) : [];
}

export function wordsIn(text: string): string[] {
  return text.normalize('NFC').match(/\p{L}+(?:['’]s)?/gu) ?? [];
}

/** The longest phrase counts, so that "an oak leaf" is no oak and no leaf. */
function readCalls(text: string): Call[] {
  const clauses = text.replace(OTHER_SENSES, ',').split(/[.,;:!?&/\n]/);
  return clauses.map(wordsIn).flatMap((words) => {
    const calls: Call[] = [];
    for (let start = 0; start < words.length;) {
      let length = LONGEST_PHRASE;
      while (length > 1 && !termOf(words.slice(start, start + length).join('-'))) length -= 1;
      const phrase = words.slice(start, start + length);
      calls.push(...callsOf(phrase.join(' '), termOf(phrase.join('-'))));
      start += length;
    }
    return calls;
  });
}

const read = memory<Call[]>(100);

/** What a text calls for. */
export function callsIn(text: string): Call[] {
  return read(text, () => readCalls(text));
}

/** What coined names are made of, besides the lexicon's own words. */
const NAME_PARTS = new Set(
  `black blue bright broad clear east fair far golden good grand gray great green grey high iron long new north old red
  silver south still sweet tall true west white wild winter summer spring
  bank berry bury croft dale ford gate haven head hurst land light line mark mere mont moor point port side stead ton top
  view ward way well wise worth`.split(/\s+/),
);

/**
 * What a coined word is made of. Both halves must mean something: "Stonebridge" holds a bridge, and "Cambridge" and
 * "Davenport" hold nothing. As in any compound, the last half is the subject if it can be.
 */
export function callsInCompound(word: string): Call[] {
  const lower = word.toLowerCase();
  const means = (part: string): boolean => NAME_PARTS.has(part) || termOf(part) !== undefined;
  for (let cut = 3; cut <= lower.length - 3; cut += 1) {
    const [head, tail] = [lower.slice(0, cut), lower.slice(cut)];
    if (!means(head) || !means(tail)) continue;
    const [first, last] = [head, tail].map((part) => callsOf(word, termOf(part)).filter(({ literal }) => literal));
    return last?.length ? last : (first ?? []);
  }
  return [];
}
