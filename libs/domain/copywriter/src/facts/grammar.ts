import { isWord, tag, unknownWords, wordsOf, type Token } from '@brandwright/english';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const SUBJECT = /^(?:i|we|he|she|they)(?:’\w+)?$/;
const WITH_VERB =
  /^(?:i|we|you|he|she|it|they|that|there|who|what|here|everything|everybody|nobody)’(?:s|m|re|ve|ll|d)$/;
/** Words that open a further clause inside a sentence. */
export const LINKS =
  words(`that who whom whose which what whatever when whenever where wherever if because so before after
  until while whether how why since as unless though although but than once nobody that’s who’s who’d what’s`);
/** Verbs that a clause can follow with no word between. */
export const REPORTING = words(
  'think know say tell believe figure realize hope wish mean sure feel learn see guess promise swear decide like find',
);
const CANNOT_END =
  words(`a an the and or but of to with for from at by as than that if because so my our your their his very
  really just every some is are was were am be can will would could should do does did not no who which when i we they he she like get got`);

/** Fine in speech, and not under a firm's name. */
const INFORMAL =
  /\b(?:stuff|guys?|gals?|fellas?|ain’t|y’all|gotta|yep|nope|OK|okay|kinda|whatever|anyways?|gosh|heck|weird|crazy|nuts|scary|awesome|cool|huge|tons?|bunch|bucks|grand|docs?|info|zooms?|maybe|probably|for real|real (?:good|well|quick|nice)|a lot of times|or so|ish|\d+ish|(?:we|they|you|I) got (?:a|an|no|to)|(?:we|they|you) was|(?:he|she|it) don’t|me and|mess|period|comma|stuffs|thingy|deal with it|big time|I’d (?:say|hope|like to think)|\w+’ve got|have got|has got|there’s not many|so many)\b/i;
