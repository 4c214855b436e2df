import { KIN, LANGUAGE, OFFSPRING, PET, STATE } from '../words/life';
import { anyOf, MONTH, pattern, YEAR } from '../words/lists';
import { anyVerb, verbOf } from '../words/verbs';
import { COUNTED, DUTY, FIELD, isJob, WORKPLACES } from '../words/work';
import {
  ADVERBS,
  DETERMINERS,
  IS_NUMBER,
  IS_PASTIME,
  isContent,
  isPlural,
  isProper,
  NAMES_NEXT,
  PREPOSITIONS,
} from './word-classes';

const TIMES = pattern`^(?:years?|weeks?|months?|days?|mornings?|summers?|winters?|springs?|falls?|weekends?|seasons?|quarter|Christmas|Thanksgiving|nights?|\w+days?|${MONTH})$`;
/** Words that may describe a name. */
const BEFORE_NAME = pattern`^(?:local|rural|small|large|big|regional|national|native|former|retired|downtown|suburban|(?:north|south|east|west)\w*|
  central|upstate|named|called|new|old|classic|vintage|solo|annual|youth|adult|high|school|certified|licensed|senior|junior|avid|lifelong|
  longtime|devoted|free|weekly|active|volunteer|assistant|fluent|conversational|two|\w+ing|\w{3,}ed|\w+-\w+|${KIN}|${OFFSPRING}|${PET})$`;
const IS_YEAR = pattern`^${YEAR}$`;
const IS_MONTH = pattern`^${MONTH}$`;
const IS_STATE = pattern`^${STATE}\b`;
const IS_LANGUAGE = pattern`^${LANGUAGE}$`;
const VERB_OF_ITS_OWN = pattern`^(?:\w{3,}ed|blew|broke|fell|felt|found|gave|lost|met|quit|said|saw|told|took|went|won|came|left|made|put|hurt|hit|knew|knows|hates|says|wants|thinks|tries)$`;
const NEVER_A_NOUN = /^(?:came|went|got|won|took|gave|quit|met|lost|left|knows|says|thinks|hates|wants|speaks|loves)$/;
const LINKED = anyOf('and after before by in on for while from with');

/** Whether one word cannot follow another inside a phrase, which shows that a new thought began there. */
export function breaksAt(words: string[], index: number): boolean {
  const [before = '', word = '', next = ''] = words.slice(index - 1);
  const isGerund =
    verbOf(before)?.tense === 'gerund' && pattern`^(?:${LINKED}|years|up|,|)$`.test(words[index - 2] ?? '');
  if (before === 'and' && VERB_OF_ITS_OWN.test(word) && (!isContent(next) || next === '' || isProper(next)))
    return true;
  if (
    /^(?:,|and)$/.test(before) &&
    anyVerb(word)?.tense === 'present' &&
    !DUTY.test(word) &&
    /^\p{Ll}/u.test(word) &&
    isContent(next || 'a')
  )
    return true;
  if (NEVER_A_NOUN.test(word) && isContent(before)) return true;
  // A noun that is counted needs no adjective after it: "the department made captain".
  if (COUNTED.has(before) && verbOf(word)?.tense === 'past' && isContent(next) && next !== '' && !COUNTED.has(next))
    return true;
  // "The first twelve at …" has lost its noun.
  if (
    /^(?:\d\d?|[a-z-]+)$/.test(before) &&
    IS_NUMBER.test(before) &&
    PREPOSITIONS.has(word) &&
    word !== 'of' &&
    word !== 'to'
  )
    return !/^(?:of|at|age|Series|Level|grade|to|and)$/.test(words[index - 2] ?? '');
  // A name after "at" ends its phrase, unless it describes a place.
  const isLoose =
    /^\p{Ll}+(?<!s|ing|ly|ed)$/u.test(word) &&
    isContent(word) &&
    !WORKPLACES.has(word) &&
    !COUNTED.has(word) &&
    !FIELD.test(word);
  if (words[index - 2] === 'at' && isProper(before) && isLoose && next === '') return true;
  if (IS_MONTH.test(before) && words[index - 2] === 'in' && /^\p{Ll}/u.test(word)) return isContent(word);
  if (IS_YEAR.test(before)) return isContent(word) && !DETERMINERS.has(words[index - 2] ?? '');
  if (!isContent(before))
    return (
      DETERMINERS.has(before) &&
      !/^(?:all|some|most|many|both|each)$/.test(before) &&
      (PREPOSITIONS.has(word) || word === 'and')
    );
  if (isGerund || words[index - 2] === 'to' || /’s?$/.test(before) || (ADVERBS.test(word) && word.endsWith('ly')))
    return false;
  if (DETERMINERS.has(word)) return !TIMES.test(next) && !/^(?:helping|teaching)$/.test(before);
  if (IS_NUMBER.test(word) && /^(?:days|times|nights|mornings)$/.test(next)) return false;
  if (IS_NUMBER.test(word))
    return (
      !/^(?:Series|Level|Division|Troop|grades?|ages?|more|nearly|roughly|Fortune|first|past)$/.test(before) &&
      !isProper(before)
    );
  if (!isContent(word)) return false;
  const isDetermined = words
    .slice(0, index)
    .findLast((each) => !isContent(each))
    ?.match(/^(?:an?|the|our|his|her|my)$/);
  if (isDetermined && (COUNTED.has(word) || word === 'clients' || word === 'committee')) return false;
  if (
    isPlural(before) &&
    isJob(word) &&
    (isDetermined || /^(?:officer|manager|analyst|director|specialist|coordinator|clerk|agent)$/.test(word))
  )
    return false;
  if (isPlural(before) && !NAMES_NEXT.test(before))
    return (
      !/^(?:ago|old|abroad|overseas|together|online|full-time|part-time|named|approaching|nearing|facing|going)$/.test(
        word,
      ) && !(TIMES.test(before) && word.endsWith('ing'))
    );
  if (
    IS_PASTIME.test(before) &&
    before !== 'travel' &&
    IS_PASTIME.test(word) &&
    !/ing$|^(?:history|music|cars|books)$/.test(word)
  )
    return true;
  if (
    isJob(before) &&
    !isJob(word) &&
    !isProper(before) &&
    !/^(?:volunteer|student|tech|chief|head|lead|assistant|associate|executive|guard|guide|principal|major|member|specialist|broker)$/.test(
      before,
    )
  )
    return (
      !/ing$|^(?:there|abroad|overseas|clients|families|training|education|relations|benefits)$/.test(word) &&
      !COUNTED.has(word) &&
      !(/^(?:manager|advisor|broker|teacher|physician|owner|executive)$/.test(before) && DUTY.test(word))
    );
  if (/^(?:HR|IT|CPA|RIA|TV|ICU|ER|ESL)$/.test(word) && /^\p{Ll}/u.test(next) && isContent(next)) return false;
  return isProper(word) && !isProper(before) && !BEFORE_NAME.test(before) && !IS_LANGUAGE.test(word);
}

/** A comma belongs in a list that "and" ends, between a town and its state, and before "including". */
export function commasHold(words: string[]): boolean {
  return words.every((word, index) => {
    const rest = words.slice(index + 1);
    if (word !== ',' || rest[0] === 'including' || (IS_STATE.test(rest.join(' ')) && isProper(words[index - 1] ?? '')))
      return true;
    const end = rest.indexOf('and');
    return (
      end >= 0 &&
      !/^(?:years?|months)$/.test(words[index - 1] ?? '') &&
      rest.slice(0, end).every((each) => !PREPOSITIONS.has(each))
    );
  });
}
