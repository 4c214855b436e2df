import { wordCount } from '@brandwright/english';
import { FURNITURE, INSTRUCTION } from '../../facts/asides';
import { pattern } from '../words/lists';
import { verbOf } from '../words/verbs';
import type { Clause } from './clauses';
import { HEDGE, JEST, PAGE_FURNITURE, PERSONAL_MATTER, POINTS_BACK, PRIVACY, RETRACTION } from './marks';
import { DOUBTS } from './said';
import { coverTopic, coverWithdrawn, FAMILY } from './topics';

const LONGEST_SENTENCE = 30;
const LOOKS_AHEAD = pattern`^(?:\w+ )?(?:off[- ]the[- ]record|between|just between|FYI|confidential|private|internal|not for|for your|just so)|following|\bnext\b|below|the rest`;
/** Remarks on the clause before, and has no matter of its own. */
const COMMENT = pattern`^(?:that’s|that|it’s|it|this|I’m (?:so )?(?:proud|glad|sorry)|lol|please(?: \w+){0,3}|keep (?:this|that|it)|better|probably|maybe|he|she|we|I|you)(?:$| (?:is|was|the|why|a|so|not|of|asked|said|says|would|wants)\b)`;
const OF_CLIENTS = pattern`\b(?:class|service|program|planning)(?:es|s)? for (?:\w+ )?\w+s\b|\bdisability (?:coverage|for )|\b(?:helping|advising|guiding|working with)\b|^(?:\w+ ){0,2}(?:helps?|works? (?:\w+ )?with|speciali[sz]es? in|focus(?:es)? on|advises?|guides?|volunteers? (?:at|with|for)|raises money for)\b`;
const ENDED = pattern`\b(?:stepped (?:down|off)|no longer|stopped|gave up|resigned|rolled off|quit|sold the|doesn’t|don’t(?=.*any ?more))\b(.+)`;
/** Says that a pasted text lacks this person, and bans nothing. */
const NOT_YET_WRITTEN =
  /^(?:s?he’s |is )?not (?:in|on) the (?:old |current )?(?:brochure|(?:web)?site) yet$|^not in the brochure$/i;
/** A remark on a pasted sentence that says it is out of date. */
const UPDATES =
  /\b(?:now|no longer|graduated|since|outdated|old|was|update\w*|wrong|actually|promoted|moved|left|ended)\b/i;
/** Speaks of writing the notes, and so to us. */
const OF_THE_BIO =
  /\b(?:(?:an?|the|this|my|his|her) (?:bio|blurb|write-?up)\b|(?:writ|typ|fill|dictat)\w+ (?:this|(?:my|his|her) own$|mine|hers)\b)/i;
const TITLE = /\b(?:president|VP|partner|director|principal|CEO)\b/i;
const OF_THE_SAME = /\b(?:s?he|him|her|we|they|wife|husband|separated|divorc\w+)\b/i;

function bar(clause: Clause | undefined, reason: Clause['barred']): void {
  if (clause && clause.barred !== 'private') clause.barred = reason;
}

function doubt(clause: Clause | undefined, why: string): void {
  if (clause) clause.doubt ??= why;
}

/** Bars the thought that ends before `index`, and asks about those beside it that the mark may also mean. */
function coverBack(clauses: Clause[], index: number): void {
  let at = index - 1;
  const goesOn = (clause: Clause): boolean =>
    !PERSONAL_MATTER.test(clause.text) &&
    clause.link !== 'start' &&
    ((COMMENT.test(clause.text) &&
      clause.text.split(' ').length < 9 &&
      !/^(?:he|she|I|we) (?:is|was)/i.test(clause.text)) ||
      /^(?:so|bracket|but)$/.test(clause.link));
  for (; clauses[at] && goesOn(clauses[at] as Clause); at--) bar(clauses[at], 'private');
  const meant = clauses[at];
  bar(meant, 'private');
  if (!meant || PERSONAL_MATTER.test(meant.text)) return;
  const isSweeping = /\b(?:any|all|none) of\b|\b(?:those|these|either)\b/.test(clauses[index]?.text ?? '');
  const leansBack = ({ link, isTail, text }: Clause): boolean =>
    /^(?:and|then|dash)$/.test(link) ||
    (link === 'comma' && (isSweeping || (isTail && !FAMILY.test(text)) || /^(?:s?he|it|that|they)\b/i.test(text))) ||
    (link === 'gap' && /[,;]/.test(meant.sentence.text));
  for (; at > 0 && leansBack(clauses[at] as Clause); at--) doubt(clauses[at - 1], DOUBTS.nearPrivate);
}

