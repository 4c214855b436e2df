import { INSTRUCTION } from '../../facts/asides';
import { PASTIME_KIND } from '../words/leisure';
import { KIN, OFFSPRING } from '../words/life';
import { anyOf, DURATION, NUMBER, pattern, YEAR } from '../words/lists';
import { anyVerb, BARE_VERBS, isRemark, NOUN_LIKE, verbOf } from '../words/verbs';
import { isJob } from '../words/work';
import { PRIVACY } from './marks';
import { IS_NUMBER, isContent, isPlural, isProper, PREPOSITIONS } from './word-classes';

export const SUBJECT = /^(?:I|he|she|we|they)(?:’\w+)?$|^(?:it’s|that’s|there’s|everybody|everyone|nobody)$/i;
/** After these a subject or a verb goes on with the same sentence. */
const SUBORDINATOR = pattern`^(?:before|after|when|whenever|if|that|who|which|while|until|since|as|than|say|says|said|mention|think|thinks|know|what|how|why|put|write|like|once|unless|whether)$`;
const BINDS_NEXT = pattern`^(?:and|am|to|an?|the|my|his|our|their|of|for|with|in|on|at|from|by|as|is|was|are|were|be|been|has|have|had|not|never|don’t|doesn’t|didn’t|can|will|would|do|does|did|
  got|get|both|all|[\w-]+’(?:s|m|ve|re|d|ll)|\w+s’|former|avid|who|that|which)$`;
export const ADVERB = anyOf(
  'also now currently still previously formerly originally mostly mainly just actually recently later eventually then first really usually often even finally proudly happily',
);
/** A time that stands before the subject, and is told after the statement. */
export const FRONTED = pattern`^((?:in|since) ${YEAR}|every (?:morning|summer|winter|month|week|weekend|[a-z]{3,6}day)|(?:on )?(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days)(?:,? (.+))?$`;
const IS_ADVERB = pattern`^${ADVERB}$`;
const OPENS = pattern`^(?:(?:my|his|her|our) (?:\w+ )?${KIN}s?\b|(?:both )?${KIN}s?(?:’s| is| was| are| were)\b|${DURATION}\b|former\b|(?:married|born|been|fluent|licensed|bilingual|used to|no longer|not|never|\w+n’t|is|was|working|studying|pursuing)\b|before (?:that|this)\b|prior to)`;
const OPENS_ANYWHERE = pattern`^(?:(?:my|his|her) \w+(?: (?!which|that|who)\w+)? (?:is|was)\b|retired (?!from|in|as|after|out|off)|(?:married|born|fluent|bilingual|used to|before (?:that|this)|prior to|originally|outside (?:of )?work|in (?:my|his|her) (?:free|spare) time)\b|(?:working (?:on|toward)|studying for|sitting for) |been (?:here|with|in|at|married|an?)\b|on (?:my|his|her) own (?:since|in) |(?:the )?last ${NUMBER} (?:as|in|at) |(?:opened|started|founded) (?:this|the firm) (?:in )?${YEAR}|
  (?:${NUMBER}|twin) (?:grown |adult |little |young )?${OFFSPRING}\b(?!’)|(?:my|his|her) (?:\w+ )?(?:${KIN}|boyfriend|girlfriend|partner|ex)s?(?:’s (?:an?|the|\w+ing|been|in (?:some|an?|the))\b|(?: [A-Z]\w+| and \w+ \w+)? (?:is|was|are|were|works|teaches|runs|owns|ran|has|had|just|\w+ed|and I)\b))`;
