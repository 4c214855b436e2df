import type { Kind } from '../../forms';
import { COMMUNITY, LEISURE, RUNS_PAST_PLACE } from '../../words/life';
import { DURATION, MONTH, pattern, YEAR } from '../../words/lists';
import { BARE_VERBS, verbOf, type Verb } from '../../words/verbs';
import { DUTY, FIELD, WORKPLACES } from '../../words/work';
import { leadingNouns, namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';

const NEEDS_NO_OBJECT =
  /^(?:curl|read|barbecue|canoe|snowshoe|snowmobile|bake|bike|bowl|camp|climb|cook|crochet|cycle|dance|fish|fly-fish|garden|golf|hike|hunt|kayak|knit|paint|quilt|row|sail|sew|sing|ski|snowboard|surf|swim|powerlift|run|travel|volunteer|preach|backpack|farm|jog)$/;
/** Vague verbs are facts before these words. */
const PLAIN_SENSE = pattern`^(?:has an? (?:boat|sailboat|cabin|small farm|hobby farm|\w* ?garden)\b|has been doing taxes|went back to school|(?:had|ran) (?:his|her|my) own (?:\w+ )?(?:business|practice|firm|company|shop|agency|restaurant|studio)|(?:is|was) (?:responsible for|in charge of|trained in|promoted to|stationed|deployed|ordained|the first|an? (?:first|second|third|fourth|fifth)-generation|the (?:main |first )?(?:point of )?contact)|
  has (?:\w+ed|been|run|taught|led|written|spoken|flown|built|sung|held|done|grown|ridden)\b|took care of|takes care of|came (?:home|back|to the)|played|plays|ran|runs|makes|got (?:his|her|my) start|is (?:on|in|with) (?:the|an?) .*(?:fire company|department|committee|board|council|band|choir|league|team|club)$)`;
const TWO_OBJECTS =
  /^((?:\w+ ){0,2}?(?:clients?|families|people|retirees|couples|owners|teachers|nurses|women|students|seniors|employees|kids|widows|\w+s)) ((?:\w+) .+)$/;
const HELPED_TO =
  /^(?:plan|prepare|understand|navigate|make|manage|build|get|find|sort|choose|save|retire|decide|pay|organize|sell|set|figure|transition|think|file|apply|enroll|read)$/;
const IN_SMALL_LETTERS = /^(?!(?:on|in|at|with|for|every|most|and|an?|around|near|all|his|her|my) )[a-z]+ [a-z]/;
/** Of the statements that fit no kind, only those with these verbs are seldom jokes, asides or business on the side. */
const SURE_DETAIL =
  /^(?:teach|write|host|chair|lead|speak|serve|play|compete|run|care|take|complete|finish|publish|be|train|coach|perform|sing|grow|raise|build|restore|learn|renovate|race|go|come|earn|belong|interpret|translate|homeschool|keep|present|lecture|preach|farm|ranch|judge|edit|meet|answer|greet|help|work|manage|coordinate|organize)$/;
const LATER_CLAUSE = / (before|after|while) (?:I|he|she) (?:was )?(\w+)\b/;
const HAS_SPAN = pattern` (?:for )?(?:${DURATION}|since ${YEAR})$`;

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
  const [, joined = '', more = ''] = /^and (\w+)(.*)$/.exec(text) ?? [];
  if (verbOf(joined)) return after(`and ${joined}`, phrase(more, joined));
  return phrase(text, form);
}

function kindOf({ base, sense }: Verb, isPast: boolean, text: string): Kind {
  const isEmployed =
    leadingNouns(text).some((word) => WORKPLACES.has(word)) ||
    FIELD.test(text) ||
    DUTY.test(text) ||
    namesJob(text.replace(/^as /, ''));
  if (isPast && (/^(?:join|found|co-found)$/.test(base) || (/^(?:start|open)$/.test(base) && /^the firm\b/.test(text))))
    return 'experience';
  if ((/^(?:graduate|study|major|attend)$/.test(base) || /\bdegree\b/.test(text)) && isPast) return 'education';
  if (/^(?:live|move|relocate|emigrate|immigrate)$/.test(base) || (text.startsWith('up ') && base === 'grow'))
    return 'home';
  if (isPast)
    return sense !== 'leisure' &&
      (sense === 'work' ||
        isEmployed ||
        /^(?:teach|fly|serve|command|tour|own)$/.test(base) ||
        (HAS_SPAN.test(text) && !/^(?:care|take|play)$/.test(base)))
      ? 'earlier_work'
      : 'detail';
  if (/^(?:volunteer|mentor|foster|tutor|usher)$/.test(base) && !DUTY.test(text)) return 'community';
  if (COMMUNITY.test(text) || (/^(?:coach|referee|umpire)$/.test(base) && LEISURE.test(text))) return 'community';
  if (
    DUTY.test(text.replace(/\bmodel (?=train|ship|airplane|rail|boat)/, '')) &&
    sense !== 'leisure' &&
    !/^(?:play|love|like|speak)$/.test(base)
  )
    return 'role';
  if (LEISURE.test(text) || sense === 'leisure' || /^(?:play|grow|raise|travel|read)$/.test(base) || text === '')
    return /\b(?:client|office|firm|our\b)/.test(text) ? 'detail' : 'interest';
  return /^(?:handle|specialize|focus|oversee|prepare|process)$/.test(base) ||
    /\bour\b/.test(text) ||
    (/^(?:work|help|advise)$/.test(base) && /^(?:\w+ly )?with |^\w+s\b|^people/.test(text))
    ? 'role'
    : 'detail';
}