/** A mark that ends a punctuated sentence covers it all. Dictation is one long sentence, of which it means only the end. */
function coverSentence(clauses: Clause[], mark: Clause): void {
  const own = clauses.filter(({ sentence }) => sentence === mark.sentence);
  const isDictated =
    own.filter(({ link }) => link === 'gap').length > 1 || wordCount(mark.sentence.text) > LONGEST_SENTENCE;
  if (!isDictated && /^(?:comma|dash)$/.test(mark.link)) for (const clause of own) bar(clause, 'private');
}

function coverAhead(clauses: Clause[], index: number): void {
  const sentence = clauses[index + 1]?.sentence;
  const rest = clauses.slice(index + 1).filter((clause) => clause.sentence === sentence);
  rest.forEach((clause, offset) =>
    offset === 0 || clause.link !== 'gap' ? bar(clause, 'private') : doubt(clause, DOUBTS.nearPrivate),
  );
}

/** A ban or a personal matter that goes on about a relative may cover what was just told of them. */
function coverRelative(clauses: Clause[], index: number): void {
  const near = clauses
    .slice(Math.max(0, index - 2), index + 1)
    .filter(({ sentence }) => sentence === clauses[index]?.sentence);
  const at = near.findIndex(({ text }) => FAMILY.test(text));
  if (at >= 0 && near.slice(at + 1).some(({ text }) => OF_THE_SAME.test(text))) doubt(near[at], DOUBTS.nearPrivate);
}

function coverPrivate(clauses: Clause[], clause: Clause, index: number): void {
  const mark = PRIVACY.exec(clause.text);
  if (!mark) return;
  if (NOT_YET_WRITTEN.test(clause.text)) return bar(clause, 'instruction');
  const [before, named] = [
    clause.text.slice(0, mark.index).trim(),
    clause.text.slice(mark.index + mark[0].length).trim(),
  ];
  const next = clauses[index + 1];
  const hasOwnMatter = before.split(' ').length > 2 && !COMMENT.test(before);
  // "Please omit that I was sued" opens a sentence and names its own matter.
  const namesMatter =
    clause.link === 'start' &&
    /that$/.test(mark[0]) &&
    (/^(?:I|s?he)\b/.test(named) || (named === '' && next?.link === 'gap'));
  const pointsBack = !namesMatter && (/\b(?:that|this|it|those)\b/.test(mark[0]) || POINTS_BACK.test(named));
  const opensSentence = clause.link === 'start' && next?.sentence === clause.sentence;
  bar(clause, 'private');
  if (!pointsBack || /\b(?:his|her|their|the|my) \w+/.test(mark[0])) {
    coverTopic(
      clauses,
      `${mark[0].replace(/^.*?\b(?=his|her|their|the|my)|.*/, '')} ${named}`.replace(
        /\b(?:site|bio|website|record|internet)\b/,
        '',
      ),
    );
    if (next?.isTail || (namesMatter && named === '')) bar(next, 'private');
  }
  if (pointsBack && next?.sentence !== clause.sentence) coverSentence(clauses, clause);
  if (!pointsBack || hasOwnMatter) return;
  if (opensSentence && (LOOKS_AHEAD.test(clause.text) || /^(?:but|dash)$/.test(next.link)))
    return coverAhead(clauses, index);
  const isInBrackets = clause.link === 'bracket' && clauses[index - 1]?.link === 'bracket';
  for (let at = index - 1; isInBrackets && clauses[at]?.link === 'bracket'; at--) bar(clauses[at], 'private');
  if (isInBrackets) return;
  const isAhead =
    next && (next.link === 'but' || (LOOKS_AHEAD.test(clause.text) && next.link !== 'start') || index === 0);
  if (isAhead) bar(next, 'private');
  // "Don't put this in but …" speaks only of what follows.
  if (isAhead && /\bthis\b/.test(clause.text)) return;
  if (next && /\bthis\b|following/.test(clause.text) && clause.link === 'start') doubt(next, DOUBTS.nearPrivate);
  coverBack(clauses, index);
}

