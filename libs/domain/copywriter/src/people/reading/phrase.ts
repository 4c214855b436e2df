import { capitalize, isWord, withArticle } from '@brandwright/english';
import { FOODS, KIN, LANGUAGE, OFFSPRING, PASTIME, PET, STATE, TEAM } from '../words/life';
import { anyOf, DURATION, entries, MONTH, NUMBER, pattern, ROUGHLY, SMALL_NUMBERS, YEAR } from '../words/lists';
import { verbOf } from '../words/verbs';
import { COUNTED, DEFINITE, isJob, OFFICE, TAKES_THE } from '../words/work';

const set = (list: string): Set<string> => new Set(entries(list));

const DETERMINERS = set(
  'a an the his her their my our every each several many some most all both its another other last next',
);
const PREPOSITIONS =
  set(`in at on for with of from to as by about through across during since until after before over under
  into around near between including outside throughout within toward alongside up out off behind along than`);
/** Words that no plain phrase about a person holds: subjects, denials, hedges, links between clauses and slang. */
const FOREIGN =
  set(`i he she we they it you me him us them your mine ours hers this that these those there here is are was were am
  be been has have had do does did will would can could should might must not no never nothing nobody none but so because if
  when whenever where which who whose what why how while though although unless or then too very really just even still only
  maybe probably supposedly apparently technically almost like yet again anymore ever always stuff thing things guy guys gal
  folks everybody everyone everything anything anyone something somebody whatever lots lot tons ton bunch bit way crazy insane
  nuts awesome cool huge weird terrible awful bad badly poorly worst best better amazing great fantastic killer mean wicked
  obsessed ok okay yes yeah well now forever etc boss sure get gets got else much myself own`);
const TIMES = pattern`^(?:years?|weeks?|months?|days?|mornings?|summers?|winters?|springs?|falls?|weekends?|seasons?|quarter|Christmas|Thanksgiving|nights?|\w+days?|${MONTH})$`;
/** Plurals that describe the next noun, and singulars that look plural. */
const DESCRIBES = pattern`(?:ss|us|is|ics|’s|s’)$|^(?:sales|benefits|operations|sports|services|arts|claims|securities|systems|communications|
  relations|resources|parts|trusts|estates|investments|records|accounts|crimes|needs|affairs|veterans|masters|news|gas|savings|kids|
  options|futures|commodities|markets|civics|collections|admissions|weapons|signals|materials|events|payments|awards)$`;
/** Words that may describe a name. */
const BEFORE_NAME = pattern`^(?:local|rural|small|large|big|regional|national|native|former|retired|downtown|suburban|(?:north|south|east|west)\w*|
  central|upstate|named|called|new|old|classic|vintage|solo|annual|youth|adult|high|school|certified|licensed|senior|junior|avid|lifelong|
  longtime|devoted|active|volunteer|assistant|fluent|conversational|two|\w+ing|\w{3,}ed|\w+-\w+|${KIN}|${OFFSPRING}|${PET})$`;
const ADVERBS = pattern`^(?:(?:regular|competitive|professional|occasional|local|week|dai|month|year|quarter|ear|most|main|primari|close|direct|remote|fluent|national|international)ly|family|supply|assembly|Italy|July|fly|elderly|rally|\w+-\w+)$`;
const NEEDS_NO_ARTICLE = pattern`^(?:(?:high|middle|grad\w*|law|night|Sunday|nursing|business|dental|medical) school|school|church|college|home|work|night|temple|
  (?:(?:private|public|solo) )?practice|(?:\w+ )?(?:business|theater|ministry)|town|family|(?:\w+ )?rescue|age \w+)$`;
const IS_NUMBER = pattern`^(?:${NUMBER}|\d[\d,.]*|hundred|thousand|million|dozen)$`;
const IS_TEAM = pattern`^${TEAM}$`;
const IS_YEAR = pattern`^${YEAR}$`;
const IS_STATE = pattern`^${STATE}\b`;
const IS_PASTIME = pattern`^${PASTIME}$`;
const IS_OFFICE = pattern`^(?:\w+ )?${OFFICE}$`;
const NAMES_NEXT = pattern`^(?:named|called|${KIN}|sons|daughters)$`;
const IS_LANGUAGE = pattern`^${LANGUAGE}$`;
const BARE_DURATION = pattern`(?<!\b(?:for|of|after|in|over|than|past|last|first|to|at|within|about|almost|nearly|around|roughly|his|her|my|and|a|the) )(?<=\S )(?<![\w-])(${DURATION})(?! (?:ago|old|of))\b`;
const ROUGH_DURATION = pattern`(?<!\b(?:for|of|after|in) )(?<=\S )(${ROUGHLY} ${NUMBER} years)\b(?! (?:ago|old|of))`;
const VERB_OF_ITS_OWN = pattern`^(?:\w{3,}ed|blew|broke|fell|felt|found|gave|lost|met|quit|said|saw|told|took|went|won|came|left|made|put|hurt|hit|knew|knows|hates|says|wants|thinks|tries)$`;
const LINKED = anyOf('and after before by in on for while from with');

