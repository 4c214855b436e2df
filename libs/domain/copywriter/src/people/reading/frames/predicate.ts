import type { Kind } from '../../forms';
import { COMMUNITY, LEISURE } from '../../words/life';
import { DURATION, pattern, YEAR } from '../../words/lists';
import { BARE_VERBS, verbOf, type Verb } from '../../words/verbs';
import { DUTY, FIELD, WORKPLACES } from '../../words/work';
import { leadingNouns, namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';

const NEEDS_NO_OBJECT = /^(?:bake|bike|bowl|camp|climb|cook|crochet|cycle|dance|fish|fly-fish|garden|golf|hike|hunt|kayak|knit|paint|quilt|row|sail|sew|sing|ski|snowboard|surf|swim|powerlift|run|travel|volunteer|preach|backpack|farm|jog)$/;
/** Vague verbs are facts before these words. */
const PLAIN_SENSE = pattern`^(?:(?:is|was) (?:responsible for|in charge of|promoted to|stationed|deployed|ordained|the first|an? (?:first|second|third|fourth|fifth)-generation|the (?:main |first )?(?:point of )?contact)|
  has (?:\w+ed|been|run|taught|led|written|spoken|flown|built|sung|held|done|grown|ridden)\b|took care of|takes care of|came (?:home|back|to the)|played|plays|ran|runs|makes|got (?:his|her|my) start|is (?:on|in) (?:the|an?) .*(?:department|committee|board|council|band|choir|league|team|club)$)`;
const TWO_OBJECTS = /^((?:\w+ ){0,2}?(?:clients?|families|people|retirees|couples|owners|teachers|nurses|women|students|seniors|employees|kids|widows|\w+s)) ((?:\w+) .+)$/;
const HELPED_TO = /^(?:plan|prepare|understand|navigate|make|manage|build|get|find|sort|choose|save|retire|decide|pay|organize|sell|set|figure|transition|think|file|apply|enroll|read)$/;
const LATER_CLAUSE = / (before|after|while) (?:I|he|she) (?:was )?(\w+)\b/;
const HAS_SPAN = pattern` (?:for )?(?:${DURATION}|since ${YEAR})$`;

/** "Before I joined" is "before joining", which needs no pronoun. */
export function withoutSubjects(text: string): string {
  return text
    .replace(LATER_CLAUSE, (found, link: string, word: string) => (verbOf(word) ? ` ${link} ${verbOf(word)?.gerund}` : found))
    .replace(/\b(joining|joined) (?:us|me)\b/, '$1 the firm')
    .replace(/\b(?:coming|came) (?:here|to us)\b/, (found) => `${found.startsWith('coming') ? 'joining' : 'joined'} the firm`)
    .replace(/\b(starting|founding|opening) (?:this|my own|our)(?: firm)?$/, '$1 the firm')
    .replace(/\bgetting licensed\b/, 'becoming licensed');
}

function complement(verb: Verb, form: string, text: string): string | undefined {
  const [, whom = '', action = ''] = verb.base === 'help' || verb.base === 'teach' ? (TWO_OBJECTS.exec(text) ?? []) : [];
  const [doing = '', ...rest] = action.split(' ');
  if (HELPED_TO.test(doing)) return phrase(whom) && after(`${phrase(whom)} ${doing}`, phrase(rest.join(' '), doing));
  const [, joined = '', more = ''] = /^and (\w+)(.*)$/.exec(text) ?? [];
  if (verbOf(joined)) return after(`and ${joined}`, phrase(more, joined));
  return phrase(text, form);
}

function kindOf({ base, sense }: Verb, isPast: boolean, text: string): Kind {
  const isEmployed = leadingNouns(text).some((word) => WORKPLACES.has(word)) || FIELD.test(text) || DUTY.test(text) || namesJob(text.replace(/^as /, ''));
  if (/^(?:join|found|co-found)$/.test(base) && isPast) return 'experience';
  if ((/^(?:graduate|study|major|attend)$/.test(base) || /\bdegree\b/.test(text)) && isPast) return 'education';
  if (/^(?:live|move|relocate|emigrate|immigrate)$/.test(base) || text.startsWith('up ') && base === 'grow') return 'home';
  if (isPast) return sense !== 'leisure' && (sense === 'work' || isEmployed || /^(?:teach|fly|serve|command|tour|own)$/.test(base) || HAS_SPAN.test(text) && !/^(?:care|take|play)$/.test(base)) ? 'earlier_work' : 'detail';
  if (/^(?:volunteer|mentor|foster|tutor|usher)$/.test(base) && !DUTY.test(text)) return 'community';
  if (COMMUNITY.test(text) || (/^(?:coach|referee|umpire)$/.test(base) && LEISURE.test(text))) return 'community';
  if (DUTY.test(text) && sense !== 'leisure' && !/^(?:play|love|like)$/.test(base)) return 'role';
  if (/\b(?:client|office|firm)/.test(text)) return 'detail';
  if (LEISURE.test(text) || sense === 'leisure' || /^(?:play|grow|raise|travel|read)$/.test(base) || text === '') return 'interest';
  return sense === 'work' ? 'role' : 'detail';
}

/** Any other plain statement that begins with a verb that we know. */
export const predicate: Frame = (typed, { isPast: wasEarlier = false }) => {
  const [word = '', ...rest] = typed.replace(/ (?:before (?:this|that)|previously|before)$/, '').split(' ');
  const verb = verbOf(word);
  const isGoingOn = verb?.tense === 'gerund' && /^(?:build|restore|learn|write|train|renovate|raise)$/.test(verb.base);
  if (!verb || (verb.tense === 'gerund' && !isGoingOn) || (verb.tense === 'base' && !BARE_VERBS.has(verb.base) && !/^(?:read|set)$/.test(verb.base))) return undefined;
  const isPast = verb.tense === 'past';
  let object = rest.join(' ').replace(/^(?:all )?(?:the )?(?=returns\b)/, /^(?:do|prepare|handle|file)$/.test(verb.base) ? 'tax ' : '$&');
  let form = isGoingOn ? `is ${verb.gerund}` : isPast ? verb.past : verb.present;
  if (verb.base === 'do' && /podcast|radio show/.test(object)) form = isPast ? 'hosted' : 'hosts';
  if (verb.base === 'get' && /\bdegree\b/.test(object)) form = 'earned';
  if (!/^(?:spend|serve|do|have|take|be|put|play|complete)$/.test(verb.base)) object = object.replace(pattern`^(?=${DURATION})`, 'for ');
  if (verb.base === 'do' && DUTY.test(object)) form = isPast ? (/^the books/.test(object) ? 'kept' : 'handled') : 'handles';
  const [, helper = '', done = '', more = ''] = /^(been )?(\w+(?:ed|ing)|run|taught|led|written|spoken|flown|built|sung|held|done|grown|ridden) (.+)$/.exec(object) ?? [];
  if (done && (verb.base === 'have' || (verb.base === 'be' && !helper)) && (verbOf(done) || /^(?:promoted|stationed|ordained|written|spoken|flown|sung|done|grown|ridden)$/.test(done))) [form, object] = [`${form} ${helper}${done}`, more];
  const text = complement(verb, form, object);
  if (text === undefined || (text === '' && !NEEDS_NO_OBJECT.test(verb.base))) return undefined;
  const main = verbOf(done) && form.includes(done) ? (verbOf(done) ?? verb) : verb;
  const kind = kindOf(main, isPast, text);
  // "Coaches soccer for ten years" has gone on until today.
  const hasLasted = !isPast && HAS_SPAN.test(` ${text}`) && !form.includes(' ') && verb.base !== 'have';
  const opener = hasLasted || (isGoingOn && HAS_SPAN.test(text)) ? `has been ${verb.gerund}` : form;
  const value = `${opener} ${text}`.trim();
  const lacksObject = /^(?:sell|buy|build|own|start|finish|complete|manage|lead|open|launch|earn)$/.test(verb.base) && /^(?:in|at|for) /.test(text);
  const isPlain = (verbOf(form)?.sense ?? verb.sense) !== 'vague' && !lacksObject || PLAIN_SENSE.test(value) || text === '' || (!/^(?:be|get|go|put|leave|come|have)$/.test(verb.base) && (DUTY.test(text) || LEISURE.test(text) || COMMUNITY.test(text)));
  const isPost = verb.base === 'be' && namesJob(text);
  const isRole = /^is (?:responsible|in charge|the .*contact)/.test(value);
  const doubt = (wasEarlier && !isPast && DOUBTS.when) || (isPost && !isPast && !/\b(?:our|the firm’s)\b/.test(text) && DOUBTS.when) || (!isPlain && !isPost && DOUBTS.wording);
  return said(isRole || (isPost && !isPast) ? 'role' : form.startsWith('has ') && kind === 'role' ? 'experience' : kind, value, doubt);
};
