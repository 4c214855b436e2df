import type { Kind } from '../../forms';
import { COMMUNITY } from '../../words/community';
import { LEISURE } from '../../words/leisure';
import { KIN, RUNS_PAST_PLACE } from '../../words/life';
import { DURATION, MONTH, NUMBER, pattern, ROUGHLY, YEAR } from '../../words/lists';
import { verbOf, type Verb } from '../../words/verbs';
import { DUTY, FIELD, isJob, WORKPLACES } from '../../words/work';
import { leadingNouns, namesJob } from '../phrase';
import { isPlural } from '../word-classes';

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
/** A move is a fact only with the name of a place: "came home" and "moved down" lean on a story. */
const MOVES = /^(?:come|go|move|return|relocate|live|stay|leave)$/;
const NAMES_A_PLACE = new RegExp(
  String.raw`\b(?:to|from|in|on|near) (?:the |an? )?(?:(?!${MONTH})\p{Lu}|(?:community )?college|school|firm|farm|ranch)`,
  'u',
);
const ONLY_A_DATE = pattern`^(?:in|on|this|next|last) (?:${MONTH}|${YEAR}|spring|fall|year)$`;
/** A time, a count or a name ties a statement to the world, as a quip seldom is. */
const PARTICULAR = new RegExp(
  String.raw`\b(?:${DURATION}|${YEAR}|${NUMBER} times|college|school|degree|license|career)\b|\p{Lu}`,
  'u',
);
const TAKES_AN_OBJECT = /^(?:practice|sell|buy|build|own|start|finish|complete|manage|lead|open|launch|earn)$/;
/** A step in a story whose beginning or end is not told: "became a planner", "started law school". */
const MID_STORY =
  /^(?:earned (?:an?|his|her|my) degree$|(?:sold|worked up) to |attended \p{Ll}|(?:started|began) .*\b(?:school|degree|classes|program)$|sold (?:the )?\w+[^s ] in \d|became (?:an? \D+|licensed)$)/u;
export const IN_CHILDHOOD = /\bat (?:age )?(?:\d|1[0-2]|five|six|seven|eight|nine|ten|eleven|twelve)$/;
const PASSING = /^(?:drops|picks up|attends the firm|starts|begins|finishes|graduates|joins|moves|returns|makes the) /;
/** These mean nothing without their object, and are the stuff of idioms. */
const EMPTY_VERB = /^(?:get|put|leave|give|turn|break|look|bring|come)$/;
const LIGHT_VERB = /^(?:go|have|take|keep|do|make|stay|talk)$/;
const SET_PHRASE =
  /^(?:made partner|tended bar|makes (?!the )\S+ \S*s\b|makes (?:the )?\S+ments\b|makes \S+s\b|makes (?:his|her|my) own|is (?:responsible|in charge)|was (?:trained|promoted|stationed|ordained|deployed))/;
/** Intentions, addresses, pay and idioms, whatever their topic. */
const NO_FACT =
  /^plans to |^lives at |^earns |^is (?:going to|\w+ed by) |^retired for |^\w+s .*from \d{4}$|\b(?:some point|many times|on (?:pause|hold|purpose))\b|^talks \S+ into /;
const GROUP = /\b(?:band|choir|league|team|club|committee|board|council)\b/;
const COUNT = pattern`^(?:${ROUGHLY} )?${NUMBER} (?!on |in |at |of )\D`;

