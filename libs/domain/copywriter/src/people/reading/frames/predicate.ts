import { LEISURE } from '../../words/leisure';
import { DURATION, pattern } from '../../words/lists';
import { BARE_VERBS, guessVerb, verbOf, type Verb } from '../../words/verbs';
import { DUTY } from '../../words/work';
import { namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';
import { isContent, isKnown } from '../word-classes';
import { HAS_SPAN, isIncomplete, isPlain, kindOf } from './sense';

const NEEDS_NO_OBJECT =
  /^(?:curl|read|barbecue|canoe|snowshoe|snowmobile|bake|bike|bowl|camp|climb|cook|crochet|cycle|dance|fish|fly-fish|garden|golf|hike|hunt|kayak|knit|paint|quilt|row|sail|sew|sing|ski|snowboard|surf|swim|powerlift|run|travel|volunteer|preach|backpack|farm|jog)$/;
const TWO_OBJECTS =
  /^((?:\w+s and )?(?:\w+ ){0,2}?(?:clients?|families|people|retirees|couples|owners|teachers|nurses|women|students|seniors|employees|kids|widows|\w+s)) ((?:\w+) .+)$/;
/** "Couples who are marrying again": the clause says which clients, and is no aside. */
const WHICH_CLIENTS = /^(.*(?:s|people|women)) (who (?:are|have|own|run|want|work|live|need|plan)(?: [\w’-]+){2,9})$/;
const SPEAKS_ASIDE =
  /\b(?:I|me|my|we|us|you|your|s?he|it|not|no|never|stuff|just|really)\b|n’t|\b(?:an?|the|of|to|and|in|on|for|with)$/;
const HELPED_TO =
  /^(?:plan|prepare|understand|navigate|make|manage|build|get|find|sort|choose|save|retire|decide|pay|organize|sell|set|figure|transition|think|file|apply|enroll|read)$/;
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
  if (/^(?:an?|the|our|all|his|her|my|every) /.test(object)) return true;
  if (word.endsWith('ed')) return HAS_SPAN.test(object) && !namesJob(object) && / for /.test(object);
  return rest.length === 1 && LEISURE.test(object) && object.endsWith('s') && !LEISURE.test(word);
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
    .replace(/\bgetting licensed\b/, 'becoming licensed');
}

function complement(verb: Verb, form: string, text: string): string | undefined {
  const [, whom = '', action = ''] =
    verb.base === 'help' || verb.base === 'teach' ? (TWO_OBJECTS.exec(text) ?? []) : [];
  const [doing = '', ...rest] = action.split(' ');
  if (HELPED_TO.test(doing)) return phrase(whom) && after(`${phrase(whom)} ${doing}`, phrase(rest.join(' '), doing));
  const [, clients = '', which] = /^(?:help|work|advise|serve|guide|specialize|focus|meet)$/.test(verb.base)
    ? (WHICH_CLIENTS.exec(text) ?? [])
    : [];
  if (which && which.split(' ').every((word) => word === 'a' || isKnown(word)) && !SPEAKS_ASIDE.test(which))
    return phrase(clients, form) && `${phrase(clients, form)} ${which}`;
  const [, joined = '', more = ''] = /^and (\w+)(.*)$/.exec(text) ?? [];
  if (verbOf(joined)) return after(`and ${joined}`, phrase(more, joined));
  return phrase(text, form);
}

/** Any other plain statement that begins with a verb that we know. */
export const predicate: Frame = (typed, { isPast: wasEarlier = false }) => {
  const [word = '', ...rest] = typed
    .replace(/^(?:looks? after|covers(?= (?:the )?[a-z]))/, (found) =>
      DUTY.test(typed) ? 'handles' : /^look.*(?:s|people)$/.test(typed) ? 'works with' : found,
    )
    .replace(/ (?:before (?:this|that)|previously|before)$/, '')
    .split(' ');
  const verb = verbOf(word) ?? (followsVerb(word, rest) ? guessVerb(word) : undefined);
  const isGoingOn = verb?.tense === 'gerund' && /^(?:build|restore|learn|write|train|renovate|raise)$/.test(verb.base);
  // "Swim every morning" has a verb, and "swim coach" and "foster mom" have none.
  const isBare =
    verb &&
    (BARE_VERBS.has(verb.base) ||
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
  if (verb.base === 'get' && /\b(?:degree|license)\b/.test(object)) form = 'earned';
  if (form === 'was' && /^on the .*(?:board|council|committee)/.test(object)) form = 'served';
  if (!/^(?:spend|serve|do|have|take|be|put|play|complete)$/.test(verb.base))
    object = object.replace(pattern`^(?=${DURATION})`, 'for ');
  if (verb.base === 'do' && (DUTY.test(object) || /^(?:all )?our /.test(object)))
    form = isPast ? (/^the books/.test(object) ? 'kept' : /^tax/.test(object) ? 'prepared' : 'handled') : 'handles';
  const [, helper = '', done = '', more = ''] =
    /^(been )?(\w+(?:ed|ing)|run|taught|led|written|spoken|flown|built|sung|held|done|grown|ridden) (.+)$/.exec(
      object,
    ) ?? [];
  if (
    done &&
    (verb.base === 'have' || (verb.base === 'be' && !helper)) &&
    (verbOf(done) || /^(?:promoted|stationed|ordained|written|spoken|flown|sung|done|grown|ridden)$/.test(done))
  )
    [form, object] = [`${form} ${helper}${done}`, more];
  const text = complement(verb, form, object);
  if (text === undefined || (text === '' && !NEEDS_NO_OBJECT.test(verb.base))) return undefined;
  if (text === '' && !isPast && !/^(?:volunteer|preach|farm)$/.test(verb.base))
    return said('interest', `enjoys ${verb.gerund}`, wasEarlier && DOUBTS.when);
  // What one hikes or fishes is a place, which in small letters we cannot name.
  if (!isPast && /^(?:hike|fish|fly-fish|ski|surf|sail|kayak)$/.test(verb.base) && IN_SMALL_LETTERS.test(text))
    return said('interest', `enjoys ${verb.gerund}`, wasEarlier && DOUBTS.when);
  const main = verbOf(done) && form.includes(done) ? (verbOf(done) ?? verb) : verb;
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
  if (/^passed (?:the (?:exam|test)|in\b|away)/.test(value)) return undefined;
  const told = { verb, main: verbOf(form) ?? main, isPast, kind, object: text, value };
  const isPost = verb.base === 'be' && namesJob(text) && !/\bwhom\b/.test(text);
  const isRole = /^is (?:responsible|in charge|the .*contact)/.test(value);
  const doubt =
    (wasEarlier && !isPast && DOUBTS.when) || ((isIncomplete(told) || (!isPlain(told) && !isPost)) && DOUBTS.wording);
  return said(
    (isRole && kind !== 'community') || (isPost && !isPast && /\b(?:our|the firm’s)\b/.test(text))
      ? 'role'
      : form.startsWith('has ') && kind === 'role'
        ? 'experience'
        : kind,
    value,
    doubt,
  );
};