const isContent = (word: string): boolean =>
  !DETERMINERS.has(word) && !PREPOSITIONS.has(word) && word !== 'and' && word !== ',' && !IS_NUMBER.test(word);
const isProper = (word: string): boolean => /^(?:\p{Lu}|e\p{Lu}|\d+-?\p{Lu})/u.test(word) || word === '&';
const isPlural = (word: string): boolean => (/^\p{Ll}+s$/u.test(word) && !DESCRIBES.test(word)) || word === 'children';

/** Whether each part of a word is English, a name or a figure. */
export function isKnown(word: string): boolean {
  if (/^\d+\(\w\)s?$|^&$|^[ap]\.m\.$|^\d+(?:st|nd|rd|th|s|K)$/.test(word) || IS_PASTIME.test(word)) return true;
  if (
    /ology$|^alma$|^mater$|[áéíóúñ]/.test(word) ||
    (word.endsWith('ist') && isWord(word.slice(0, -3))) ||
    entries(FOODS).includes(word)
  )
    return true;
  if (!/^[\p{L}\d][\p{L}\d’.,®&–-]*$/u.test(word)) return false;
  return (
    isProper(word) ||
    word
      .replace(/’s?$/, '')
      .split('-')
      .every(
        (part) =>
          /^(?:\d[\d,.]*|co|pre|non|multi|ag|peewee|rec)$/.test(part) ||
          (part.length > 1 && isWord(part)) ||
          (part.length > 7 &&
            part.endsWith('ing') &&
            !/[aeiou][^aeiouwxy]ing$|eing$/.test(part) &&
            isWord(part.slice(0, -3))),
      )
  );
}

/** Whether one word cannot follow another inside a phrase, which shows that a new thought began there. */
function breaksAt(words: string[], index: number): boolean {
  const [before = '', word = '', next = ''] = words.slice(index - 1);
  const isGerund =
    verbOf(before)?.tense === 'gerund' && pattern`^(?:${LINKED}|years|up|,|)$`.test(words[index - 2] ?? '');
  if (before === 'and' && VERB_OF_ITS_OWN.test(word) && (!isContent(next) || next === '' || isProper(next)))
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
  if (isPlural(before) && /^(?:officer|manager|analyst|director|specialist|coordinator|clerk|agent)$/.test(word))
    return false;
  if (isPlural(before) && !NAMES_NEXT.test(before))
    return (
      !/^(?:ago|old|abroad|overseas|together|online|full-time|part-time|named|approaching|nearing|facing|going)$/.test(
        word,
      ) && !(TIMES.test(before) && word.endsWith('ing'))
    );
  if (IS_PASTIME.test(before) && IS_PASTIME.test(word) && !/ing$|^(?:history|music|cars|books)$/.test(word))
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
      !COUNTED.has(word)
    );
  return isProper(word) && !isProper(before) && !BEFORE_NAME.test(before) && !IS_LANGUAGE.test(word);
}