/** Any other plain statement that begins with a verb that we know. */
export const predicate: Frame = (typed, { isPast: wasEarlier = false }) => {
  const [word = '', ...rest] = typed.replace(/ (?:before (?:this|that)|previously|before)$/, '').split(' ');
  const verb = verbOf(word);
  const isGoingOn = verb?.tense === 'gerund' && /^(?:build|restore|learn|write|train|renovate|raise)$/.test(verb.base);
  // "Swim every morning" has a verb, and "swim coach" and "foster mom" have none.
  const isBare =
    verb &&
    (BARE_VERBS.has(verb.base) ||
      /^(?:read|set)$/.test(verb.base) ||
      (verb.sense === 'leisure' && /^(?:every|on|in|with|most|a lot)\b/.test(rest.join(' ')))) &&
    !namesJob(typed) &&
    !/^(?:mom|dad|parent)\b/.test(rest[0] ?? '');
  if (!verb || (verb.tense === 'gerund' && !isGoingOn) || (verb.tense === 'base' && !isBare)) return undefined;
  const isPast = verb.tense === 'past';
  let object = rest
    .join(' ')
    .replace(/^(?:all )?(?:the )?(?=returns\b)/, /^(?:do|prepare|handle|file)$/.test(verb.base) ? 'tax ' : '$&');
  object = object.replace(/^(?=\p{Lu}\w+days$|weekends$)/u, 'on ');
  let form = isGoingOn ? `is ${verb.gerund}` : isPast ? verb.past : verb.present;
  if (verb.base === 'do' && /podcast|radio show/.test(object)) form = isPast ? 'hosted' : 'hosts';
  if (/^(?:raised|educated|adopted)$/.test(form) && /^(?:in|on|by|at|as|near|outside) /.test(object))
    form = `was ${form}`;
  if (verb.base === 'get' && /\bdegree\b/.test(object)) form = 'earned';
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
    !isPast && HAS_SPAN.test(` ${text}`) && !form.includes(' ') && !/^(?:have|be|get|go)$/.test(verb.base);
  const opener = hasLasted || (isGoingOn && HAS_SPAN.test(text)) ? `has been ${verb.gerund}` : form;
  const value = `${opener} ${text}`.trim();
  if (/^passed (?:the (?:exam|test)|in\b|away)/.test(value)) return undefined;
  // "Sold the cows" leans on a story that the bio does not tell.
  const leansOnStory =
    isPast &&
    /^the \p{Ll}/u.test(text) &&
    !/ \p{Lu}|\d|years|firm/u.test(text) &&
    !/^(?:play|run|lead|manage)$/.test(verb.base);
  const isIncomplete =
    leansOnStory ||
    (kind === 'home' && RUNS_PAST_PLACE.test(text)) ||
    (kind === 'detail' &&
      ((!isPast && !SURE_DETAIL.test(verbOf(form)?.base ?? main.base)) ||
        pattern`^(?:in|on|this|next|last) (?:${MONTH}|${YEAR}|spring|fall|year)$`.test(text))) ||
    (value.startsWith('helps with') && !DUTY.test(text) && !COMMUNITY.test(text)) ||
    (verb.base === 'become' && !namesJob(text)) ||
    (verb.base === 'work' &&
      !isPast &&
      !/^(?:\w+ly )?(?:with|on|in|at|as|for|from|alongside|out of) |^remotely/.test(text)) ||
    /^(?:picks up|starts|begins|finishes|graduates|joins|moves|returns|makes the) /.test(value) ||
    (/^(?:sell|buy|build|own|start|finish|complete|manage|lead|open|launch|earn)$/.test(verb.base) &&
      /^(?:in|at|for) /.test(text));
  const isPlain =
    (verbOf(form) ?? main).sense !== 'vague' ||
    PLAIN_SENSE.test(value) ||
    text === '' ||
    (!/^(?:be|get|go|put|leave|come|have)$/.test(verb.base) &&
      (DUTY.test(text) || LEISURE.test(text) || COMMUNITY.test(text)));
  const isPost = verb.base === 'be' && namesJob(text);
  const isRole = /^is (?:responsible|in charge|the .*contact)/.test(value);
  const doubt =
    (wasEarlier && !isPast && DOUBTS.when) ||
    (isPost && !isPast && !/\b(?:our|the firm’s)\b/.test(text) && DOUBTS.when) ||
    ((isIncomplete || (!isPlain && !isPost)) && DOUBTS.wording);
  return said(
    isRole || (isPost && !isPast) ? 'role' : form.startsWith('has ') && kind === 'role' ? 'experience' : kind,
    value,
    doubt,
  );
};