const RELATIVE_IS = pattern`^(?:(?:my|his|her|our) (?:${KIN})|wife|husband|dad|mom|father|mother)(?: \w+)? (?:is|was) an? `;
const OTHERS_DOING = pattern`^(?:my|his|her|their) (?:family|folks|people|in-laws|${KIN}s?|${OFFSPRING}) `;
const NEW_SUBJECT = pattern`^(?:my|our|his|her) (?:(?:${KIN}|${OFFSPRING})s?|oldest|youngest|folks)(?:’s)? \S+ \S`;
const ENDS_A_PHRASE = pattern`(?:${DURATION}|${YEAR}|\bgrad|\balum|\b[a-z]{3,}s)$`;
const AFTER_DURATION = pattern`\S (?<!\b(?:spent|did|has|have|had|served|was|worked|after|following|with|brings|put in|about|over|almost|nearly|than|last|past|first|got|is|am|previously|formerly|also|another|then) |’(?:s|m|ve) )(?<![\w-])${DURATION}$`;
export const INTRODUCES = pattern`^(?:that’s|this is|(?:\S+ )?\S+(?:’s| is)) (?:my|our) (?:${KIN}|oldest|youngest|(?:business )?partner)$|^(?:\S+(?:’s| is) )?the (?:daughter|son|nephew|niece)$`;
const IS_WHOLE = pattern`^(?:${NUMBER} |former |married|fluent|born|been |from |originally |Series )|(?:${DURATION}|${YEAR}|\bgrad|\balum)$`;
const CONTINUES = pattern`^(?:in|from|at|as|with|on|of|for|to|here|there|experience|before|after|until|and|ago|now|old|or|(?!\w*thing)\w+ing)$`;
/** "Surf fishes" and "rock climbs" are one verb. */
const NAMES_A_KIND = pattern`^${PASTIME_KIND}$`;
const EVERY_MARK = new RegExp(PRIVACY.source, 'gi');
export const MARK_AHEAD = new RegExp(`^(?:${PRIVACY.source}|${INSTRUCTION.source})`, 'i');

function isFinite(word: string): boolean {
  const tense = /^\p{Ll}/u.test(word) && verbOf(word)?.tense;
  return tense === 'present' || tense === 'past';
}

/** Whether a clause of its own begins with these words, which follow a comma or "and". */
export function opens(words: string[], names: string[], isFirstPerson: boolean): boolean {
  const start = Math.max(
    0,
    words.findIndex((word) => !IS_ADVERB.test(word)),
  );
  const [word = '', next = ''] = words.slice(start);
  const hasObject = next !== '' && !/^(?:and|for|of)$/.test(next) && !word.endsWith(',');
  if (SUBJECT.test(word) || (/days?$/.test(word) && SUBJECT.test(next)) || OPENS.test(words.slice(start).join(' ')))
    return true;
  if (names.includes(word.replace(/’s$/, ''))) return word.endsWith('’s') || isFinite(next);
  if (isFinite(word)) return !NOUN_LIKE.has(word) || hasObject;
  if (word === 'can' && anyVerb(words.slice(start + 1).find((each) => !IS_ADVERB.test(each)) ?? '')?.tense === 'base')
    return true;
  if (
    isRemark(word) &&
    (next === 'to' || word.endsWith('s')) &&
    !/^(?:needs|ends|uses|hopes|wishes|figures|claims|wants)$/.test(word)
  )
    return true;
  // Only a verb stands straight before an article.
  if (
    /^\p{Ll}/u.test(word) &&
    /^(?:an?|the|my|his|her|our)$/.test(next) &&
    !word.endsWith('ing') &&
    isContent(word) &&
    anyVerb(word)
  )
    return true;
  return (
    isFirstPerson &&
    (word === 'am' ||
      (verbOf(word)?.tense === 'base' &&
        (BARE_VERBS.has(word) || !NOUN_LIKE.has(verbOf(word)?.present ?? '') || !isContent(next)) &&
        hasObject &&
        !isJob(next)))
  );
}

