import type { Kind } from '../forms';
import { credentialsIn, DEGREE, SCHOOLS } from '../words/learning';
import { LEISURE } from '../words/leisure';
import { KIN, LANGUAGE, STATE } from '../words/life';
import { entries, pattern } from '../words/lists';
import { verbOf } from '../words/verbs';
import { COUNTED, DUTY, EMPLOYERS, FIELD, isJob, OTHER_NAMES, WORKPLACES } from '../words/work';
import { DETERMINERS, IS_NUMBER, isContent, isPlural, isProper } from './word-classes';

/** A run of nouns in a fact, with the words that say what kind of phrase it must be. */
export interface Slot {
  /** The preposition or other word before it and its article. */
  governor: string;
  determiner: string;
  words: string[];
}

/** Initials that a reader of an adviser's bio knows without being told. */
const FAMILIAR = new Set([
  ...entries(`HR IT TV ER ICU ESL EMT CEO CFO COO CTO CIO VP IRS SEC FBI FDIC FINRA SBA USDA USPS NASA VA RIA IRA RMD AMT TSP HSA ESOP RSU
    IPO CRM SIE YMCA YWCA PTA PTO JV RV ASL NFL NBA NHL MLB NCAA PGA ROTC JAG SEAL SWAT STEM AARP VITA CASA SHIP SCORE VFW FFA HVAC
    UPS IBM GE GM US USA UK DC II III IV BBQ DJ AP PE SPCA HOA FPA NAPFA AI PR
    AME NICU PICU OR CNA LPN NP PA CPR GED UAW IBEW NAACP ACLU DJ MMA RSU QCD FAFSA ESG ETF SEP SUV ATV AAU NASCAR USPS FAA EPA FEMA TSA ABLE SSI SSDI ISO ESPP TPA`),
  ...[...EMPLOYERS, ...OTHER_NAMES, ...SCHOOLS].flatMap((name) => name.split(' ')),
]);
const CLIPPED =
  /^(?:[^aeiouy\W\dA-Z]{2,4}|co|corp|dept|mgr|mgmt|asst|assoc|univ|govt|intl|natl|comp|acct|mat|med|prof|exp|biz|ext|misc|org)$/;
/** These open a fact, and so belong inside no name or noun. */
const OPENS_A_FACT =
  /^(?:originally|previously|formerly|currently|twice|then|now|married|born|joined|founded|graduated|grad|speaks|fluent|alum|Years|Languages)$/i;
const IS_DEGREE = pattern`^${DEGREE}$`;
const IS_KIN = pattern`^(?:family|${KIN})s?’s?$`;
const AFTER_STATE = new RegExp(`, ${STATE} [A-Z]`);
const NAMES_KIN = pattern`^${KIN}$`;
const IS_LANGUAGE = pattern`^${LANGUAGE}$`;
const DESCRIBES_ONLY = /^(?:dental|medical|regional|national|local|public|private|financial|large|small|board)$/;
const FOLLOWS_IN = pattern`(?:s|ing|tion|ment|ity|ogy|ence|ance|ship|school|college|town|church|person|half|fire|summer|winter|spring|fall|season|general|time)$`;
const MOST_WORDS = { typed: 6, guessed: 4, town: 3 };

export function slotsOf(value: string): Slot[] {
  const words = value
    .replace(/“[^”]*”/g, 'it')
    .replaceAll(',', ' ,')
    .replace(/\bBig Four\b/, 'Big-Four')
    .split(' ');
  const slots: Slot[] = [];
  for (let start = 1, end = 2; start < words.length; start = end++) {
    if (!isContent(words[start] ?? '')) continue;
    while (end < words.length && isContent(words[end] ?? '')) end++;
    const before = words[start - 1] ?? '';
    const determiner = DETERMINERS.has(before) || IS_NUMBER.test(before) ? before : '';
    slots.push({ governor: words[start - (determiner ? 2 : 1)] ?? '', determiner, words: words.slice(start, end) });
  }
  return slots;
}

/** Initials or a clipped word that the reader would have to guess at. A school or a firm is often known by its initials. */
export function holdsShorthand({ governor, determiner, words }: Slot, kind: Kind): boolean {
  const isEmployer = kind === 'earlier_work' && governor === 'at' && !determiner && /^[A-Z]{3,}$/.test(words.join(' '));
  const isSchooling = /^(?:education|studying|credential)$/.test(kind);
  return words.some((word, index) => {
    const [, initials] = /^([A-Z]{2,5})s?$/.exec(word) ?? [];
    if (!initials) return CLIPPED.test(word);
    if (kind === 'home' && index > 0) return initials !== 'DC';
    return !isSchooling && !isEmployer && !FAMILIAR.has(initials) && credentialsIn(initials).length === 0;
  });
}