/** Marks the clauses that are not for readers, and those that the words around them put in doubt. */
export function screen(clauses: Clause[]): Clause[] {
  clauses.forEach((clause, index) => {
    const { text } = clause;
    const previous = clauses[index - 1];
    const isAlone = text.split(' ').length <= 4;
    coverPrivate(clauses, clause, index);
    if (!OF_CLIENTS.test(text) && !NOT_YET_WRITTEN.test(text)) coverWithdrawn(clauses.slice(0, index), text);
    if (FURNITURE.test(text) || PAGE_FURNITURE.test(text)) bar(clause, 'furniture');
    else if (JEST.test(text.replace(/\bBS\b/gi, 'BA'))) bar(clause, 'aside');
    else if (OF_THE_BIO.test(text) || INSTRUCTION.test(text.replace(/\bcopy (?=desk|editor)/, 'news ')))
      bar(clause, 'instruction');
    if (PERSONAL_MATTER.test(text) && !(OF_CLIENTS.test(text) && !/\b(?:own|my|his|her|herself|himself)\b/.test(text)))
      clause.doubt = DOUBTS.sensitive;
    if (clause.barred === 'private' || clause.doubt === DOUBTS.sensitive) coverRelative(clauses, index);
    // A word or two that speech ran on to are the end of the thought before.
    if (clause.doubt === DOUBTS.sensitive && clause.link === 'gap' && text.split(' ').length < 3)
      doubt(previous, DOUBTS.sensitive);
    if (HEDGE.test(text))
      doubt(
        isAlone && text.replace(HEDGE, '').length < 12 && !text.replace(HEDGE, '').match(/\p{Lu}/u) ? previous : clause,
        DOUBTS.hedged,
      );
    if (RETRACTION.test(text)) {
      doubt(clause, DOUBTS.corrected);
      // What is told as past stays true when it has ended.
      const isSequel =
        /^(?:sold|quit|stopped|stepped)/.test(text) && verbOf(previous?.text.split(' ')[0] ?? '')?.tense === 'past';
      const isUnfinishedStudy =
        /finish|graduate|no degree/.test(text) &&
        /^(?:\S+ )?(?:attended|studied) (?!.*\bfor an? (?!year))/.test(previous?.text ?? '');
      if (text.search(RETRACTION) < 12 && !isSequel && !isUnfinishedStudy) doubt(previous, DOUBTS.corrected);
    }
    const isEditorial = clause.link === 'bracket' && !clause.barred && clause.sentence.typed.includes('[');
    if (isEditorial && UPDATES.test(text)) {
      const meant = clauses.slice(0, index).findLast(({ link }) => link !== 'bracket')?.sentence;
      // A remark on the title speaks of whichever words give a title.
      const isOfTitle = TITLE.test(clause.sentence.text.replace(/^[^[]*/, '') || text) || TITLE.test(text);
      for (const each of clauses)
        if (each.link !== 'bracket' && (isOfTitle ? TITLE.test(each.text) : each.sentence === meant))
          doubt(each, DOUBTS.corrected);
    }
    const [, ended] = ENDED.exec(text) ?? [];
    const present = (): Clause[] =>
      clauses.filter(
        (other) =>
          other !== clause &&
          !/\b(?:graduate|degree|School|University|College)\b/.test(other.text) &&
          !other.text.split(' ').some((word) => verbOf(word)?.tense === 'past' || word === 'former'),
      );
    if (ended && clause.link === 'but' && /\b(?:that|it)\b/.test(ended) && !/ years\b/.test(previous?.text ?? ''))
      doubt(previous, DOUBTS.corrected);
    if (ended) coverTopic(present(), ended, DOUBTS.corrected);
    if (/^(?:expired|lapsed|inactive)$/.test(text) && !/ years\b|\bwas /.test(previous?.text ?? ''))
      doubt(previous, DOUBTS.corrected);
    if (text === 'lol' && previous?.link !== 'bracket' && !/ years\b|\d{4}/.test(previous?.text ?? ''))
      doubt(previous, DOUBTS.wording);
  });
  return clauses;
}