const MARKS =
  /[/+=<>~#*_@^[\]{}|→&%]|\s[-–—]\s|\.\.|…|!|\b\d+[kKmMx]\b|\d-\d|\b(?![aAI]\b)\p{L}\b(?<![’(.-]\p{L})(?![.’)-]| corp)/u;

const LANGUAGE =
  /^(?:english|spanish|french|mandarin|cantonese|korean|vietnamese|portuguese|russian|hindi|gujarati|tagalog)$/;

const isVerb = ({ part }: Token): boolean => part === 'VERB' || part === 'AUX';

/** The word before, passing over adverbs. */
function governor(tokens: Token[], index: number): Token | undefined {
  return tokens
    .slice(0, index)
    .findLast(({ part, lower }) => part !== 'ADV' && !['not', 'all', 'both'].includes(lower));
}

/** Whether a word is a verb with a subject of its own, or could be. */
export function isFinite(tokens: Token[], index: number): boolean {
  const token = tokens[index];
  if (!token) return false;
  if (WITH_VERB.test(token.lower)) return true;
  const before = governor(tokens, index);
  // The tagger takes "we plan" and "I charge" for nouns now and then.
  if (before && /^(?:i|we|they|he|she)$/.test(before.lower) && !['PUNCT', 'ADV', 'CCONJ'].includes(token.part))
    return !/^(?:all|both|not)$/.test(token.lower);
  if (!isVerb(token) || token.lower.endsWith('ing')) return false;
  if (!before) return true;
  const isHelped = isVerb(before) || WITH_VERB.test(before.lower) || /^(?:to|and|or|,|then|but)$/.test(before.lower);
  const isModifier =
    ['DET', 'ADP', 'ADJ'].includes(before.part) && !/^(?:that|this|which|what|most|many|some)$/.test(before.lower);
  const opener = governor(tokens, tokens.indexOf(before));
  const isBare = /^(?:help|let|make|watch|see|have|get|keep|want)$/.test(opener?.lemma ?? '') && token.part === 'VERB';
  return !isHelped && !isModifier && !isBare && !/^(?:my|our|your|their|his)$/.test(before.lower);
}

export function countFinite(tokens: Token[]): number {
  return tokens.filter((_, index) => isFinite(tokens, index)).length;
}

/** Whether nouns are heaped up, as in "accounts policies passwords" and "life insurance a plan". */
export function hasBareList(tokens: Token[]): boolean {
  return tokens.some(({ part, lower, lemma }, index) => {
    const [next, after] = [tokens[index + 1], tokens[index + 2]];
    if (
      LANGUAGE.test(lower) &&
      (LANGUAGE.test(next?.lower ?? '') || (next?.part === 'PROPN' && after?.lower === 'and'))
    )
      return true;
    if (part !== 'NOUN' || !next) return false;
    const isGiven = /^(?:give|send|show|tell|get|offer|hand|charge|call|build|write|make|teach|owe|cost|save)$/.test(
      tokens.slice(0, index).findLast(isVerb)?.lemma ?? '',
    );
    if (/^(?:a|an|the)$/.test(next.lower))
      return !isGiven && !/^(?:year|month|week|day|quarter|hour|same|way|first|next|moment)$/.test(after?.lower ?? '');
    if (/^(?:more|less|fewer)$/.test(next.lower) && after?.part === 'NOUN') return true;
    const isPlural =
      lower.endsWith('s') &&
      lemma !== lower &&
      !/^(?:savings|benefits|needs|sales|gains|options|earnings|claims|taxes|arts|sports|operations|resources)$/.test(
        lower,
      );
    return (
      (isPlural && next.part === 'NOUN') ||
      (next.part === 'ADJ' && after?.part === 'NOUN' && !/^(?:last|next|first|every)$|-/.test(next.lower) && index > 1)
    );
  });
}

/** Whether clauses follow each other with nothing to join them. */
export function runsOn(tokens: Token[]): boolean {
  const joins = (index: number): boolean => {
    const { lower = '', lemma = '' } = tokens[index] ?? {};
    return LINKS.has(lower) || REPORTING.has(lemma) || /^(?:and|or|;|:)$/.test(lower);
  };
  const isStranded = tokens.some(
    ({ lower }, index) =>
      index > 0 && SUBJECT.test(lower) && !joins(index - 1) && !(index === 1 && tokens[0]?.part === 'ADV'),
  );
  let open = 1;
  const isCrowded = tokens.some(({ lower, lemma }, index) => {
    const startsClause = /^(?:and|or)$/.test(lower) && /^(?:PRON|DET)$/.test(tokens[index + 1]?.part ?? '');
    if (LINKS.has(lower) || startsClause || lower === ';' || lower === ':') open++;
    if (isFinite(tokens, index) && --open < 0) return true;
    if (REPORTING.has(lemma) && /^(?:i|we|you|they|it)(?:’|$)/.test(tokens[index + 1]?.lower ?? '')) open++;
    return false;
  });
  // "No annuities no whole life" and "open at nine open at five" are lists that lost their commas.
  const lostCommas = tokens.some(
    ({ lower }, index) =>
      /^(?:no|not|even|especially|same|just|only|always|never)$/.test(lower) &&
      /^(?:NOUN|PROPN|ADV)$/.test(tokens[index - 1]?.part ?? '') &&
      tokens[index + 1]?.lower !== 'matter' &&
      !isFinite(tokens, index + 1),
  );
  return isStranded || isCrowded || lostCommas || hasBareList(tokens);
}

/** Whether every word is English and fit for print, and no mark stands in for a word. */
export function isClean(text: string): boolean {
  const all = wordsOf(text);
  const isVaried = new Set(all).size >= all.length * 0.6;
  const isPaired =
    text.split('“').length === text.split('”').length && text.split('(').length === text.split(')').length;
  const opensWithWord = !/^\p{Lu}\p{Ll}+$/u.test(text) || isWord(text);
  return all.length > 0 && isVaried && isPaired && opensWithWord && unknownWords(text).length === 0;
}

/** Stricter, for words that were dictated or typed in a rush. */
export function isPolished(text: string): boolean {
  return (
    isClean(text) &&
    !INFORMAL.test(text) &&
    !MARKS.test(text.replace(/\p{Lu}\S* & \p{Lu}|\p{Lu}&\p{Lu}|\d\(\w\)/gu, 'Name'))
  );
}

export function endsWell(tokens: Token[]): boolean {
  const ending = tokens
    .filter(({ part }) => part !== 'PUNCT')
    .slice(-3)
    .map(({ lower }) => lower);
  return (
    !CANNOT_END.has(ending.at(-1) ?? 'a') ||
    /^(?:where|what|who) (?:they|you|we) (?:are|do|like)$/.test(ending.join(' '))
  );
}

/** Whether some verb belongs to no "which", "when" or "because", as none does in "a meeting where we talk". */
function hasMainVerb(tokens: Token[]): boolean {
  let open = 0;
  return tokens.some(({ lower }, index) => {
    const leadsToVerb = tokens.slice(index + 1, index + 6).some((_, offset) => isFinite(tokens, index + 1 + offset));
    const isPreposition = /^(?:before|after|since|as|than|until)$/.test(lower) && tokens[index + 1]?.part !== 'PRON';
    const isSubject = lower === 'nobody' || (lower === 'that' && index === 0);
    if (LINKS.has(lower) && leadsToVerb && !isPreposition && !isSubject && !WITH_VERB.test(lower)) open++;
    return isFinite(tokens, index) && open-- === 0;
  });
}

/** Whether a sentence that its writer finished has a subject and a verb. */
export function isWrittenSentence(text: string): boolean {
  const tokens = tag(text);
  const hasSubject = !isFinite(tokens, 0) || WITH_VERB.test(tokens[0]?.lower ?? '');
  return (
    hasSubject &&
    hasMainVerb(tokens) &&
    tokens.length >= 4 &&
    tokens.length <= 55 &&
    isClean(text) &&
    !INFORMAL.test(text)
  );
}

/** Whether words that were never punctuated make exactly one whole sentence. In doubt they do not. */
export function isRoughSentence(text: string): boolean {
  const tokens = tag(text);
  const main = tokens.findIndex((_, index) => isFinite(tokens, index));
  const hasSubject =
    /^(?:(?:eventually|then|later|now|usually|in \d{4}),? )?(?:I|we|you|they|my|our|your|every|each|most|people|clients|nobody|everybody|everyone|everything)\b/i.test(
      text,
    );
  // A comma can only be trusted inside a list, or before a word that joins.
  const isSpliced = /,(?! (?:and|but|so|or|not|which|because)\b)(?![^,]*(?:,[^,]*)* (?:and|or) )(?!\d)/.test(text);
  const needsMore = tokens.some(
    ({ lower }, index) =>
      /^(?:if|when|because|unless|until|while)$/.test(lower) && countFinite(tokens.slice(index)) === 0,
  );
  const isSized = tokens.length >= 3 && tokens.length <= 24;
  return (
    hasSubject &&
    main >= 0 &&
    main <= 7 &&
    isSized &&
    endsWell(tokens) &&
    !isSpliced &&
    !needsMore &&
    !runsOn(tokens) &&
    isPolished(text)
  );
}
