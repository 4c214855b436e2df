import { readLines, soundsSpoken, splitSentences, withoutFiller, wordCount } from '@brandwright/english';
import type { REASONS } from '../../facts/reading';
import { DEGREE, SUBJECT as STUDY } from '../words/learning';
import { KIN } from '../words/life';
import { DURATION, NUMBER, pattern, valueOf, YEAR } from '../words/lists';
import { MARK_AHEAD, markedWords, opens, runsOn, SUBJECT } from './boundaries';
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
  /** Speech ran on from it, so that its end is our guess. */
  isOpen?: boolean;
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

/** Whether a sentence was typed with its capital and its full stop, as hurried and dictated ones seldom are. */
export function isPunctuated({ typed }: Sentence): boolean {
  return /^\p{Lu}.*\.$/u.test(typed);
}

const LABEL = pattern`^(hobbies|hobby|interests|likes|loves|enjoys|fun|for fun|fun facts?|outside(?: of)? (?:work|the office)|personal|education|school|college|degrees?|languages?|
  family|kids|children|pets|spouse|wife|husband|previously|previous(?: \w+)?|prior(?: \w+)?|before|background|experience|career|work history|licenses?|certifications?|credentials|
  community|volunteer(?:ing|s)?|hometown|from|role|duties|responsibilities|specialt(?:y|ies)|(?:areas of )?(?:focus|expertise)|joined|pronouns|bio|notes?)(?: ?: ?| [-–=] |$)`;
const BRACKET = /(?<!\d)[([]([^()[\]]*(?:\(\w\)[^()[\]]*)*)(?:[)\]]|$)|(?<=\d) [([]([^()[\]]*)[)\]]/g;
const INLINE = pattern`^(?:${YEAR}(?:-\w+)?|${DURATION}(?<=years?))$`;
const RECOUNT = new RegExp(
  String.raw`\b(${NUMBER})\b((?:(?!\b${NUMBER}\b)[^.[(]){1,40}\.?)\s*[[(](?:(${NUMBER}) now|now (${NUMBER}))!?[\])]`,
  'gi',
);
/** What may follow a degree’s last full stop in the same sentence. */
const GOES_ON = pattern`^(?:(?:in|from|at) (?!(?:his|her|my|\d{4},?) )|${STUDY}(?:,|\.?$))`;
/** The ends of a line that no paragraph wraps into: a labeled one, or a heading in capitals or with bars. */
const OWN_LINE =
  /\n(?=(?:Interests|Hobbies|Education|Languages|Family|Community): )|\n(?<=^(?:[A-Z ]{8,}|.* \| .*)\n)/m;
const MOST_RISE = 5;
const ENDS_IN_DEGREE = pattern`\b(?:${DEGREE}|major) $`;