/** A name, or a kind of workplace with its article. */
function isEmployer({ determiner, words }: Slot): boolean {
  const end = words.findIndex((word, index) => index > 0 && verbOf(word)?.tense === 'gerund');
  const head = words.at(-1) ?? '';
  if (end > 0 && !COUNTED.has(head) && !WORKPLACES.has(head))
    return isEmployer({ governor: 'at', determiner, words: words.slice(0, end) });
  if (determiner === 'the' && words.length === 1 && head === 'office') return false;
  if (/^an?$/.test(determiner) && !isProper(head))
    return !DESCRIBES_ONLY.test(head) && (WORKPLACES.has(head) || !isJob(head) || words.length < 3);
  return determiner !== '' || isProper(head) || isPlural(head) || !words.some(isProper);
}

function isPlace({ determiner, words }: Slot): boolean {
  const name = words.filter(isProper);
  const isRunOn = name.length > 2 && SCHOOLS.includes(name.slice(-2).join(' '));
  return name.length <= MOST_WORDS.town + (determiner ? 1 : 0) && !isRunOn;
}

/** A relative, a language, an exam or a count that speech ran on to. */
function holdsAnotherFact({ governor, determiner, words }: Slot, kind: Kind): boolean {
  const [first = '', head = ''] = [words[0], words.at(-1)];
  const isCareer = /^(?:earlier_work|role)$/.test(kind);
  return (
    (isCareer && words.slice(1).some((word) => NAMES_KIN.test(word)) && governor !== 'as') ||
    (isCareer && first === 'Series') ||
    (isCareer && IS_NUMBER.test(determiner) && isProper(governor)) ||
    (isCareer && words.length > 1 && !first.endsWith('ing') && /^[a-z]{3,}[^e]ed$/.test(head)) ||
    (words.length > 1 && kind === 'home' && IS_LANGUAGE.test(head)) ||
    (words.length > 1 && kind === 'detail' && IS_LANGUAGE.test(first) && isProper(head))
  );
}

/** Whether a slot is wholly the kind of phrase that its place in the fact calls for. */
export function isWellFormed(slot: Slot, kind: Kind, isGuessed: boolean): boolean {
  const { governor, determiner, words } = slot;
  const [first = '', head = ''] = [words[0], words.at(-1)];
  const isWork = kind === 'earlier_work' || kind === 'experience';
  const nouns = words.filter((word) => !/^p|^gerund/.test(verbOf(word)?.tense ?? ''));
  if (nouns.length > MOST_WORDS[isGuessed ? 'guessed' : 'typed']) return false;
  if (
    words.some(
      (word, index) =>
        OPENS_A_FACT.test(word) &&
        (index > 0 ? words[index - 1] !== 'been' && !/^(?:years|languages)$/.test(word) : isProper(word)),
    )
  )
    return false;
  if (kind !== 'family' && kind !== 'relative' && holdsAnotherFact(slot, kind)) return false;
  if (/^(?:at|in|from|with)$/.test(governor) && !determiner) {
    if (IS_KIN.test(first)) return false;
    if ((isWork || kind === 'home') && words.some((word) => IS_DEGREE.test(word))) return false;
  }
  // An age ends its phrase: "from age fourteen University of Houston".
  if (IS_NUMBER.test(determiner) && governor === 'age') return false;
  if (kind === 'education' && first === 'ROTC') return false;
  if (kind === 'home') return isPlace(slot);
  // In "fosters fails" a noun was taken for the verb.
  if (!isWork) return !/^(?:fails|wins|counts|helps)$/.test(first);
  // A field takes no article: one that has it has lost the workplace that it described.
  if (/^an?$/.test(determiner) && /^(?:in|at)$/.test(governor) && (FIELD.exec(head)?.[0] === head || head === 'aid'))
    return WORKPLACES.has(head) || COUNTED.has(head) || isJob(head) || head.endsWith('s');
  return governor !== 'at' || isEmployer(slot);
}

/** "Wichita Falls, Utah Austin" goes on after its state. */
export function runsPastState(value: string): boolean {
  return AFTER_STATE.test(value);
}

/** In "at a school in corona" the last word is a town without its capital, which we cannot tell from a noun. */
export function hidesTown(slots: Slot[], kind: Kind): boolean {
  return slots.slice(1).some(({ governor, determiner, words }) => {
    const head = words.at(-1) ?? '';
    if (governor !== 'in' || determiner || words.some(isProper)) return false;
    if (/^(?:city|falls|springs|rapids|beach|county|heights)$/.test(head)) return true;
    const isNoun = [FIELD, DUTY, LEISURE, FOLLOWS_IN].some((known) => known.test(words.join(' ')));
    return !isNoun && !/^(?:education|studying|credential)$/.test(kind);
  });
}