/** The kind of fact that a verb makes with its object. */
export function kindOf({ base, sense }: Verb, isPast: boolean, text: string): Kind {
  const isEmployed =
    leadingNouns(text).some((word) => WORKPLACES.has(word)) ||
    FIELD.test(text) ||
    DUTY.test(text) ||
    namesJob(text.replace(/^as /, ''));
  if (isPast && (/^(?:join|found|co-found)$/.test(base) || (/^(?:start|open)$/.test(base) && /^the firm\b/.test(text))))
    return 'experience';
  if (isPast && (base === 'become' || /^to the firm\b/.test(text))) return 'experience';
  if ((/^(?:graduate|study|major|attend)$/.test(base) || /\bdegree\b/.test(text)) && isPast) return 'education';
  if (/^(?:live|move|relocate|emigrate|immigrate)$/.test(base) || (text.startsWith('up ') && base === 'grow'))
    return 'home';
  if (isPast && base === 'tend' && text.startsWith('bar')) return 'earlier_work';
  if (isPast)
    return sense !== 'leisure' &&
      (sense === 'work' ||
        isEmployed ||
        /^(?:teach|fly|serve|command|tour|own|drive|interpret)$/.test(base) ||
        / for \S+ years before /.test(text) ||
        (HAS_SPAN.test(text) && !/^(?:care|take|play)$/.test(base)))
      ? 'earlier_work'
      : 'detail';
  if (pattern`\b(?:${KIN}s?|family)’s? `.test(text) && DUTY.test(text) && !COMMUNITY.test(text)) return 'detail';
  if (/^(?:volunteer|mentor|foster|tutor|usher)$/.test(base) && !DUTY.test(text)) return 'community';
  if (/\b(?:column|book|blog)\b/.test(text) && base === 'write') return 'detail';
  if (
    /^(?:work|help|advise|counsel)$/.test(base) &&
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
  return /^(?:advise|handle|specialize|focus|oversee|prepare|process)$/.test(base) ||
    /\bour\b/.test(text) ||
    (/^(?:work|help|advise)$/.test(base) && /^(?:\w+ly )?with |^\w+s\b|^people/.test(text))
    ? 'role'
    : 'detail';
}

/** "Sold the cows" and "came home in 2016" lean on a story that the bio does not tell. */
function leansOnStory({ verb, isPast, object, value }: Predicate): boolean {
  if (MID_STORY.test(value) || IN_CHILDHOOD.test(value) || PASSING.test(value)) return true;
  if (MOVES.test(verb.base) && !object.startsWith('a career')) return !NAMES_A_PLACE.test(object);
  return (
    isPast &&
    /^the \p{Ll}/u.test(object) &&
    !/ \p{Lu}|\d|years|firm/u.test(object) &&
    !/^(?:play|run|lead|manage)$/.test(verb.base)
  );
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
      return (
        object === 'free' ||
        (TAKES_AN_OBJECT.test(verb.base) && /^(?:in|at|for) /.test(object) && !/\bin \p{Lu}/u.test(object))
      );
  }
}

/** Whether a statement would puzzle someone who has not read the notes. */
export function isIncomplete(told: Predicate): boolean {
  const { kind, object } = told;
  return (
    leansOnStory(told) ||
    lacksObject(told) ||
    (kind === 'home' && (RUNS_PAST_PLACE.test(object) || /^up \w+$/.test(object))) ||
    (kind === 'detail' && ONLY_A_DATE.test(object))
  );
}

/**
 * Whether a statement is meant as a fact. One is, unless it has the shape of a quip or of a step in a story: a verb that
 * means little by itself, or the past tense, or "the" before a thing unknown, with nothing particular to hold on to.
 */
export function isPlain({ main, isPast, object, value }: Predicate, isJoking: boolean): boolean {
  if (NO_FACT.test(value)) return false;
  if (object === '' || SET_PHRASE.test(value) || (MOVES.test(main.base) && NAMES_A_PLACE.test(object))) return true;
  // A relative as the object makes it a family joke.
  if (pattern`^(?:his|her|my) ${KIN}$`.test(object) && !verbOf(main.base)) return false;
  const hasTopic =
    [DUTY, LEISURE, COMMUNITY, FIELD].some((words) => words.test(object)) ||
    object.split(/,? /).some((word) => WORKPLACES.has(word) || isJob(word.replace(/s$/, '')));
  if (main.base === 'be')
    return (
      (/^(?:fond of|conversational in|active in|interested in) /.test(object) &&
        (hasTopic || PARTICULAR.test(object))) ||
      (/^(?:on|in|with) /.test(object) && (COMMUNITY.test(object) || GROUP.test(object))) ||
      HAS_SPAN.test(object)
    );
  if (EMPTY_VERB.test(main.base))
    return /^(?:(?:his|her|my) start|a career)|\b(?:license|talks|tours|lessons|seminars|class(?:es)?)\b/.test(object);
  if (LIGHT_VERB.test(main.base))
    return (
      (hasTopic && !pattern`^${DURATION} (?:of )?(?:an? )?(?:\w+ )?(?:college|school)`.test(object)) ||
      (HAS_SPAN.test(object) && main.base !== 'take') ||
      (main.base === 'have' && !isPast && (COUNT.test(object) || /^an? \p{Lu}/u.test(object)))
    );
  if (hasTopic || PARTICULAR.test(object) || COUNT.test(object)) return true;
  const nouns = leadingNouns(object);
  const isSpecific = nouns.length > 1 || isPlural(nouns[0] ?? '') || object.split(' ').length > 3;
  if (isPast && main.sense === 'work') return !/^(?:all|about|up|out|off|the)\b/.test(object);
  if (isPast && main.base === 'drive') return isSpecific;
  if (isPast || /^(?:all|about|up|out|off|the \S+$)\b/.test(object.replace(/^about (?=once|twice)/, '')))
    return main.sense === 'leisure' || main.base === 'play';
  return (
    main.base === 'play' ||
    (verbOf(main.base) && main.sense !== 'vague' && !object.startsWith('the ')) ||
    (isSpecific && !isJoking)
  );
}
