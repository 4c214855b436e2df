import { wordCount } from '@brandwright/english';
import { KIN, OFFSPRING } from '../words/life';
import { DURATION, NUMBER, pattern } from '../words/lists';
import { isFiniteVerb, isPastOrPresent, isRemark, verbOf } from '../words/verbs';
import { WORKPLACES } from '../words/work';
import { SUBJECT } from './boundaries';
import { isPunctuated } from './clauses';
import type { Finding } from './notes';
import { namesJob } from './phrase';
import { DOUBTS, type Said } from './said';
import { isUndone } from './second-thoughts';
import { hidesTown, holdsShorthand, isWellFormed, runsPastState, slotsOf } from './slots';

const MOST_GUESSED_WORDS = 16;
const PROSE_WORDS = 20;
const OBJECT_PRONOUN = /\b(?:him|them|it|us)\b(?!-)|\bher(?=[.,]|$)/;
const REFERENT = pattern`\b(?:${KIN}s?|clients?|families|people)\b`;
/** Ends on a verb that has lost its object, or on a noun that means nothing without the notes. */
const HANGS =
  /\b(?:before|after|while) (?!retiring|graduating|banking|teaching|nursing|advising|planning)\w+ing$|\b(?:at|in|from) (?:the (?:office|company|place)|an? (?:office|place))$|\b(?:their|the other) side\b|\bat an? (?:\w+ )?loss$|\bat an? branch$|\ban? place$|\bby \d\d$|^has spent the first|\b(?:until|when) (?:an?|the) \w+$|\bfor \S+ (?:years|terms) and (?:an?|the) |^writes (?:[A-Z]\w+ ?)+(?:[a-z]+s)?$/;
/** Ends on a helping verb or an owner, has lost a verb's object, or ran into the next fact. */
const BROKEN =
  /\band (?:may|can|will|does)\.?$|’s and (?=\p{Ll}+s )|\bdescribes as\b|\bat (?:[a-z]+|\d\d) (?:MBA|B[AS])\b|^spent \S+ years at the (?:front )?desk$|^has worked as an? (?:wrestler|swimmer|runner|rower|golfer|gymnast)$/u;
/** A length of time that belongs to the fact beside it: it ends no phrase here, or it dates a past job in a present one. */
const STRAY_TIME = pattern`\bfor ${DURATION} (?!during)\w+ing\b|^(?!was|has)\w+s .*\bfor ${DURATION} at |^joined \d`;
/** Dictation runs two names together: "at Denver Center Navy before that". */
const TWO_NAMES = /\b(?!Salvation|States|Old|Royal|The)\p{Lu}\p{Ll}+ (?:Army|Navy|Air Force|Marines|Coast Guard)$/u;
/** "Retired concierge" and "trained mediator" describe the person, and tell of no deed. */
const PARTICIPLE_AS_VERB =
  /^raised \p{Lu}\S+$|^(?:retired|trained|certified|licensed|qualified|registered) (?!an? |the |in |as |from |at |after |for |with |to |on |under )(?:\p{Ll}+ )?\p{Ll}*[^s\P{Ll}]$/u;
const ENDS_IN_DURATION = pattern`${DURATION}$`;
const HOLDS_NUMBER = pattern`\b(?:${NUMBER}|\d{4})\b`;
/** A number with no noun of its own, as in "two kids, three now". */
const SECOND_THOUGHT = pattern`^(?:(?:well|or|no|maybe|actually|really) )*(?:${NUMBER}|\d{4})(?: years)?(?: (?:now|really|actually|maybe|I think))*\.?$`;

const DISPUTES = pattern`\b(?:was it|is it|says|said|make it|more like|closer to) ${NUMBER}(?: years)?$`;
const LISTS_AGES = pattern`${OFFSPRING},? \(?\d\d?(?:,| and) \d`;

/** At the office "books" are the firm's, "tea" is for visitors, and one "runs" the reports. */
const ALSO_A_DUTY =
  /^enjoys (?:books|tea|coffee|travel|traveling|records|writing|cards|running|reading|films?|drawing|shooting|walking)$/;
const KIN_AS_JOB = pattern`\b(?:as|was|been) an? (?:\w+ and )?(?:(?:older|younger|big|little|twin) )?${KIN}\b(?!’|-| of| to)`;
const COURSE = /\b(?:training|courses?|coursework|class(?:es)?|certificat\w+|boot ?camp|fellowship|residency)\b/;
/** A job with its length where only the job fits, a length with no job, and words that lost their noun. */
const HALF_TOLD = pattern`^(?:came|joined) (?:.* )?from .* for ${DURATION}$|^joined .*\bafter ${DURATION}$|^volunteers (?!\w+ly$|weekends$|\w+days$|\w+ing$)\w+$|\ban? (?:regional|major|national|local)$`;

const textOf = (finding: Finding | undefined): string => finding?.clauses.map(({ text }) => text).join(' ') ?? '';