function split(text: string, sentence: Sentence, names: string[], opening: Clause['link']): Clause[] {
  const brackets: string[] = [];
  const words = text
    .replace(/\bU([HM])\b/g, 'U_$1')
    .replace(BRACKET, (_, first: string | undefined, second: string | undefined, at: number) => {
      const inside = (first ?? second ?? '').trim();
      if (ENDS_IN_DEGREE.test(text.slice(0, at)) && /^\p{Lu}[\p{L} &]+$/u.test(inside) && !/ \p{Ll}/u.test(inside))
        return ` at ${inside}`;
      if (at > 0 && at < text.length / 2 && /^(?:she|he|they)\/\w+$/i.test(inside)) return '';
      return INLINE.test(inside) ? ` ${inside}` : ` \0${brackets.push(inside) - 1}`;
    })
    .replace(
      /(?=,? (?:u+[mh]|erm))(?<!\b(?:an?|the|my|his|her|at|in|for|of|to|was|is|I|and|been here|with us|with me)),? \b(?:u+m+|u+h+|erm)\b,?(?! (?:at|in|for|of|to|with)\b)/gi,
      ' ;',
    )
    .replace(/ ?(?:[;|†]|\.{2,}|…|—| [-–/]+ |--|: |->|→) ?/g, ' ; ')
    .replace(/,? ?\b(?:lol|haha+)\b/gi, ' ; lol ; ')
    .split(' ; ')
    .map((part) => (part === 'lol' ? part : withoutFiller(`x ${part}`).slice(1)))
    .join(' ; ')
    .replace(/(?<!\.[A-Z]|\b(?:Co|Inc|Jr|Sr|Corp|[ap]\.m))[.!]+(?=(?: \0\d+)* *;? *$)/, '')
    .split(' ')
    .filter(Boolean);
  const inMark = markedWords(words);
  const clauses: Clause[] = [];
  let [current, asides, link, isTail, isFirstPerson] = [[] as string[], [] as string[], opening, false, false];
  let [isLater, isCertain] = [false, false];
  const close = (next: Clause['link'], tail = false): void => {
    const own =
      withoutFiller(current.join(' ').replace(/^(?:well\b|[, ])+|[,; ]+$/gi, '')).replace(/\bU_/g, 'U') ||
      (current[0] === 'lol' ? 'lol' : '');
    if (/[\p{L}\d]/u.test(own))
      clauses.push({ text: own, link, isTail, sentence, isLater, isOpen: next === 'gap' && !isCertain });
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
          !pattern`^(?:(?:my|his|her) )?(?:${KIN}s?(?: \S+)?|he|she|me|myself|born)$`.test(current.join(' ')) &&
          !names.includes(current.join(' ')) &&
          !/^(?:reads|speaks) (?:writes|reads)$/i.test(`${current.join(' ')} ${rest[0]}`) &&
          !/^(?:built|bought|founded|started|owned|designed|wrote|hired|managed)$/i.test(current.at(-1) ?? '')))
    )
      close('and');
    else {
      if (current.length > 0 && runsOn(current, [word, ...rest], names)) {
        isCertain = /^(?:I|s?he|we)(?:’|$)/i.test(word);
        close('gap');
        isCertain = false;
      }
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
  isCertain = true;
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
      const isCut = /\.[A-Z]\w{0,2}\.$/.test(last) && GOES_ON.test(next);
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

/** Marks that were dictated and written down as words. */
function punctuated(notes: string): string {
  if (/[.,]/.test(notes) && !/ comma .* period\b/.test(notes)) return notes;
  return notes
    .replace(/ comma\b/g, ',')
    .replace(/(?<!\b(?:an?|the|that|grace|waiting|enrollment|time)) (?:period|full stop|new paragraph)\b/g, ';');
}

/** "Eleven times. [twelve now]" means twelve, if the count that it replaces is the last one and a little lower. */
function recounted(notes: string): string {
  return notes.replace(RECOUNT, (found, old: string, between: string, first?: string, second?: string) => {
    const meant = first ?? second ?? '';
    const rise = valueOf(meant) - valueOf(old);
    return rise > 0 && rise <= MOST_RISE ? meant + between : found;
  });
}

/** The notes, cut into clauses. `own` are the words that the person is called by, and `names` all that `mend` should know. */
export function readClauses(notes: string, own: string[], names: readonly string[]): Clause[] {
  let heading: string | undefined;
  const isShouted = !/\p{Ll}/u.test(notes) && wordCount(notes) > 4;
  // A remark added to a pasted paragraph would hide the width at which its lines were wrapped.
  const parts = recounted(punctuated(isShouted ? notes.toLowerCase() : notes)).split(
    /(?<=\n.{0,80}\.) (?=[[(][^\n]*[\])]\s*$)/,
  );
  return parts
    .flatMap((part) => part.split(OWN_LINE))
    .flatMap((part) => readLines(part))
    .flatMap((line) => {
      let label = line.role === 'item' ? heading : (heading = undefined);
      return sentencesOf(line.text).flatMap((typed) => {
        const mended = spellOut(typed, names);
        const [found = '', word] = LABEL.exec(mended) ?? [];
        const text = mended.slice(found.length);
        if (word) label = word.toLowerCase().replace(/^(?:areas of )?(?:focus|expertise)/, 'focus');
        if (word && !text) heading = label;
        const sentence = { text, typed, label };
        if (wordCount(text) > 3 || soundsSpoken(text) || word) label = heading;
        return split(text, sentence, own, 'start');
      });
    });
}
