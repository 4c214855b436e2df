import { LEISURE } from '../../words/leisure';
import { KIN, OFFSPRING, PET } from '../../words/life';
import { DURATION, pattern } from '../../words/lists';
import { anyVerb, BARE_VERBS, verbOf } from '../../words/verbs';
import { DUTY, FIELD, isJob } from '../../words/work';
import { asWritten } from '../as-written';
import { leadingNouns, namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';
import { DETERMINERS, IS_PASTIME, isContent, isPlural, PREPOSITIONS } from '../word-classes';
import { HAS_SPAN, isIncomplete, isPlain, kindOf } from './sense';

const NEEDS_NO_OBJECT =
  /^(?:curl|read|barbecue|canoe|snowshoe|snowmobile|bake|bike|bowl|camp|climb|cook|crochet|cycle|dance|fish|fly-fish|garden|golf|hike|hunt|kayak|knit|paint|quilt|row|sail|sew|sing|ski|snowboard|surf|swim|powerlift|run|travel|volunteer|preach|backpack|farm|jog)$/;
const IN_SMALL_LETTERS = /^(?!(?:on|in|at|with|for|every|most|and|an?|around|near|all|his|her|my) )[a-z]+ [a-z]/;
const LATER_CLAUSE = / (before|after|while) (?:I|he|she) (?:was )?(\w+)\b/;

/** Verbs that take no object, with the preposition that a hurried writer drops after them. */
const TAKES: Record<string, string> = {
  volunteer: 'with',
  live: 'in',
  specialize: 'in',
  focus: 'on',
  belong: 'to',
  participate: 'in',
  compete: 'in',
  major: 'in',
};

/** Whether the words after one that could be a noun or an adjective show it to be a verb. */
function followsVerb(word: string, rest: string[]): boolean {
  const object = rest.join(' ');
  if (!/(?:s|ed)$/.test(word) && anyVerb(word)?.tense !== 'past') return false;
  if (/^(?:an?|the|our|all|his|her|my|every) /.test(object)) return true;
  if (!word.endsWith('s'))
    return (HAS_SPAN.test(object) && !namesJob(object) && / for /.test(object)) || /^\d+ (?!years)[a-z]/.test(object);

  const noun = leadingNouns(object).at(-1) ?? '';
  // A plural noun seldom stands before another noun, or opens a phrase about a place.
  return (
    !DUTY.test(word) &&
    !FIELD.test(word) &&
    !IS_PASTIME.test(word) &&
    isPlural(word.toLowerCase()) &&
    !pattern`^(?:${KIN}s|${OFFSPRING}|${PET})$`.test(word) &&
    !isJob(word.slice(0, -1)) &&
    ((isContent(rest[0] ?? 'a') &&
      (isPlural(noun) || LEISURE.test(noun)) &&
      noun !== 'sometimes' &&
      !namesJob(object)) ||
      /^with (?:an?|the) /.test(object))
  );
}

/** "Before I joined" is "before joining", which needs no pronoun. */
export function withoutSubjects(text: string): string {
  return text
    .replace(LATER_CLAUSE, (found, link: string, word: string) =>
      verbOf(word) ? ` ${link} ${verbOf(word)?.gerund}` : found,
    )
    .replace(/\b(joining|joined) (?:us|me)\b/, '$1 the firm')
    .replace(/(?<=^(?:intern|work)\w* )(?:(?:with|for) us|here)\b/, 'at the firm')
    .replace(/\bcoming(?: (?:here|to us)$|(?: here| to us)?(?= in \d))/, 'joining the firm')
    .replace(/\b(starting|founding|opening) (?:this|my own|our)(?: firm)?$/, '$1 the firm')
    .replace(/^((?:co-)?founded|opened|started) (?:the|this) practice\b/, '$1 the firm')
    .replace(/\bgetting licensed\b/, 'becoming licensed');
}

/** A verb with its object. A phrase that we can mend is mended, and any other stands or falls as it was written. */
function complement(
  form: string,
  text: string,
  isBounded: boolean,
  isProse: boolean,
): { text?: string; isAsWritten: boolean } {
  const [, joined = '', more = ''] = /^and (\w+)(.*)$/.exec(text) ?? [];
  const mended = verbOf(joined) ? after(`and ${joined}`, phrase(more, joined)) : phrase(text, form);
  const written = isBounded ? asWritten(text.replace(/\bkids\b(?!’)/, 'children'), isProse) : undefined;
  return { text: mended ?? written, isAsWritten: written !== undefined };
}

/** Any other statement that begins with a verb. */
export const predicate: Frame = (
  typed,
  { isPast: wasEarlier = false, hasSubject = false, isBounded = false, isProse = false, isJoking = false },
) => {
  const [word = '', ...rest] = typed
    .replace(/^(?:looks? after|covers(?= (?:the )?[a-z]))/, (found) =>
      DUTY.test(typed) ? 'handles' : /^look.*(?:s|people)$/.test(typed) ? 'works with' : found,
    )
    .replace(/ (?:before (?:this|that)|previously|before)$/, '')
    .split(' ');
  const verb = verbOf(word) ?? (hasSubject || followsVerb(word, rest) ? anyVerb(word) : undefined);
  const isGoingOn = verb?.tense === 'gerund' && /^(?:build|restore|learn|write|train|renovate|raise)$/.test(verb.base);
  // "Swim every morning" has a verb, and "swim coach" and "foster mom" have none.
  const isBare =
    verb &&
    (BARE_VERBS.has(verb.base) ||
      (hasSubject && verb.past === verb.base) ||
      /^(?:read|set)$/.test(verb.base) ||
      (verb.sense !== 'vague' && /^(?:an?|the)$/.test(rest[0] ?? '')) ||
      (verb.base === 'host' && /(?:show|podcast)$/.test(typed)) ||
      (verb.sense === 'leisure' && /^(?:every|on|in|with|most|a lot)\b/.test(rest.join(' ')))) &&
    !namesJob(typed) &&
    !/^(?:mom|dad|parent)\b/.test(rest[0] ?? '');
  if (!verb || (verb.tense === 'gerund' && !isGoingOn) || (verb.tense === 'base' && !isBare)) return undefined;
  const isPast = verb.tense === 'past';
  let object = rest
    .join(' ')
    .replace(/^own /, 'my own ')
    .replace(/^(?:all )?(?:the )?(?=returns\b)/, /^(?:do|prepare|handle|file)$/.test(verb.base) ? 'tax ' : '$&');
  object = object.replace(/^(?=\p{Lu}\w+days$|weekends$)/u, 'on ');
  if (
    TAKES[verb.base] &&
    /^(?:the |an? |\p{Lu}|[a-z]+ [a-z]+$)/u.test(object) &&
    isContent(object.replace(/^(?:the|an?) /, '').split(' ')[0] ?? '') &&
    !/^\w+(?:ly|days?|ends|ing)\b/.test(object)
  )
    object = `${TAKES[verb.base]} ${object}`;
  let form = isGoingOn ? `is ${verb.gerund}` : isPast ? verb.past : verb.present;
  if (verb.base === 'do' && /podcast|radio show/.test(object)) form = isPast ? 'hosted' : 'hosts';
  if (/^(?:raised|educated|adopted)$/.test(form) && /^(?:in|on|by|at|as|near|outside) /.test(object))
    form = `was ${form}`;
  if (verb.base === 'come' && /^(?:in )?as an? (?:\S+ )?(?:client|intern|temp)\b/.test(object))
    object = object.replace(/^(?:in )?/, 'to the firm ');
  if (verb.base === 'get' && /\b(?:degree|license)\b/.test(object)) form = 'earned';
  if (form === 'was' && /^on the .*(?:board|council|committee)/.test(object)) form = 'served';
  if (!/^(?:spend|serve|do|have|take|be|put|play|complete)$/.test(verb.base))
    object = object.replace(pattern`^(?=${DURATION})`, 'for ');
  if (verb.base === 'do' && (DUTY.test(object) || /^(?:all )?our /.test(object)))
    form = isPast
      ? /^the books/.test(object)
        ? 'kept'
        : /^tax(?! prep)/.test(object)
          ? 'prepared'
          : 'handled'
      : 'handles';
  const [, helper = '', done = '', more = ''] =
    /^(been )?(\w+(?:ed|ing)|run|taught|led|written|spoken|flown|built|sung|held|done|grown|ridden) (.+)$/.exec(
      object,
    ) ?? [];
  if (
    done &&
    (verb.base === 'have' || (verb.base === 'be' && !helper)) &&
    (anyVerb(done) || /^(?:promoted|stationed|ordained|written|spoken|flown|sung|done|grown|ridden)$/.test(done))
  )
    [form, object] = [`${form} ${helper}${done}`, more];
  const { text, isAsWritten } = complement(
    form,
    object,
    isBounded &&
      (hasSubject ||
        (verb.sense === 'leisure' && rest.length === 1) ||
        object.split(' ').some((each) => DETERMINERS.has(each) || PREPOSITIONS.has(each))),
    isProse,
  );
  if (/^is \w+ing$/.test(form) && !isGoingOn && DUTY.test(object) && !/^(?:learn|study|writ)/.test(done))
    form = anyVerb(done)?.present ?? form;
  if (text === undefined || (text === '' && !NEEDS_NO_OBJECT.test(verb.base))) return undefined;
  if (text === '' && !isPast && !/^(?:volunteer|preach|farm)$/.test(verb.base))
    return said('interest', `enjoys ${verb.gerund}`, wasEarlier && DOUBTS.when);
  // What one hikes or fishes is a place, which in small letters we cannot name.
  if (!isPast && /^(?:hike|fish|fly-fish|ski|surf|sail|kayak)$/.test(verb.base) && IN_SMALL_LETTERS.test(text))
    return said('interest', `enjoys ${verb.gerund}`, wasEarlier && DOUBTS.when);
  const main = done && form.includes(done) ? (anyVerb(done) ?? { ...verb, base: done }) : verb;
  const kind = kindOf(main, isPast, text);
  // "Coaches soccer for ten years" has gone on until today.
  const hasLasted =
    !isPast &&
    HAS_SPAN.test(` ${text}`) &&
    !/(?<!for) a year$/.test(text) &&
    !form.includes(' ') &&
    !/^(?:have|be|get|go)$/.test(verb.base);
  const opener = hasLasted || (isGoingOn && HAS_SPAN.test(text)) ? `has been ${verb.gerund}` : form;
  const value = `${opener} ${text}`
    .trim()
    .replace(/^(?:got licensed|earned (?:an?|his|her|my) license)/, 'became licensed')
    .replace(/^moved (?:over|down|up|out) to/, 'moved to');
  if (anyVerb(rest[0] ?? '')?.tense === 'past' && !isContent(rest[1] ?? 'a') && !/^(?:be|have|get)$/.test(verb.base))
    return undefined;
  if (/^passed (?:the (?:exam|test)|in\b|away)/.test(value)) return undefined;
  const told = { verb, main: verbOf(form) ?? main, isPast, kind, object: text, value };
  const isPost = verb.base === 'be' && namesJob(text) && !/\bwhom\b/.test(text);
  const isRole = /^is (?:responsible|in charge|the .*contact)/.test(value);
  const doubt =
    (wasEarlier && !isPast && DOUBTS.when) ||
    ((isIncomplete(told) || (!isPlain(told, isJoking) && !isPost)) && DOUBTS.wording);
  const found = said(
    (isRole && kind !== 'community') || (isPost && !isPast && /\b(?:our|the firm’s)\b/.test(text))
      ? 'role'
      : form.startsWith('has ') && kind === 'role'
        ? 'experience'
        : kind,
    value,
    doubt,
  );
  return found && { ...found, isAsWritten };
};
