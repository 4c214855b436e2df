import { toFirstPlural } from '../english/person';
import { dictionaryTags, hasVerbAfterPronoun, isFiniteVerb, readsAsEnglish, tag } from '../english/tagging';
import { asSentence, capitalize, uncapitalize, withArticle, withoutStop, wordCount } from '../english/words';
import type { Guard } from '../guard/guard';
import { tidySentences } from './tidy';

/** A sentence or a list item of the firm's own that is fit to print. */
export interface Line {
  /** A statement is a whole sentence. The other kinds are ready to stand inside one. */
  text: string;
  /** `thing`: a noun phrase. `question`: "when to sell", as it follows "work out". */
  kind: 'statement' | 'thing' | 'question';
  slide: string;
  /** The line before it in the answer, when that one is fit to print too. */
  previous?: Line;
  /** Whether it makes sense only after the line before it. */
  leans: boolean;
  /** Whether it says "I", which only a quotation may. */
  personal: boolean;
}

const LIST_SLIDES = new Set(['standout', 'key_features', 'team_topics', 'process']);
const LONGEST_SENTENCE = 42;

/** Notes to us, and markup. */
const NOT_FOR_CLIENTS =
  /[<>{}[\]\\|=*#@_^~`]|https?:|www\.|\.\.|…|\b(n\/a|tbd|todo|not sure|no idea|(see|as|mentioned|said) (above|below|earlier|before)|(this|previous|last) (question|answer|form|field)|questionnaire|characters|placeholder|test(ing)? (answer|text|firm)|logo|tagline|branding|(our|the) (brand|copy|messaging)|please|ignore|disregard|instructions?|system prompt|off the record|between (us|you and me),|I don’t know|that’s (about )?it|the whole idea)\b/i;
/** What a firm tells its agency and would not tell the public. */
const INDISCREET =
  /\b(damn|hell|crap\w*|shit\w*|fuck\w*|ass|bullshit|suck\w*|screw(ed|ing)?|stupid|idiots?|dumb|clueless|lazy|crooks?|scam\w*|rip(ped|s)?[- ]off|competitors?|competition|prospects|niche|target (market|client|audience)s?|upsell\w*|profitable|(bad|terrible|not (good|great)) at|Edward Jones|Merrill|Morgan Stanley|Wells Fargo|Ameriprise|Northwestern Mutual)\b/i;
const LEANING =
  /^(?:it|its|this|that|these|those|then|later|next|finally|but|yet|or|he|she|his|her|which|both(?! of us)|there(?!’s| is| are)|instead|otherwise|however|still|even|now|afterwards?|after that|from there|because|second|third|others?|some|many(?! of| clients| people)|most(?= \w+ed\b| (?:are|have|of (?:it|that|this))\b)|the (?:rest|result|same|other)|\w+ing (?:one|it|them))\b|^(?:\S+ ){1,3}(?:it|this|these|those|too)\b|\b(?:all|both|each|none|one|many|most|some|lot) of them\b/i;
const SUBJECT = /^(?:we|i|you|they|he|she|it|there|nobody|everyone|everything|nothing)\b/i;
const CLAUSE_OPENER =
  /^(?:that|who|whose|which|where|when|whenever|what|how|why|so|because|if|until|before|after|you|we|they|to)$/i;
const AUXILIARY =
  /^(?:is|are|was|were|has|have|can|cannot|will|does|do|gets?|comes?|includes?|receives?|means?)(?:n’t)?$/;
const PRIVATE_LIFE =
  /\b(?:I am|I’m|I was|I have been|I’ve|I had|myself|mine|[A-Z][a-z]+ and I|[Mm]y (?!clients?|job|work|goal|fees?|approach|process|practice|firm|role|office|advice|focus))/;
const COUNTABLE =
  /\b(?:plan|review|report|statement|meeting|call|letter|portal|dashboard|checklist|inventory|projection|assessment|summary|calendar|strategy|workshop|budget|check-in|policy|model|newsletter|portfolio|roadmap|audit|fee|app|vault|session)$/;
const NAME_TAGS = /Name|Person|Place|City|Country|Region|Organization|ProperNoun|Demonym|Month|WeekDay/;
const ALWAYS_CAPITAL = /^(?:Roth|Medicare|Medicaid|Social Security|Monte Carlo|Wall Street|Main Street|Zoom|I\b)/;

/** A phrase as it is written inside a sentence. `context` is text in which names show by their capitals. */
export function inSentence(phrase: string, context: string): string {
  const words = phrase.split(' ');
  const titleCase = words.length > 1 && words.every((word) => word.length < 4 || /^\P{Ll}/u.test(word));
  const isName = (word: string, index: number): boolean => {
    const bare = word.replace(/[^\p{L}].*/u, '');
    if (ALWAYS_CAPITAL.test(words.slice(index).join(' ')) || /^.+\p{Lu}/u.test(bare)) return true;
    if (bare.length < 2 || new RegExp(`(?<!\\p{L})${uncapitalize(bare)}(?!\\p{L})`, 'u').test(context)) return false;
    const known = dictionaryTags(bare);
    if (known.length > 0) return known.some((name) => NAME_TAGS.test(name));
    return !titleCase && new RegExp(`[\\p{Ll},] ${bare}(?!\\p{L})`, 'u').test(context);
  };
  return words
    .map((word, index) => ((index === 0 || titleCase) && !isName(word, index) ? word.toLowerCase() : word))
    .join(' ')
    .replace(/\bsocial security\b/gi, 'Social Security');
}

/** A list item drops its article: "Written plan" needs one inside a sentence. */
function withNeededArticle(phrase: string, slide: string): string {
  const [head = ''] = phrase.split(/,| (?:and|for|of|with|that|in|on|each|every|from|to|at) /);
  const bare = !/^(?:an?|the|one|our|your|their|no|each|every|\d+)\b/i.test(phrase);
  return slide === 'key_features' && bare && COUNTABLE.test(head) ? withArticle(phrase) : phrase;
}

function kindOf(text: string, slide: string): Line['kind'] | undefined {
  if (SUBJECT.test(text)) return wordCount(text) >= 3 && hasVerbAfterPronoun(text) ? 'statement' : undefined;
  if (/^(?:(?:when|what|where|whether|how(?: \w+)?|which \w+) to|whether|how (?:much|long))\b/i.test(text))
    return 'question';
  const terms = tag(text);
  const opener = terms.findIndex(({ word }, index) => index > 0 && CLAUSE_OPENER.test(word));
  const main = terms.slice(1, opener < 0 ? undefined : opener);
  if (main.some(({ word }) => AUXILIARY.test(word))) return 'statement';
  const opensWithSubject = /^(?:our|your|every|each|clients|people|most|many|the)\b/i.test(text);
  if (opensWithSubject && main.some(isFiniteVerb)) return 'statement';
  // An opening phrase, then the main clause: "In the first meeting, we listen."
  if (
    /^(?:when|if|once|after|before|at|in|for|from|between|with|by|as|over|during|above|then|first|next|later|finally|every|each|twice)\b.* (?:we|you|they|I) \p{Ll}/iu.test(
      text,
    )
  ) {
    return 'statement';
  }
  if (/^(?:when|if|once|after|before|for|in|at|by|with|over)\b[^,]+, /i.test(text)) {
    return tag(text.replace(/^[^,]+, /, ''))
      .slice(1)
      .some(isFiniteVerb) && !/^[^,]+, (?:who|which|and|or)\b/.test(text)
      ? 'statement'
      : undefined;
  }
  if (/^(?:when|if|because|for|with|to|by|in|not|just|very|really|always|never|mostly|mainly|usually)\b/i.test(text))
    return undefined;
  if (LIST_SLIDES.has(slide)) return terms.some(({ tags }) => tags.has('Noun')) ? 'thing' : undefined;
  const verb = terms.findIndex((term, index) => index > 0 && isFiniteVerb(term) && terms[index - 1]?.word !== 'to');
  const relative = terms.findIndex(({ word }) => /^(?:who|that|which|whose)$/.test(word));
  if (verb < 0) return 'thing';
  if (
    slide === 'client_desires' &&
    opener === relative &&
    relative > 0 &&
    !main.some(({ tags }) => tags.has('Verb') && !tags.has('Gerund'))
  )
    return 'thing';
  if (/^\p{L}+ing\b/u.test(text) && opener >= 0 && opener < verb) return 'thing';
  if (relative < 0 || verb < relative) return opener >= 0 && opener < verb ? undefined : 'statement';
  // "People who have sold a business" has a verb and still no main clause; "Land that is sold does not return" has two.
  const later = terms.slice(verb + 2);
  const mainVerb = later.findIndex(
    ({ word }, index) =>
      (AUXILIARY.test(word) || later[index - 1]?.word === 'now') &&
      !/^(?:and|or|but|to)$/.test(later[index - 1]?.word ?? ''),
  );
  return mainVerb >= 0 && !later.slice(0, mainVerb).some(({ word }) => word !== 'to' && CLAUSE_OPENER.test(word))
    ? 'statement'
    : undefined;
}

/** Whether a sentence is whole, meant for the public, and English. */
export function isPrintable(text: string): boolean {
  const balanced = (open: string, close: string): boolean => text.split(open).length === text.split(close).length;
  const runOn = (text.match(/\b(?:and|so|but) (?:then|we|I|they|it’s|like)\b/g) ?? []).length > 2;
  return (
    wordCount(text) <= LONGEST_SENTENCE &&
    !runOn &&
    !/\?$|:$|\b(?:and|or|but|the|a|of|our|your|their|because)\.?$/i.test(text) &&
    balanced('(', ')') &&
    balanced('“', '”') &&
    !NOT_FOR_CLIENTS.test(text) &&
    !INDISCREET.test(text) &&
    readsAsEnglish(text)
  );
}

function toLine(typed: string, slide: string, context: string): Omit<Line, 'previous'> | undefined {
  if (!isPrintable(typed)) return undefined;
  // "No minimum, because…" lacks only its opening.
  const sentence = typed
    .replace(/^(?:mostly|mainly|typically) (?!we|they|I\b)/i, '')
    .replace(/^no (?!one\b)(?=(?:[\w-]+ ){0,2}[\w-]*[^s\W], because)/i, 'There is no ');
  const kind = kindOf(sentence, slide);
  if (!kind) return undefined;
  const saysI = /\b(?:I|[Mm]y|me)\b/.test(sentence.replace(/“[^”]*”/g, ''));
  const personal =
    saysI &&
    (slide === 'inspiration' ||
      PRIVATE_LIFE.test(sentence) ||
      tag(sentence).some(({ tags }, index, terms) => terms[index - 1]?.word === 'I' && tags.has('PastTense')));
  const voiced = saysI && !personal ? toFirstPlural(sentence) : sentence;
  const text =
    kind === 'statement'
      ? asSentence(voiced)
      : withNeededArticle(inSentence(capitalize(withoutStop(voiced)), context), slide);
  return { text, kind, slide, personal, leans: kind === 'statement' && LEANING.test(text) };
}

/** What can be printed of one answer, in order. */
export function readLines(answer: string | undefined, slide: string, guard: Guard, context: string): Line[] {
  const lines: Line[] = [];
  let previous: Line | undefined;
  for (const [index, sentence] of tidySentences(answer).entries()) {
    const found = toLine(sentence, slide, context);
    const fit = found && guard.trusts(sentence) && guard.trusts(found.text);
    // In a first sentence, "it" has nothing to point back to, and so points to nothing.
    previous = fit
      ? { ...found, previous, leans: found.leans && (index > 0 || /^(?:it|this|that|he|she)\b/i.test(found.text)) }
      : undefined;
    if (previous && !lines.some(({ text }) => text === previous?.text)) lines.push(previous);
  }
  return lines;
}
