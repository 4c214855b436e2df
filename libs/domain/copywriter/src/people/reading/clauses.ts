import { readLines, soundsSpoken, splitSentences, withoutFiller, wordCount } from '@brandwright/english';
import { INSTRUCTION } from '../../facts/asides';
import type { REASONS } from '../../facts/reading';
import { DEGREE } from '../words/learning';
import { KIN, OFFSPRING } from '../words/life';
import { anyOf, DURATION, NUMBER, pattern, YEAR } from '../words/lists';
import { BARE_VERBS, NOUN_LIKE, verbOf } from '../words/verbs';
import { isJob } from '../words/work';
import { PRIVACY } from './marks';
import { DOUBTS } from './said';
import { spellOut } from './spell-out';

/** One thought of the notes, or a part of one that a comma cut off. */
export interface Clause {
  text: string;
  /** What stands before it. A `gap` is where speech ran on with no mark. */
  link: 'start' | 'comma' | 'and' | 'but' | 'then' | 'so' | 'dash' | 'gap' | 'bracket';
  /** It has no subject or verb of its own, so it may belong to the clause before. */
  isTail: boolean;
  sentence: Sentence;
  /** It began with "then", and so goes on with the past. */
  isLater?: boolean;
  barred?: keyof typeof REASONS;
  doubt?: string;
}

export interface Sentence {
  text: string;
  /** As it stands in the notes. */
  typed: string;
  /** The word that heads its list. */
  label?: string;
}

const LABEL = pattern`^(hobbies|hobby|interests|likes|loves|enjoys|fun|for fun|fun facts?|outside(?: of)? (?:work|the office)|personal|education|school|college|degrees?|languages?|
  family|kids|children|pets|spouse|wife|husband|previously|previous(?: \w+)?|prior(?: \w+)?|before|background|experience|career|work history|licenses?|certifications?|credentials|
  community|volunteer(?:ing|s)?|hometown|from|role|duties|responsibilities|specialt(?:y|ies)|focus|joined|pronouns|bio|notes?)(?: ?: ?| [-–=] |$)`;
const BRACKET = /(?<!\d)[([]([^()[\]]*(?:\(\w\)[^()[\]]*)*)(?:[)\]]|$)|(?<=\d) [([]([^()[\]]*)[)\]]/g;
const INLINE = pattern`^(?:${YEAR}(?:-\w+)?|${DURATION}(?<=years?))$`;
const ENDS_IN_DEGREE = pattern`\b(?:${DEGREE}|major) $`;
const SUBJECT = /^(?:I|he|she|we|they)(?:’\w+)?$|^(?:it’s|that’s|there’s|everybody|everyone|nobody)$/i;
/** After these a subject or a verb goes on with the same sentence. */
const SUBORDINATOR = pattern`^(?:before|after|when|whenever|if|that|who|which|while|until|since|as|than|say|says|said|mention|think|thinks|know|what|how|why|put|write|like|once|unless|whether)$`;
const BINDS_NEXT = pattern`^(?:and|am|to|an?|the|my|his|our|their|of|for|with|in|on|at|from|by|as|is|was|are|were|be|been|has|have|had|not|never|don’t|doesn’t|didn’t|can|will|would|do|does|did|
  got|get|both|all|[\w-]+’(?:s|m|ve|re|d|ll)|\w+s’|former|avid|who|that|which)$`;
