import { list, soundsSpoken, typeset, unknownWords, wordCount } from '@brandwright/english';
import { KIN } from '../words/life';
import { DURATION, pattern } from '../words/lists';
import { verbOf } from '../words/verbs';
import { isLoanword } from './as-written';
import type { Clause } from './clauses';
import type { Speaker } from './speaker';
import { isKnown } from './word-classes';

const OPENER = String.raw`(?:(?:An?|The) [^;“]{0,110}?, |(?:Before|After|Each|Every|Prior|In|Since|Outside|Away|When|While|As|At|With|For|On|From|Originally|Born|Raised|Today|Now|Previously|Earlier|During|Over|Having|Following|Known|Together|There|Most|Fluent|Married)\b[^;]{0,110}?,? )`;
const OPENS = new RegExp(
  String.raw`^${OPENER}??(?=(?:[Hh]e|[Ss]he|[Tt]hey|[Hh]is|[Hh]er|[Tt]heir|you(?:’ll| will| can) (?:\w+ )?find|\0)\b|\0)`,
);
const NOT_FOR_PRINT = pattern`\b(?:I|me|my|mine|we|not|never|no longer|nothing|nobody|something|(?<=s?he )will be|stuff|guys?|kinda|really|pretty|super|like,|gonna|yeah|OK|a lot|tons?|basically|so(?! (?:that|many|far))|no|bad|keeps everything|photo|(?:last|first|real|middle) name|pronounced|spelled|old (?:page|bio|site)|inside out|cold(?=\.)|must|should|if|the reason|every(?:body|one))\b|n’t\b|[!?()[\]/+=*†]| - |\.\.`;
const RUNS_ON = pattern`(?<!\b(?:and|but|where|when|before|after|that|which|while|as|because|since|until|whom?|if|what|how|today|now|\d{4}|work|office|time|there)|[,;:]) s?he\b(?<!^.{0,12})|, (?:s?he|they) .*, (?:s?he|they) `;
const POINTS_BACK =
  /^(?:There|That|It|This|They|Their|Together|(?:Before|After|Prior to) (?:that|this)|\S+ (?:then|later|has since))\b/;

/**
 * A sentence that its writer finished, in the third person and about this person, as it will be printed. `followsOn`
 * says that the sentence before it is printed too.
 */
export function finishedSentence(clauses: Clause[], speaker: Speaker, followsOn: boolean): string | undefined {
  const { text = '', typed = '', label } = clauses[0]?.sentence ?? {};
  const isWritten =
    /^\p{Lu}/u.test(typed) &&
    /\.["”]?$/.test(typed) &&
    !soundsSpoken(text.replace(/\bU[HM]\b/, 'State')) &&
    wordCount(text) >= 3 &&
    wordCount(text) <= 55;
  if (!isWritten || label || speaker.isFirstPerson || clauses.some(({ barred, doubt }) => barred ?? doubt))
    return undefined;
  const marked = text.replace(speaker.nameAnywhere, '\0');
  const opening = OPENS.exec(marked)?.[0];
  if (opening === undefined || (POINTS_BACK.test(text) && !followsOn && speaker.pronouns !== 'they')) return undefined;
  const main = marked.slice(opening.length);
  // A name with a bare participle or a list after it is a note, whatever its capitals.
  const [, next = ''] =
    /^(?:\0|\w+)(?:, [^,]+,)? (?:\w+ly |also |now |still |first |then |later |often )?(\S+)/.exec(main) ?? [];
  const hasVerb =
    /^(?:his|her|their|you|\0’s|s?he’s)/i.test(main) ||
    /^(?:and|is|was|has|had|can|will|are|have|put|set|[a-z-]+(?:s|ed))$/.test(next) ||
    (verbOf(next)?.tense === 'past' && /^\p{Ll}/u.test(next));
  const isSpliced = clauses.some(
    ({ link, isTail, text: words }, index) =>
      index > 0 &&
      link === 'gap' &&
      !isTail &&
      /^(?:s?he|they|it’s|that’s)\b/i.test(words) &&
      index > (opening ? 1 : 0),
  );
  const isCommaSpliced = /(?<!^\S+), (?:s?he|they|ask|call) /.test(main.replace(/^[^,]*, (?:an? )[^,]*,/, ''));
  const isListed =
    /, (?![^,]*\b(?:and|or)\b)(?:\w+s|married|\d+|two|three) [^,]*\.$/.test(main) && !/, (?:[A-Z]|an? )/.test(main);
  const plain = text
    .replace(/^When (?:\S+ ){0,2}?(?:not|\w+n’t) /, '')
    .replace(/\d\(\w\)|\([\p{Lu}®]+\)|Level I\b|Division I\b/gu, 'x');
  const isHurried =
    /\bs?he’s got\b|\b(?:is with us|speaks also)\b|, before that /i.test(text) ||
    /\b(?:yrs?|w\/|mgmt|b4|hs|ex|grad|acctg)\b|\d\+| [&+] \p{Ll}/u.test(typed) ||
    (/\b(?:’s|is) (?:my|our) /.test(main) && pattern`\bour ${KIN}`.test(main));
  if (
    !hasVerb ||
    isSpliced ||
    isCommaSpliced ||
    isListed ||
    isHurried ||
    /\b(?:FUN|AND|NOT|ALL|SO|VERY|LOVES?|YOUR)\b/.test(typed) ||
    NOT_FOR_PRINT.test(plain) ||
    /, which (?:makes|explains|means)\b/.test(plain) ||
    RUNS_ON.test(main) ||
    !unknownWords(text.replace(/ cum laude/, '')).every((word) => isKnown(word) || isLoanword(word))
  )
    return undefined;
  return typeset(text)
    .replace(/Series \d+(?: and Series \d+)+/, (exams) => `Series ${list(exams.match(/\d+/g) ?? [])}`)
    .replace(/\b(joined|joining|came to|comes to|with|for) us\b/g, '$1 the firm')
    .replace(/\bour (firm|team|office|practice)\b/g, 'the $1')
    .replace(
      /\b(been|worked) here (?:for )?(?=\S)/,
      (_, verb: string, at: number, all: string) =>
        `${verb} ${verb === 'been' ? 'with' : 'at'} the firm ${/here since/.test(all.slice(at)) ? '' : 'for '}`,
    )
    .replace(pattern`\bdid(?= ${DURATION} (?:at|in|with|as) )`, 'spent')
    .replace(/\bour first day\b/, 'its first day')
    .replace(/\bour\b/g, 'the firm’s');
}
