import {
  capitalize,
  isMinorWord,
  mend,
  readLines,
  splitSentences,
  tag,
  typeset,
  withoutFiller,
  withoutStop,
  wordCount,
  wordsOf,
} from '@brandwright/english';
import { soundsLikeClaim } from '../guard/claims';
import { INSTRUCTION, JOKE, PRIVATE_MARK } from '../facts/asides';
import type { Context } from './context';
import { countFinite, endsWell, isClean, isPolished, runsOn } from '../facts/grammar';
import { leaveOut } from '../facts/pieces';
import { toFact, type Reading } from '../facts/reading';

const SLIDE = 'language_to_keep';
const REJECTION =
  /\b(?:not|no longer|never|avoid|stop|drop|hate|dislike|except|instead of|rather than|in preference to|over|tired of|used to|retire|lose|kill|ditch)\b(?: (?:say|use|call \w+|the (?:word|phrase)))?,? ?$|n’t (?:say|use|like|want|call \w+) $|\bprefer .*” to $/i;
const NOTHING =
  /^(?:no(?:ne|pe|thing)?|n\/?a|tbd|not (?:yet|really|sure)|(?:none|no slogan|nothing)(?: yet| really)?|(?:we|I) (?:don’t|do not) have .*)\W*$|^\P{L}*$/iu;
const SAYING =
  /^(?:(?:we|I) (?:always |often |like to )?(?:say|tell (?:people|clients|them|everyone))|our (?:motto|saying|line) is|keep):? /i;
const ABOUT_WORDS =
  /\b(?:say|says|said|call|calls|word|words|phrase|term|use|keep|retain|please|called|rest|like|prefer|fine|OK|language|that’s|it’s|everybody|clients|people|instead|all the time)\b|[()]| not /i;
const MOST = 6;
const LONGEST_SLOGAN = 100;

/** The firm's slogan as it typed it, unless it typed that it has none. */
export function readSlogan({ brief, guard }: Context): Reading {
  const typed = typeset(readLines(brief.slogan)[0]?.text ?? '');
  const source = { slide: 'existing_assets', quote: brief.slogan };
  const bare = (/^[“‘]([^“”]+)[”’](?!\p{L})/u.exec(typed)?.[1] ?? typed).replace(/ ?\([^)]*\)$/, '');
  const value = splitSentences(bare).map(capitalize).join(' ');
  if (NOTHING.test(value)) return { facts: [], leftOut: [] };
  if (soundsLikeClaim(value) || !guard.tolerates(value))
    return { facts: [], leftOut: [leaveOut(source, 'claim', 'saying')] };
  const isUnsure =
    value.length > LONGEST_SLOGAN ||
    [INSTRUCTION, PRIVATE_MARK, /\b(?:hate|old one|not sure|sick of|tired of|maybe)\b|\?\)/i].some((pattern) =>
      pattern.test(typed),
    );
  const hasSlip = /\b(?:lets|dont|cant|wont|youre|its (?:a|your|the))\b/.test(value);
  const doubt = isUnsure ? 'Is this your slogan, word for word?' : undefined;
  return {
    facts: [toFact({ ...source, kind: 'slogan', value: hasSlip ? mend(value) : value, single: true, doubt })],
    leftOut: [],
  };
}

/** Whether a phrase can stand alone as a line, as "fair isn't always equal" can and "the green folder" cannot. */
function standsAlone(phrase: string): boolean {
  const tokens = tag(phrase);
  return tokens.length >= 3 && tokens.length <= 9 && countFinite(tokens) >= 1 && endsWell(tokens) && !runsOn(tokens);
}

/** The sayings and terms that the firm asked to keep, without the words that ask. */
export function readSayings({ brief, guard, names }: Context): Reading {
  const reading: Reading = { facts: [], leftOut: [] };
  const others = Object.entries(brief.texts)
    .filter(([slide]) => slide !== SLIDE)
    .map(([, text]) => text)
    .concat(brief.standout, brief.slogan)
    .join(' ')
    .toLowerCase()
    .replace(/['’]/g, '');
  // A part of the slogan is no saying of its own.
  const ofSlogan = typeset(brief.slogan)
    .split(/[.,!?] /)
    .map((part) => wordsOf(part).join(' '));
  const add = (phrase: string, kind: string, quote: string, doubt?: string): void => {
    const value = withoutStop(phrase);
    const isNew =
      !(ofSlogan.length > 1 && ofSlogan.includes(wordsOf(value).join(' '))) &&
      !reading.facts.some((fact) => fact.value.toLowerCase() === value.toLowerCase());
    if (!guard.trusts(value)) reading.leftOut.push(leaveOut({ slide: SLIDE, quote: phrase }, 'claim', 'saying'));
    else if (isNew && reading.facts.length < MOST)
      reading.facts.push(toFact({ kind, value, quote, slide: SLIDE, doubt }));
  };

  for (const quote of readLines((brief.texts[SLIDE] ?? '').slice(0, 2000)).flatMap(({ text }) =>
    splitSentences(text),
  )) {
    const text = mend(quote, names).replace(/(?<=^|\s)‘(\S.*?)’(?!\p{L})/gu, '“$1”');
    if (PRIVATE_MARK.test(text)) {
      reading.leftOut.push(leaveOut({ slide: SLIDE, quote }, 'private', null));
      continue;
    }
    const quoted = [...text.matchAll(/“([^“”]{2,80})”/g)];
    for (const { 1: phrase = '', index, 0: whole } of quoted) {
      const [before, after] = [text.slice(0, index), text.slice(index + whole.length)];
      if (
        isMinorWord(phrase.toLowerCase()) ||
        REJECTION.test(before) ||
        /^ (?:can go|is (?:out|tired|old)|has to go)/.test(after) ||
        JOKE.test(phrase)
      )
        continue;
      const isName = /^(?:the|a|an|your|our|my) /i.test(phrase) && !standsAlone(phrase);
      const isLine =
        wordCount(phrase) >= 2 &&
        ((!isName &&
          (/\b(?:(?:always|often) say|tell \w+|motto is),? $/i.test(before) ||
            /^,? (?:all the time|a lot|constantly)/.test(after))) ||
          (/^\p{Lu}.* \p{Ll}/u.test(phrase) && wordCount(phrase) >= 3) ||
          standsAlone(withoutStop(phrase)));
      add(phrase, isLine ? 'saying' : 'term', quote, isClean(phrase) ? undefined : 'Is this spelled as you want it?');
    }
    if (quoted.length > 0) continue;
    // Without quotation marks, only a whole clause that recurs elsewhere is surely a saying.
    withoutStop(withoutFiller(text))
      .split(/[,;] | and /)
      .forEach((item) => {
        const phrase = item
          .replace(SAYING, '')
          .replace(/ (?:all the time|a lot|keep that.*|that’s (?:on|our|my|the).*)$/i, '');
        const isSure = SAYING.test(item)
          ? !/^keep/i.test(item) && / (?:all the time|a lot)/.test(item)
          : others.includes(phrase.toLowerCase().replaceAll('’', ''));
        if (
          isPolished(phrase) &&
          !ABOUT_WORDS.test(phrase.replace(/ is not /, ' ')) &&
          (standsAlone(phrase) || (isSure && SAYING.test(item)))
        )
          add(phrase, 'saying', quote, isSure ? undefined : 'Is this one of your sayings?');
      });
  }
  return reading;
}