export const ADVERB = anyOf(
  'also now currently still previously formerly originally mostly mainly just actually recently later eventually then first really usually often even finally proudly happily',
);
const IS_ADVERB = pattern`^${ADVERB}$`;
const OPENS = pattern`^(?:(?:my|his|her|our) (?:\w+ )?${KIN}s?\b|(?:both )?${KIN}s?(?:’s| is| was| are| were)\b|${DURATION}\b|former\b|(?:married|born|been|fluent|licensed|bilingual|used to|no longer|not|never|\w+n’t|is|was|working|studying|pursuing)\b|before (?:that|this)\b|prior to)`;
const OPENS_ANYWHERE = pattern`^(?:(?:my|his|her) \w+(?: (?!which|that|who)\w+)? (?:is|was)\b|(?:married|born|fluent|bilingual|used to|before (?:that|this)|prior to|originally|outside (?:of )?work|in (?:my|his|her) (?:free|spare) time)\b|(?:working (?:on|toward)|studying for|sitting for) |been (?:here|with|in|at|married|an?)\b|
  (?:${NUMBER}|twin) (?:grown |adult |little |young )?${OFFSPRING}\b(?!’)|(?:my|his|her) (?:\w+ )?(?:${KIN}|boyfriend|girlfriend|partner|ex)s?(?:’s (?:an?|the|\w+ing)\b|(?: [A-Z]\w+| and \w+ \w+)? (?:is|was|are|were|works|teaches|runs|owns|ran|has|had|just|\w+ed|and I)\b))`;
const ENDS_A_PHRASE = pattern`(?:${DURATION}|${YEAR}|\bgrad|\balum|\b[a-z]{3,}s)$`;
const AFTER_DURATION = pattern`\S (?<!\b(?:spent|did|has|have|had|served|was|worked|after|with|brings|put in|about|over|almost|nearly|than|last|past|first|got|is|am|previously|formerly|also|another|then) |’(?:s|m|ve) )(?<![\w-])${DURATION}$`;
export const INTRODUCES = pattern`^(?:that’s|this is|(?:\S+ )?\S+(?:’s| is)) (?:my|our) (?:${KIN}|oldest|youngest|(?:business )?partner)$`;
const IS_WHOLE = pattern`^(?:${NUMBER} |former |married|fluent|born|been |from |originally |Series )|(?:${DURATION}|${YEAR}|\bgrad|\balum)$`;
const CONTINUES = pattern`^(?:in|at|as|with|on|of|for|to|here|there|experience|before|after|until|and|ago|now|old|or|(?!\w*thing)\w+ing)$`;
const EVERY_MARK = new RegExp(PRIVACY.source, 'gi');
const MARK_AHEAD = new RegExp(`^(?:${PRIVACY.source}|${INSTRUCTION.source})`, 'i');

function isFinite(word: string): boolean {
  const tense = /^\p{Ll}/u.test(word) && verbOf(word)?.tense;
  return tense === 'present' || tense === 'past';
}

/** Whether a clause of its own begins with these words, which follow a comma or "and". */
function opens(words: string[], names: string[], isFirstPerson: boolean): boolean {
  const start = Math.max(
    0,
    words.findIndex((word) => !IS_ADVERB.test(word)),
  );
  const [word = '', next = ''] = words.slice(start);
  const hasObject = next !== '' && !/^(?:and|for|of)$/.test(next) && !word.endsWith(',');
  if (SUBJECT.test(word) || OPENS.test(words.slice(start).join(' '))) return true;
  if (names.includes(word.replace(/’s$/, ''))) return word.endsWith('’s') || isFinite(next);
  if (isFinite(word)) return !NOUN_LIKE.has(word) || hasObject;
  return (
    isFirstPerson &&
    verbOf(word)?.tense === 'base' &&
    (BARE_VERBS.has(word) || /^(?:am|spend|make)$/.test(word)) &&
    hasObject &&
    !isJob(next)
  );
}