/** A comma belongs in a list that "and" ends, between a town and its state, and before "including". */
function commasHold(words: string[]): boolean {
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

/** A run of nouns with the article that it lacks, or nothing where it reads as a name without its capitals. */
function determined(run: string[], governor: string, next: string): string | undefined {
  const [text, head = ''] = [run.join(' '), run.at(-1)];
  if (IS_TEAM.test(text) && isProper(text)) return `the ${text}`;
  if (TAKES_THE.test(next === 'of' ? `${text} of X` : text) && text !== 'Bank') return `the ${text}`;
  if (/’s?\b|s’/.test(text) && /^\p{Lu}/u.test(text)) return text;
  if (verbOf(run[0] ?? '')?.tense === 'gerund' && run.length === 1) return text;
  if (isJob(head) && /^(?:as|is|was|became|to|of|with|for)$/.test(governor) && !/^(?:lead|head|tech)$/.test(text))
    return IS_OFFICE.test(text) && /^(?:of|for|at)$/.test(next) ? text : withArticle(text);
  if (
    isProper(head) ||
    (NEEDS_NO_ARTICLE.test(text) &&
      !(/^(?:at|owns|owned|ran|runs|started|sold)$/.test(governor) && /business|practice|rescue/.test(head)))
  )
    return text;
  if (
    /^(?:teaches|taught|teaching|in)$/.test(governor) &&
    /^(?:(?:\w+ school )?(?:band|choir|orchestra|shop)|dairy)$/.test(text)
  )
    return text;
  if (DEFINITE.test(text)) return `the ${text}`;
  if (COUNTED.has(head) || (governor === 'at' && head === 'school')) return withArticle(text);
  return governor === 'at' && !isPlural(head) ? undefined : text;
}

const governorOf = (words: string[], at: number): string =>
  words.slice(0, at).findLast((word) => PREPOSITIONS.has(word)) ?? '';

function withArticles(words: string[], verb: string): string | undefined {
  const parts: (string | undefined)[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    const [word = '', before = verb] = [words[start], words[start - 1]];
    const isVerb =
      (verbOf(word)?.tense === 'gerund' &&
        /^(?:years|after|before|by|enjoys|loves|likes|spent|up|)$/.test(before) &&
        /ing$/.test(word) &&
        !isJob(words[start + 1] ?? '')) ||
      (isContent(before) && start > 0 && verbOf(word)?.tense === 'gerund') ||
      (before === 'to' && verbOf(word)?.tense === 'base');
    if (!isContent(word) || isVerb || /^(?:years?|seasons?)$/.test(word)) {
      parts.push(word);
      continue;
    }
    // In "at Intel designing chips" the name ends where the verb begins.
    const endsRun = (at: number): boolean =>
      verbOf(words[at] ?? '')?.tense === 'gerund' &&
      /^at$|^with$/.test(governorOf(words, at)) &&
      (isProper(words[at - 1] ?? '') || COUNTED.has(words[at - 1] ?? '')) &&
      !COUNTED.has(words[at + 1] ?? 'firm');
    while (end < words.length && isContent(words[end] ?? '') && !endsRun(end)) end++;
    const run = words.slice(start, end);
    if (run.filter((each) => !isProper(each) && !each.endsWith('’s')).length > 4 || run.length > 7) return undefined;
    if (
      words[end] === 'and' &&
      start === 0 &&
      run.length === 1 &&
      !isJob(word) &&
      isJob(words[end + 2] ?? '') &&
      /^(?:as|was|is)$/.test(verb)
    )
      run[0] = withArticle(word);
    const isCovered =
      (before === 'of' && isProper(word) && isProper(words[start - 2] ?? '') && !TAKES_THE.test(run.join(' '))) ||
      DETERMINERS.has(before) ||
      IS_NUMBER.test(before) ||
      before === 'and' ||
      before === ',';
    // "Bank" in "bank and trust work" is no noun of its own.
    const describes =
      words[end] === 'and' && run.length === 1 && !isJob(word) && !isProper(word) && isContent(words[end + 2] ?? 'a');
    parts.push(isCovered || describes ? run.join(' ') : determined(run, before, words[end] ?? ''));
  }
  return parts.includes(undefined) ? undefined : parts.join(' ').replaceAll(' ,', ',');
}

/** Words that no dictionary has are names where only a name can stand. */
function withNames(words: string[]): string[] {
  return words.map((word, index) => {
    const before = words[index - 1] ?? '';
    if (!/^\p{Ll}+$/u.test(word) || FOREIGN.has(word) || !isContent(word)) return word;
    if (/^(?:named|called)$/.test(before)) return capitalize(word);
    if (isKnown(word) || !(/^(?:at|from)$/.test(before) || NAMES_NEXT.test(before))) return word;
    return word.length < 4 && !NAMES_NEXT.test(before) ? word.toUpperCase() : capitalize(word);
  });
}

function smoothed(text: string): string {
  return text
    .replace(pattern`(?<= |^)(?:from )?(${YEAR})(?:-| to )(${YEAR})\b`, 'from $1 to $2')
    .replace(pattern`\b(${YEAR})-(?:present|now)\b`, 'since $1')
    .replace(
      pattern`(?<=[\p{L}a-z] |^)(?<!\b(?:in|since|until|from|to|of|and|a|the|through|before|after|around|early|late|${MONTH}) )(${YEAR})$`,
      'in $1',
    )
    .replace(ROUGH_DURATION, 'for $1')
    .replace(BARE_DURATION, 'for $1')
    .replace(
      pattern`(?<!\b(?:on|the|most|and|of|some|his|her|my) )(?<=\S )(weekends|\w+days(?<!holidays|birthdays))$`,
      'on $1',
    )
    .replace(/\ball (?=the\b|our\b)/, '')
    .replace(/(?<=^| )(?:a mean|(?:a )?(?:v|very|really|pretty) good) /, '')
    .replace(
      /(?:^| )(?:actually|currently|right now|badly|poorly|a lot|a ton|a bit|too|as well|now|these days|for fun|when (?:I|he|she) can|whenever possible|on the side)$/,
      '',
    )
    .replace(/\bkids\b(?!’)/, 'children')
    .replace(/\bgrandkids\b/, 'grandchildren')
    .replace(/(?<=\b(?:my|his|her) )(mom|dad)\b/, (kin) => (kin === 'mom' ? 'mother' : 'father'))
    .replace(/\badmin\b(?! assist)/, 'administration')
    .replace(/\bag\b(?= (?!at|in|for|and|to)\w)/, 'agricultural')
    .replace(/\bag\b/, 'agriculture')
    .replace(/\bwirehouse\b/, 'large brokerage firm')
    .replace(/\b(his|her|my) own\b/, '$1 own~');
}

export function inWords(text: string): string {
  return text.replace(
    /(?<!(?:Series|Level|Division|Troop|grades?|[\d.,/–-]) ?)\b[1-9]\b(?![\d.,:(/–]\S|-\p{Lu}| [ap]\.m)/gu,
    (digit) => SMALL_NUMBERS[Number(digit)] ?? digit,
  );
}

/**
 * What follows a verb, in print: with the articles and prepositions that a hurried writer left out. Nothing, where
 * the words are more than one plain phrase.
 */
export function phrase(typed: string, verb = ''): string | undefined {
  const words = withNames([verb, ...smoothed(typed.trim()).replaceAll(', ', ' , ').split(' ').filter(Boolean)]).slice(
    1,
  );
  if (words.length === 0) return '';
  const last = words.at(-1) ?? '';
  const isFit = (word: string, index: number): boolean =>
    (word === 'I' && /^(?:Division|Level)$/.test(words[index - 1] ?? '')) ||
    word === ',' ||
    word === 'own~' ||
    word === 'a' ||
    (isKnown(word) &&
      !(FOREIGN.has(word.toLowerCase().replace(/’.*/, '')) && !/^\p{Lu}./u.test(word)) &&
      !/n’t$/.test(word) &&
      (!/^\p{Ll}+ly$/u.test(word) || ADVERBS.test(word)));
  const isWhole = (isContent(last) || IS_NUMBER.test(last)) && words[0] !== 'and' && words.length <= 26;
  if (
    !isWhole ||
    !words.every(isFit) ||
    !commasHold(words) ||
    words.some((_, index) => index > 0 && breaksAt(words, index))
  )
    return undefined;
  const text = withArticles(words, verb);
  return text && inWords(text.replace('own~', 'own'));
}

/** The first noun phrase's own words: "bank examiner" of "a bank examiner in Memphis". */
export function leadingNouns(text: string): string[] {
  const words = text.replace(/^(?:an?|the) /i, '').split(/,? /);
  // "Tool and die maker" is one job.
  const isInner = (index: number): boolean =>
    index === 1 && words[1] === 'and' && !isJob(words[0] ?? '') && isJob(words[3] ?? '');
  const end = words.findIndex((word, index) => index > 0 && !isContent(word) && !isInner(index));
  return end < 0 ? words : words.slice(0, end);
}

export function namesJob(text: string): boolean {
  const nouns = leadingNouns(text);
  return isJob(nouns.at(-1) ?? '') && !PREPOSITIONS.has(nouns[0] ?? '');
}

/** A name that was typed in small letters, with its capitals. */
export function asName(text: string): string | undefined {
  const words = text.split(' ');
  const isName =
    words.length <= 5 &&
    words.every(
      (word, index) =>
        /^[\p{L}][\p{L}’.&–-]*,?$|^&$/u.test(word) &&
        (isProper(word) || (index > 0 && /^(?:of|de|la|du)$/.test(word)) || (isContent(word) && !FOREIGN.has(word))),
    );
  return isName ? words.map((word) => (/^(?:of|de|la|du)$/.test(word) ? word : capitalize(word))).join(' ') : undefined;
}