/** A printed sentence may point only at what it names itself, since its neighbours may be left out. */
function dangles(sentence: string): boolean {
  const found = OBJECT_PRONOUN.exec(sentence);
  if (
    !found ||
    /\b(?:find|finds|brought|brings|led|took|takes|taught|gave|gives|keeps|drew) $/.test(sentence.slice(0, found.index))
  )
    return false;
  const before = sentence.slice(0, found.index);
  if (found[0] === 'us') return !/\b(?:to|with|joined|joining) $/.test(before);
  return found[0] === 'it' ? !/\b(?:an?|the|what) /i.test(before) : !REFERENT.test(before);
}

/** Facts are told in an order of our own, so that a typed "its" or "their" needs its noun in the same fact. */
function losesOwner(value: string, finding: Finding | undefined): boolean {
  const typed = textOf(finding);
  const [, before, owner = ''] = /^\S+ (.*?)\b(its|their) /.exec(value) ?? [];
  if (before === undefined || !typed.includes(owner) || /^they\b|\band (?:his|her) /i.test(typed)) return false;
  // A bio has named the firm in its first sentence.
  if (/\bthe firm and \w+ its /i.test(finding?.clauses[0]?.sentence.text ?? '')) return false;
  return !/\b(?:an?|the|\p{Lu}\S+|\S{2,}s|people|children|women|men|staff) /u.test(before);
}

/** Whether the cut after a fact left a stump that is more likely the end of its phrase than a thought of its own. */
function isCutShort(finding: Finding, next: Finding | undefined): boolean {
  const [first] = next?.clauses ?? [];
  if (!first || first === finding.clauses[0] || !/^(?:gap|and)$/.test(first.link) || first.barred) return false;
  if (ENDS_IN_DURATION.test(finding.said?.value ?? '') || /\d{4}$/.test(textOf(finding))) return false;
  // In "12 years shop and band teacher" the shop is a subject, and no employer.
  const isGuessedPlace =
    /\bat an? \w+(?: and \w+)?$/.test(finding.said?.value ?? '') && !/\bat\b/.test(textOf(finding));
  if (isGuessedPlace && namesJob(first.text)) return true;
  const isUnread = !next?.said || next.said.doubt === DOUBTS.wording;
  return (
    isUnread &&
    wordCount(first.text) === 1 &&
    !isFiniteVerb(first.text) &&
    !isRemark(first.text) &&
    !/^(?:joined|languages|credential|studying)$/.test(finding.said?.kind ?? '')
  );
}

/** Whether the words on both sides of a guessed boundary could as well be one phrase. */
function straddles(before: Finding | undefined, { said, clauses }: Finding): boolean {
  const [head] = clauses;
  if (!said || !head || !before) return false;
  const isSameClause = before.clauses[0] === head;
  if (!isSameClause && head.link !== 'gap') return false;
  // A job that speech ran on to may be the end of a longer name for it.
  if (said.value.startsWith('has worked as')) return true;
  // In "nineteen seasons commercial fishing" the years are those of the fishing.
  const hasOwnVerb =
    /\b(?:enjoy|love|like|into)/.test(head.text) || isPastOrPresent(verbOf(head.text.split(' ')[0] ?? ''));
  if (!isSameClause && !before.said && ENDS_IN_DURATION.test(textOf(before)))
    return said.value.startsWith('enjoys') && !hasOwnVerb;
  // In "a financial aid office" the office is no second employer.
  const [, noun = ''] = /^worked at (?:the|an?) (\w+)$/.exec(said.value) ?? [];
  return isSameClause && WORKPLACES.has(noun) && !new RegExp(`\\b(?:at|an?|the) ${noun}`).test(head.text);
}

/** What is wrong with a fact's own words, whatever stands beside them. */
function flawOf({ kind, value, isAsWritten }: Said, isGuessed: boolean): string | undefined {
  const slots = slotsOf(value);
  if (slots.some((slot) => holdsShorthand(slot, kind)) || HANGS.test(value) || dangles(value)) return DOUBTS.obscure;
  const isSound =
    ((isAsWritten && !isGuessed) || slots.every((slot) => isWellFormed(slot, kind, isGuessed))) &&
    !(isGuessed && wordCount(value) > MOST_GUESSED_WORDS) &&
    !STRAY_TIME.test(value) &&
    !PARTICIPLE_AS_VERB.test(value) &&
    !TWO_NAMES.test(value) &&
    !runsPastState(value) &&
    !hidesTown(slots, kind);
  return isSound ? undefined : DOUBTS.wording;
}

/** Whether a fact would be asked about for its wording, so that a shorter reading may serve better. */
export function isFlawed(said: Said): boolean {
  return said.doubt ? said.doubt === DOUBTS.wording || said.doubt === DOUBTS.obscure : Boolean(flawOf(said, false));
}

/** A lapsed license needs the career that it served, and a promotion misleads unless it was the last one. */
function lacksAnchor({ value }: Said, before: Finding | undefined, title: string): boolean {
  const [, post] =
    /^\S+(?: \S+)? (?:was named|was promoted to|was made) (?:an? |the )?([\w ]+?) in \d{4}\.?$/.exec(
      `x ${value}`.replace(/^x (?=\p{Lu})/u, ''),
    ) ?? [];
  if (post) return !title.includes(post.toLowerCase());
  return /^\S+ (?:\w+ )?(?:license|membership) is\b/.test(value) && (!before?.said || before.said.doubt !== undefined);
}

