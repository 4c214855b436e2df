import { credentialsIn } from '../words/learning';
import { NUMBER, pattern, valueOf } from '../words/lists';
import type { Finding } from './notes';
import { DOUBTS, type Said } from './said';
import { namedRelatives, speaksOf } from './topics';

const COUNT = pattern`\b${NUMBER}\b`;
const RECOUNTS = pattern`^(?:(?:well|no|sorry|oops|wait|actually|really|correction|make (?:that|it)|it (?:was|is)|it’s|that should be|more like|closer to),? )+(${NUMBER})(?: years)?(?: now| really| actually)?$`;
/** The count takes in something other than what it was given for. */
const SPLITS = pattern`^(?:(?:only |that’s )?(?:if (?:you|we|I) (?:count|include|add)|counting|including)|(?:that |which )?(?:counts|includes)|split between)\b|
  ^(?:${NUMBER}|half|some|most)(?: years)? of (?:them|those|it|that|which) (?:were|was|as)\b`;
const PART = pattern`^${NUMBER} (?:as )?(?:an? )?[a-z]+[^s]$`;
const CLAIMS_LICENSE =
  /\b(?:is|holds|has) (?:an? |the |his |her )?(?:\S+ ){0,3}?(?:licen[sc]|certifi|registered|accredited|ordained|chartered)/;
const DENIES_LICENSE = pattern`\b(?:(?:never|not|\w+n’t) (?:\w+ )?(?:sat|sit|took|take|passed|pass|renew\w*|licensed|certified|current|active)|expired|lapsed|inactive|r[au]n out)\b`;
/** What follows these is someone's belief. */
const SUPPOSES = /\b(?:assum|suppos|believ|think|thought|imagin|guess)\w*(?: that)?$/i;

const isUnprinted = ({ said }: Finding): boolean => !said || said.doubt !== undefined;
const wordsOf = (findings: Finding[]): string[] => findings.flatMap(({ clauses }) => clauses.map(({ text }) => text));

/** Whether words that will not be printed may undo a fact, which would then stand without them. */
export function isUndone({ kind, value }: Said, at: number, findings: Finding[]): boolean {
  const { clauses } = findings[at] as Finding;
  const later = findings.slice(at + 1).filter(({ clauses: [first] }) => first !== clauses[0]);
  const near = wordsOf(later.slice(0, 3).filter(isUnprinted));
  const [next = ''] = wordsOf(later.slice(0, 1).filter(isUnprinted));
  if (clauses[0]?.link === 'gap' && SUPPOSES.test(findings[at - 1]?.clauses.at(-1)?.text ?? '')) return true;

  const [count] = COUNT.exec(value) ?? [];
  const [, recount] = RECOUNTS.exec(next) ?? [];
  if (count && recount && valueOf(count) !== valueOf(recount)) return true;
  const isSplit = SPLITS.test(next) || (later[0]?.clauses[0]?.link === 'bracket' && PART.test(next));
  if (count && isSplit && / years\b/.test(value)) return true;

  const isOfThis = (words: string): boolean =>
    credentialsIn(words).every((name) => credentialsIn(value).includes(name));
  const isRemarkedOn = kind === 'credential' && later[0]?.clauses[0]?.link !== 'start';
  const remarks = kind !== 'studying' && CLAIMS_LICENSE.test(value) ? near : isRemarkedOn ? [next] : [];
  if (remarks.some((words) => DENIES_LICENSE.test(words) && isOfThis(words))) return true;

  // We cannot know every way to say that someone is gone, so any later word on them that we do not follow is asked.
  const unread = wordsOf(later.filter(({ said }) => !said || said.doubt === DOUBTS.wording)).join(' ');
  const told = findings
    .slice(0, findings.length - later.length)
    .flatMap((each) => [each.said?.value ?? '', each.clauses[0]?.sentence.text ?? '']);
  return namedRelatives(told).some(
    ({ kin, name }) => new RegExp(`\\b${name}\\b`, 'i').test(unread) && speaksOf(`${kin} ${name}`)(value),
  );
}
