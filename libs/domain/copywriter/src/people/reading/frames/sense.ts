import type { Kind } from '../../forms';
import { COMMUNITY } from '../../words/community';
import { LEISURE } from '../../words/leisure';
import { RUNS_PAST_PLACE } from '../../words/life';
import { DURATION, MONTH, NUMBER, pattern, YEAR } from '../../words/lists';
import type { Verb } from '../../words/verbs';
import { DUTY, FIELD, WORKPLACES } from '../../words/work';
import { leadingNouns, namesJob } from '../phrase';

/** A verb with its object, as it would be printed. */
export interface Predicate {
  /** The verb that was typed first. */
  verb: Verb;
  /** The verb that carries the meaning: "teach" of "has taught". */
  main: Verb;
  isPast: boolean;
  kind: Kind;
  object: string;
  value: string;
}

export const HAS_SPAN = pattern` (?:for )?(?:${DURATION}|since ${YEAR})$`;
/** Vague verbs are facts before these words. */
const PLAIN_SENSE = pattern`^(?:has an? (?:boat|sailboat|cabin|small farm|hobby farm|\w* ?garden)\b|has been doing taxes|went back to school|(?:had|ran) (?:his|her|my) own (?:\w+ )?(?:business|practice|firm|company|shop|agency|restaurant|studio)|(?:is|was) (?:responsible for|in charge of|trained in|promoted to|stationed|deployed|ordained|the first|an? (?:first|second|third|fourth|fifth)-generation|the (?:main |first )?(?:point of )?contact)|
  has (?:\w+ed|been|run|taught|led|written|spoken|flown|built|sung|held|done|grown|ridden)\b|made partner|tended bar|got (?:licensed|(?:an?|his|her|my) (?:\w+ )?license)|was on the .*(?:board|council|committee)|left a career in|took care of|takes care of|came (?:home|back) to|came to the|played|plays|ran|runs|makes|got (?:his|her|my) start|is (?:on|in|with) (?:the|an?) .*(?:fire company|department|committee|board|council|band|choir|league|team|club)$)`;
/** Of the statements that fit no kind, only those with these verbs are seldom jokes, asides or business on the side. */
const SURE_DETAIL =
  /^(?:teach|write|host|chair|lead|speak|serve|play|compete|run|care|take|complete|finish|publish|be|train|coach|perform|sing|grow|raise|build|restore|learn|renovate|race|go|come|earn|belong|interpret|translate|homeschool|keep|present|lecture|preach|farm|ranch|judge|edit|meet|answer|greet|help|work|manage|coordinate|organize)$/;
/** A move is a fact only with the name of a place: "came home" and "moved down" lean on a story. */
const MOVES = /^(?:come|go|move|return|relocate|live|stay|leave)$/;
const NAMES_A_PLACE = new RegExp(
  String.raw`\b(?:to|from|in|on|near) (?:the |an? )?(?:(?!${MONTH})\p{Lu}|school|firm|farm|ranch)`,
  'u',
);
const ONLY_A_DATE = pattern`^(?:in|on|this|next|last) (?:${MONTH}|${YEAR}|spring|fall|year)$`;
const COUNTS = pattern`\b${NUMBER}\b|\d| (?:years|times|college|school)\b|license|career`;
const TAKES_AN_OBJECT = /^(?:sell|buy|build|own|start|finish|complete|manage|lead|open|launch|earn)$/;
/** A step in a story whose beginning or end is not told: "became a planner", "started law school". */
const MID_STORY =
  /^(?:earned (?:an?|his|her|my) degree$|(?:sold|worked up) to |attended \p{Ll}|(?:started|began) .*\b(?:school|degree|classes|program)$|sold (?:the )?\w+[^s ] in \d|became (?:an? \D+|licensed)$)/u;
const PASSING = /^(?:picks up|attends the firm|starts|begins|finishes|graduates|joins|moves|returns|makes the) /;
const EMPTY_VERB = /^(?:be|get|go|put|leave|come|have)$/;