/** Whether a frame gave words a part that they may not have: a duty as a pastime, kin as a job, a course as a duty. */
function isMiscast({ kind, value }: Said, finding: Finding, sentence: Finding[]): boolean {
  const typed = textOf(finding);
  if (KIN_AS_JOB.test(value) && /^(?:earlier_work|experience|detail)$/.test(kind)) return true;
  if (value.startsWith('handles')) return COURSE.test(value) && !/\b(?:handl|do|look|cover)/i.test(typed);
  if (!ALSO_A_DUTY.test(value) || /enjoy|love|like|into|hobb|fun|time/i.test(finding.clauses[0]?.sentence.typed ?? ''))
    return false;
  const at = sentence.indexOf(finding);
  const next = sentence[at + 1];
  // What a verb runs on to may be its object, or another verb that shares one with it.
  const runsOn =
    next !== undefined &&
    !/ing$/.test(typed) &&
    !/^(?:interest|family|community|home)$/.test(next.said?.kind ?? '') &&
    (next.clauses[0]?.link !== 'comma' || /^\w+s$/.test(textOf(next)));
  return runsOn || [sentence[at - 1], next].some((each) => each?.said?.kind === 'role');
}

function doubtOf(said: Said, at: number, findings: Finding[], title: string): string | undefined {
  if (BROKEN.test(said.value) || HALF_TOLD.test(said.value) || lacksAnchor(said, findings[at - 1], title))
    return DOUBTS.obscure;
  if (said.kind !== 'sentence' && losesOwner(said.value, findings[at])) return DOUBTS.obscure;
  if (isUndone(said, at, findings)) return DOUBTS.corrected;
  if (said.kind === 'sentence') return dangles(said.value) ? DOUBTS.obscure : undefined;
  const [before, finding, next] = [findings[at - 1], findings[at] as Finding, findings[at + 1]];
  if (
    HOLDS_NUMBER.test(said.value) &&
    next &&
    !next.said &&
    SECOND_THOUGHT.test(next.clauses[0]?.text ?? '') &&
    !LISTS_AGES.test(next.clauses[0]?.sentence.text ?? '')
  )
    return DOUBTS.corrected;
  const beside = findings.filter(({ clauses }) => clauses[0]?.sentence === finding.clauses[0]?.sentence);
  const isDictated =
    beside.some(({ clauses }) => clauses[0]?.link === 'gap') && !finding.clauses[0]?.sentence.text.includes(',');
  // In "thirteen years, or was it, no, fifteen" the count is argued over.
  const isDisputed = beside
    .slice(beside.indexOf(finding) + 1, beside.indexOf(finding) + 5)
    .some(({ clauses }) => DISPUTES.test(clauses[0]?.text ?? ''));
  if (isDisputed && / years\b/.test(said.value)) return DOUBTS.corrected;
  // What a written sentence tells after a personal matter is likely a part of that matter.
  const isAfterPersonal = beside
    .slice(0, beside.indexOf(finding))
    .some(({ clauses }) => clauses[0]?.doubt === DOUBTS.sensitive);
  if (isAfterPersonal && !isDictated && /^(?:role|detail|community)$/.test(said.kind)) return DOUBTS.nearPrivate;
  const isGuessed =
    finding.clauses.at(-1)?.isOpen === true ||
    (finding.clauses[0]?.link === 'gap' && !SUBJECT.test(finding.clauses[0].text.split(' ')[0] ?? '')) ||
    [before, next].some((each) => each?.clauses[0] === finding.clauses[0]);
  if (isMiscast(said, finding, beside)) return DOUBTS.wording;
  // In written prose a subject with no mark before it opens a relative clause: "under a name we cannot print".
  const isRestricted =
    / an? \w+$/.test(said.value) &&
    next?.clauses[0]?.link === 'gap' &&
    isPunctuated(next.clauses[0].sentence) &&
    wordCount(next.clauses[0].sentence.typed) < PROSE_WORDS;
  const isMiscut =
    isRestricted ||
    isCutShort(finding, next) ||
    (/^spent \S+ years at an? \w+ and \w+$/.test(said.value) && !/\bat\b/.test(textOf(finding))) ||
    straddles(before, finding) ||
    (next?.clauses[0] === finding.clauses[0] && straddles(finding, next as Finding));
  return flawOf(said, isGuessed) ?? (isMiscut ? DOUBTS.wording : undefined);
}

/**
 * The last check on what the frames read from notes. A fact is used unasked only if each of its slots is whole and plain
 * to a stranger. Less is allowed where we guessed a clause's ends than where the writer punctuated them.
 */
export function gated(findings: Finding[], title: string): Finding[] {
  return findings.map((finding, at) => {
    const { said } = finding;
    const doubt = said && !said.doubt && doubtOf(said, at, findings, title);
    return doubt ? { ...finding, said: { ...said, doubt } } : finding;
  });
}