/** Whether a new clause begins in mid-speech, with nothing to show it. */
export function runsOn(before: string[], words: string[], names: string[]): boolean {
  const [last = '', word = '', next = ''] = [before.at(-1), ...words];
  const [said, rest] = [before.join(' '), words.slice(0, 12).join(' ')];
  if (/^(?:born|native)$/.test(word) && before.length <= 2 && before.every(isProper) && !/^(?:in|on|near)$/.test(next))
    return false;
  if (/\bgo(?:es)? by \p{Lu}\S+$/u.test(said) && /^\p{Ll}/u.test(word)) return true;
  if (INTRODUCES.test(said)) return !/^(?:and|of|in|who)$/.test(word) && !names.includes(word);
  if (
    MARK_AHEAD.test(rest) &&
    !/^the copy desk/.test(rest) &&
    !/^(?:I|we|you|please|better|so|just|probably|maybe|to|is|it’s|that’s|but)$/i.test(last)
  )
    return !PRIVACY.test(said);
  if (SUBORDINATOR.test(last))
    return last === 'that' && before.length > 2 && SUBJECT.test(word) && !/ (?:before|after|to) that$/.test(` ${said}`);
  if (
    before.every((each) => IS_ADVERB.test(each)) ||
    (SUBJECT.test(word) && FRONTED.test(said) && !FRONTED.exec(said)?.[2])
  )
    return false;
  if (/^(?:every(?:body|one)|nobody)$/.test(word) && !/(?:s|ed|n’t)$/.test(next)) return false;
  if (SUBJECT.test(word))
    return !(word === 'I' && /^(?:Level|Division|Part|and|[b-z])$/i.test(last)) && !/^(?:to|for|with|of)$/.test(last);
  if (/^(?:in|on|off|out|up)$/.test(last) && PRIVACY.test(said)) return !/^(?:the|there|his|her|my|of)$/.test(word);
  const verbAt = before.findLastIndex((each) => !IS_ADVERB.test(each));
  const governor = before[verbAt] ?? '';
  if (
    BINDS_NEXT.test(governor) ||
    SUBJECT.test(governor) ||
    names.includes(governor) ||
    (governor === 'her' && !/^(?:the|an?)$/.test(next))
  )
    return false;
  if (
    OTHERS_DOING.test(rest) &&
    /^(?:base|present|past)$/.test(verbOf(words[2] ?? '')?.tense ?? '') &&
    words.length > 3 &&
    !verbOf(governor)
  )
    return true;
  // A relative with a possessive and no preposition before them is the subject of what follows.
  if (
    NEW_SUBJECT.test(rest) &&
    !PREPOSITIONS.has(last) &&
    !anyVerb(last)?.tense.match(/^p|gerund/) &&
    before.length > 2
  )
    return true;
  if (
    pattern`^${KIN}$`.test(word) &&
    isFinite(next) &&
    words.length > 3 &&
    (isProper(last) || isPlural(last)) &&
    before.length > 1
  )
    return true;
  if (pattern`^${DURATION}$`.test(said) && /^(?:is|remains)$/.test(word)) return false;
  if (word === 'originally' && /\bfrom \S+(?: \S+)?$/.test(said)) return false;
  if (RELATIVE_IS.test(rest) && before.length > 1 && isContent(last) && !/’s$|^(?:late|both)$/.test(last)) return true;
  if (OPENS_ANYWHERE.test(rest))
    return (
      (!isFinite(governor) && !verbOf(governor) && !pattern`^(?:${KIN}s?|${NUMBER})$`.test(governor)) ||
      (word === 'married' && before.length > 1)
    );
  if (last === 'yet' && isFinite(word)) return true;
  if (/^(?:not|never)$/.test(word) && !/^(?:and|or|she|he)$/.test(last)) return true;
  if (word.endsWith('n’t') && /^(?:[A-Z]{2,5}®?|\d+)$/.test(last)) return true;
  if (/(?:s|year|decade|season|term|half)$/i.test(last) && AFTER_DURATION.test(said) && !CONTINUES.test(word))
    return true;
  const verb = IS_ADVERB.test(word) ? next : word;
  if (IS_NUMBER.test(last) && !/\d{4}/.test(last) && NOUN_LIKE.has(word) && !/^Series$/.test(before.at(-2) ?? ''))
    return false;
  if (before.length === 1 && NAMES_A_KIND.test(last)) return false;
  // With no verb or fact before it, this verb has those words for its subject.
  const hasStatement =
    IS_WHOLE.test(said) ||
    before.some(
      (each, index) =>
        /’(?:m|ve)$|^s?he’s$/i.test(each) ||
        (index === 0
          ? (verbOf(each) && !NOUN_LIKE.has(each)) || isFinite(each)
          : isFinite(each) &&
            (!NOUN_LIKE.has(each) || SUBJECT.test(before[index - 1] ?? '') || names.includes(before[index - 1] ?? ''))),
    );
  if (/\b(?:after|before|when|until|since|while) (?:my|his|her|the|our) \S+(?: \S+)?$/.test(said)) return false;
  if (
    (IS_ADVERB.test(last) && last !== 'originally') ||
    !isFinite(verb) ||
    !hasStatement ||
    (isFinite(governor.toLowerCase()) && before.length <= 2)
  )
    return false;
  return (
    !NOUN_LIKE.has(verb) ||
    (next !== '' &&
      (/^(?:the|an?|his|her|our|all)$/.test(next) ||
        (ENDS_A_PHRASE.test(said) && !/^(?:and|for|of)$/.test(next) && verb.endsWith('s'))))
  );
}

/** The places of the words that go on with a note on privacy, which is never cut. */
export function markedWords(words: string[]): Set<number> {
  const text = words.join(' ');
  const places = [...text.matchAll(EVERY_MARK)].flatMap(({ 0: mark, index }) => {
    const first = text.slice(0, index).split(' ').length - 1;
    return mark
      .split(' ')
      .slice(1)
      .map((_, offset) => first + offset + 1);
  });
  return new Set(places);
}