/** The kind of fact that a verb makes with its object. */
export function kindOf({ base, sense }: Verb, isPast: boolean, text: string): Kind {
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
  if (isPast && base === 'tend' && text.startsWith('bar')) return 'earlier_work';
  if (isPast)
    return sense !== 'leisure' &&
      (sense === 'work' ||
        isEmployed ||
        /^(?:teach|fly|serve|command|tour|own|drive|interpret)$/.test(base) ||
        (HAS_SPAN.test(text) && !/^(?:care|take|play)$/.test(base)))
      ? 'earlier_work'
      : 'detail';
  if (/^(?:volunteer|mentor|foster|tutor|usher)$/.test(base) && !DUTY.test(text)) return 'community';
  if (/\b(?:column|book|blog)\b/.test(text) && base === 'write') return 'detail';
  if (
    /^(?:work|help|advise)$/.test(base) &&
    /^(?:\w+ly )?(?:with )?(?:\w+ )?(?:families|people|owners|clients)\b/.test(text) &&
    !COMMUNITY.test(text)
  )
    return 'role';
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

/** "Sold the cows" and "came home in 2016" lean on a story that the bio does not tell. */
function leansOnStory({ verb, isPast, kind, object, value }: Predicate): boolean {
  if (MID_STORY.test(value) || PASSING.test(value)) return true;
  if (MOVES.test(verb.base) && !object.startsWith('a career')) return !NAMES_A_PLACE.test(object);
  if (!isPast) return false;
  if (
    /^the \p{Ll}/u.test(object) &&
    !/ \p{Lu}|\d|years|firm/u.test(object) &&
    !/^(?:play|run|lead|manage)$/.test(verb.base)
  )
    return true;
  return kind === 'detail' && ![COUNTS, /\p{Lu}/u, LEISURE, COMMUNITY].some((anchor) => anchor.test(object));
}

/** Whether a verb lacks the kind of object that makes it mean something. */
function lacksObject({ verb, isPast, kind, object, value }: Predicate): boolean {
  switch (verb.base) {
    case 'read':
      return kind === 'interest' && !LEISURE.test(object) && !/fiction|\p{Lu}/u.test(object);
    case 'sit':
      return !object.startsWith('on ');
    case 'become':
      return !namesJob(object);
    case 'work':
      return !isPast && !/^(?:\w+ly )?(?:with|on|in|at|as|for|from|alongside|out of) |^remotely/.test(object);
    case 'help':
      return value.startsWith('helps with') && !DUTY.test(object) && !COMMUNITY.test(object);
    default:
      return object === 'free' || (TAKES_AN_OBJECT.test(verb.base) && /^(?:in|at|for) /.test(object));
  }
}

/** Whether a statement would puzzle someone who has not read the notes. */
export function isIncomplete(told: Predicate): boolean {
  const { main, isPast, kind, object } = told;
  return (
    leansOnStory(told) ||
    lacksObject(told) ||
    (kind === 'home' && (RUNS_PAST_PLACE.test(object) || /^up \w+$/.test(object))) ||
    (kind === 'detail' && ((!isPast && !SURE_DETAIL.test(main.base)) || ONLY_A_DATE.test(object)))
  );
}

/** Whether a statement is meant as a fact. One with a vague verb is so only where its object shows it. */
export function isPlain({ verb, main, kind, object, value }: Predicate): boolean {
  if (main.sense !== 'vague' || PLAIN_SENSE.test(value) || object === '') return true;
  if (EMPTY_VERB.test(verb.base)) return false;
  const isLongJob =
    kind === 'earlier_work' &&
    HAS_SPAN.test(object) &&
    !object.startsWith('for ') &&
    !/^(?:like|love|watch|stay|do)$/.test(verb.base);
  return isLongJob || [DUTY, LEISURE, COMMUNITY].some((words) => words.test(object));
}