/** Whether a new clause begins in mid-speech, with nothing to show it. */
function runsOn(before: string[], words: string[], names: string[]): boolean {
  const [last = '', word = '', next = ''] = [before.at(-1), ...words];
  const [said, rest] = [before.join(' '), words.slice(0, 12).join(' ')];
  if (INTRODUCES.test(said)) return !/^(?:and|of|in|who)$/.test(word) && !names.includes(word);
  if (MARK_AHEAD.test(rest) && !/^(?:I|we|you|please|better|so|just|probably|maybe|to|is|it’s|that’s|but)$/i.test(last))
    return !PRIVACY.test(said);
  if (SUBORDINATOR.test(last))
    return last === 'that' && before.length > 2 && SUBJECT.test(word) && !/ (?:before|after|to) that$/.test(` ${said}`);
  if (before.every((each) => IS_ADVERB.test(each))) return false;
  if (SUBJECT.test(word))
    return !(word === 'I' && /^(?:Level|Division|Part|and)$/i.test(last)) && !/^(?:to|for|with|of)$/.test(last);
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
  if (word === 'originally' && /\bfrom \S+(?: \S+)?$/.test(said)) return false;
  if (OPENS_ANYWHERE.test(rest))
    return (
      (!isFinite(governor) && !verbOf(governor) && !pattern`^(?:${KIN}s?|${NUMBER})$`.test(governor)) ||
      (word === 'married' && before.length > 1)
    );
  if (/^(?:not|never)$/.test(word) && !/^(?:and|or|she|he)$/.test(last)) return true;
  if (AFTER_DURATION.test(said) && !CONTINUES.test(word)) return true;
  const verb = IS_ADVERB.test(word) ? next : word;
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
    (isFinite(governor) && before.length <= 2)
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
function markedWords(words: string[]): Set<number> {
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

function split(text: string, sentence: Sentence, names: string[], opening: Clause['link']): Clause[] {
  const brackets: string[] = [];
  const words = text
    .replace(/\bU([HM])\b/g, 'U_$1')
    .replace(BRACKET, (_, first: string | undefined, second: string | undefined, at: number) => {
      const inside = (first ?? second ?? '').trim();
      if (ENDS_IN_DEGREE.test(text.slice(0, at)) && /^\p{Lu}[\p{L} &]+$/u.test(inside) && !/ \p{Ll}/u.test(inside))
        return ` at ${inside}`;
      return INLINE.test(inside) ? ` ${inside}` : ` \0${brackets.push(inside) - 1}`;
    })
    .replace(
      /(?<!\b(?:an?|the|my|his|her|at|in|for|of|to|was|is|I|and)),? \b(?:u+m+|u+h+|erm)\b,?(?! (?:at|in|for|of|to|with)\b)/gi,
      ' ;',
    )
    .replace(/ ?(?:[;|†]|\.{2,}|…|—| [-–/]+ |--|: |->|→) ?/g, ' ; ')
    .replace(/,? ?\b(?:lol|haha+)\b/gi, ' ; lol ;')
    .split(' ; ')
    .map((part) => (part === 'lol' ? part : withoutFiller(`x ${part}`).slice(1)))
    .join(' ; ')
    .replace(/(?<!\.[A-Z]|\b(?:Co|Inc|Jr|Sr|Corp|[ap]\.m))[.!]+(?=(?: \0\d+)* *;? *$)/, '')
    .split(' ')
    .filter(Boolean);
  const inMark = markedWords(words);
  const clauses: Clause[] = [];
  let [current, asides, link, isTail, isFirstPerson] = [[] as string[], [] as string[], opening, false, false];
  let isLater = false;
  const close = (next: Clause['link'], tail = false): void => {
    const own =
      withoutFiller(current.join(' ').replace(/^(?:well\b|[, ])+|[,; ]+$/gi, '')).replace(/\bU_/g, 'U') ||
      (current[0] === 'lol' ? 'lol' : '');
    if (/[\p{L}\d]/u.test(own)) clauses.push({ text: own, link, isTail, sentence, isLater });
    isLater = next === 'then' || (isLater && current.length === 0);
    // "A pro, well, a club pro" corrects itself.
    if (link === 'comma' && /^(?:well|or rather)\b/.test(current.join(' ')))
      for (const clause of clauses.slice(-2)) clause.doubt = DOUBTS.corrected;
    if (current.length > 0 || next !== 'gap')
      [link, isTail] = [current.length > 0 || link !== opening ? next : link, tail];
    for (const aside of asides)
      clauses.push(
        ...split(aside, sentence, names, 'bracket').map((clause) => ({ ...clause, link: 'bracket' as const })),
      );
    [current, asides] = [[], []];
  };
  words.forEach((word, index) => {
    const [rest, lower] = [words.slice(index + 1), word.toLowerCase()];
    const opensNext = (): boolean => opens(rest, names, isFirstPerson) || MARK_AHEAD.test(rest.slice(0, 12).join(' '));
    if (/^I(?:’\w+)?$/.test(word)) isFirstPerson = true;
    if (word.startsWith('\0')) asides.push(brackets[parseInt(word.slice(1))] ?? '');
    else if (word === ';') close('dash');
    else if (inMark.has(index)) current.push(word);
    else if (/^(?:but|though|although|except)$/.test(lower)) close('but');
    else if (lower === 'then' && !/^(?:since|back|until)$/i.test(current.at(-1) ?? '')) close('then');
    else if (/^(?:so|because|which)$/.test(lower) && current.length > 0 && rest[0] !== 'far') close('so');
    else if (lower === 'where' && SUBJECT.test(rest[0] ?? ''))
      close(PRIVACY.test(current.join(' ')) ? 'comma' : 'and', PRIVACY.test(current.join(' ')));
    else if (
      /^(?:and|plus)$/.test(lower) &&
      (current.length === 0 ||
        /^(?:then|so)$/.test(rest[0] ?? '') ||
        (opensNext() &&
          !pattern`^(?:(?:my|his|her) )?(?:${KIN}s?(?: \S+)?|he|she|born)$`.test(current.join(' ')) &&
          !names.includes(current.join(' ')) &&
          !/^(?:built|bought|founded|started|owned|designed|wrote|hired|managed)$/i.test(current.at(-1) ?? '')))
    )
      close('and');
    else {
      if (current.length > 0 && runsOn(current, [word, ...rest], names)) close('gap');
      current.push(word);
    }
    if (word.endsWith(',')) close('comma', !opens(rest[0] === 'and' ? rest.slice(1) : rest, names, isFirstPerson));
    if (
      word === 'and' &&
      current.length === 0 &&
      isTail === false &&
      words[index - 1]?.endsWith(',') &&
      !opensNext() &&
      rest[0] !== 'then'
    ) {
      [current, link, isTail] = [['and'], 'comma', true];
    }
  });
  close('gap');
  return clauses;
}

/** A remark in brackets may hold sentences of its own, and one that ends before more words is no part of them. */
function sentencesOf(line: string): string[] {
  return splitSentences(
    line.replace(
      /(?<=\b(?:asst|univ|natl|prev|approx|dir|sr))\.(?= [\p{Ll}\d])|(?<=\b(?:yrs?|mgr|dept|mgmt|exp))\.(?= (?:at|in|as|of|with|for|exp\w*)\b)/giu,
      '',
    ),
  )
    .reduce<string[]>((sentences, next) => {
      const last = sentences.at(-1) ?? '';
      const isCut = /\.[A-Z]\w{0,2}\.$/.test(last) && /^(?:in|from|at) /.test(next);
      return isCut || (/[([][^)\]]*$/.test(last) && /[)\]]/.test(next))
        ? [...sentences.slice(0, -1), `${last} ${next}`]
        : [...sentences, next];
    }, [])
    .flatMap((sentence) =>
      sentence.split(
        /(?<=^[([][^)\]]+[)\]]) (?=\p{Lu})|(?<=\.[†*]| U\.) (?!of|S\.)|(?<=\b[a-z]{2,} [A-Z]\.) (?=\p{Ll})/u,
      ),
    );
}

/** The notes, cut into clauses. `own` are the words that the person is called by, and `names` all that `mend` should know. */
export function readClauses(notes: string, own: string[], names: readonly string[]): Clause[] {
  let heading: string | undefined;
  const isShouted = !/\p{Ll}/u.test(notes) && wordCount(notes) > 4;
  return readLines(isShouted ? notes.toLowerCase() : notes).flatMap((line) => {
    let label = line.role === 'item' ? heading : (heading = undefined);
    return sentencesOf(line.text).flatMap((typed) => {
      const mended = spellOut(typed, names);
      const [found = '', word] = LABEL.exec(mended) ?? [];
      const text = mended.slice(found.length);
      if (word) label = word.toLowerCase();
      if (word && !text) heading = label;
      const sentence = { text, typed, label };
      if (wordCount(text) > 3 || soundsSpoken(text) || word) label = heading;
      return split(text, sentence, own, 'start');
    });
  });
}
