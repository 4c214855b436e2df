import {
  BY_OUR_MEANS,
  CAUSE,
  CERTAIN,
  ENSURE,
  FOREVER,
  FUTURE,
  HOUSEKEEPING,
  PROTECT,
  REGARDLESS,
} from '../concepts/modality';
import { ASSET, DAMAGE, GOOD_LIFE, HARM, PAYOUT, PLAN, SAFE, STAKE, THREAT, THRIVE } from '../concepts/outcomes';
import { OUR_CLIENTS, OUR_METHOD, US, YOU } from '../concepts/parties';
import { absent, asserted, either, inOrder, ruledOut, unhedged, type Frame } from '../frame';
import { concept } from '../sentence';

const ANYONE_HERE = either(YOU, US, OUR_METHOD, OUR_CLIENTS);
const UNCONDITIONAL = either(REGARDLESS, FOREVER, CERTAIN);

/** A bare "doesn't" after a fall: "When the market drops, your account doesn't." */
const DOES_NOT_FOLLOW = concept`(you|yours|your ~2 \w+) (doesn't|don't|won't|does not|do not|will not|never (does|do|will))(?=[.!]|$)`;
const UPSIDE = concept`upside|gains?|growth|rall(y|ies)|ups|good years|highs|heads you win|(worst|least) (you can|case|that can)`;
const NO_DOWNSIDE = concept`(break|breaks|breaking) even|(is|at) (zero|0%|flat)|(stay|stays) flat|like an? (cd|savings account|bank)|(safety|security) of an? (cd|bank|savings)|lock(s|ed)? in`;
const WORKS = concept`works?|succeeds?|delivers?|wins?|pays? off|holds? up|performs?|survives?|weathers?|withstands?`;
const FAILS = concept`fails?|miss(es)?|go wrong|lets? you down|disappoints?|backfires?`;
const SPEAKS_OF_KNOWING = concept`(will|'ll) (\w+ )?(know|see|learn|understand|show|tell|hear|explain|find out|talk|walk)`;

const frames: readonly Frame[] = [
  // A bad outcome is ruled out.
  [ruledOut(HARM), either(ANYONE_HERE, STAKE, UPSIDE, concept`goodbye|no more|never|no longer|else's|of the past`)],
  [ruledOut(DAMAGE), THREAT, either(STAKE, inOrder(YOU, PLAN))],
  [inOrder(STAKE, ruledOut(DAMAGE)), either(YOU, FUTURE), either(FUTURE, concept`never|cannot|\w+n't`)],
  [inOrder(THREAT, DOES_NOT_FOLLOW)],
  [NO_DOWNSIDE, unhedged(UPSIDE)],
  [inOrder(OUR_METHOD, ruledOut(FAILS))],
  [asserted(concept`wins?|profits?|(make|makes) money`), either(REGARDLESS, FOREVER), either(YOU, STAKE, ASSET)],
  // Money is safe.
  [inOrder(STAKE, asserted(SAFE)), ANYONE_HERE],
  [inOrder(asserted(SAFE), STAKE), PROTECT, YOU],
  [
    inOrder(asserted(PROTECT), STAKE),
    either(UNCONDITIONAL, inOrder(FUTURE, PROTECT), inOrder(concept`from|against`, THREAT)),
    US,
  ],
  // Money grows or lasts, for certain.
  [
    inOrder(STAKE, asserted(THRIVE)),
    either(FUTURE, UNCONDITIONAL, CAUSE, concept`watch`),
    either(ANYONE_HERE, inOrder(PLAN, FUTURE)),
  ],
  [inOrder(ASSET, asserted(THRIVE)), FOREVER],
  [unhedged(PAYOUT), either(REGARDLESS, FOREVER), absent(concept`fees?|tax\w*|we are paid|we're paid`)],
  [inOrder(either(OUR_METHOD, concept`(process|strategy|system|portfolio|plan) that`), asserted(WORKS)), UNCONDITIONAL],
  // The good life follows, for certain.
  [asserted(GOOD_LIFE), inOrder(FUTURE, GOOD_LIFE), ANYONE_HERE, absent(SPEAKS_OF_KNOWING)],
  [asserted(GOOD_LIFE), inOrder(either(US, OUR_METHOD), CAUSE), inOrder(CAUSE, GOOD_LIFE)],
  [
    unhedged(GOOD_LIFE),
    UNCONDITIONAL,
    absent(ruledOut(concept`assured|automatic|a given|(count|rely|depend|bank) on|always|promise`)),
    absent(concept`(committed|dedicated|devoted) to`),
  ],
  [
    inOrder(asserted(ENSURE), either(GOOD_LIFE, inOrder(STAKE, either(SAFE, THRIVE, ruledOut(DAMAGE))))),
    either(YOU, US),
  ],
  [asserted(concept`promises? (you )?(\w+ and )?(stability|security|safety|growth|peace of mind|prosperity)`), US],
  [inOrder(concept`keep(s|ing)?`, inOrder(STAKE, asserted(either(SAFE, THRIVE)))), YOU],
  [inOrder(concept`(won't|will not|never|don't) let`, either(THREAT, STAKE)), either(DAMAGE, HARM), US],
  [asserted(THRIVE), STAKE, REGARDLESS],
  [asserted(SAFE), THREAT, REGARDLESS, YOU],
  [asserted(concept`(weather|withstand|survive|ride out)s? (any|every|all|whatever)`), ANYONE_HERE],
  [
    asserted(GOOD_LIFE),
    BY_OUR_MEANS,
    either(FUTURE, concept`can|could|you to|means|^(unlock|achieve|enjoy|retire|secure|get|reach|build|lower|reduce)`),
  ],
  [asserted(concept`turn(s|ing)? ~3 (dreams?|goals?) into ~1 realit(y|ies)`), US],
  [unhedged(GOOD_LIFE), concept`tax(es| bill) will`],
];

/** An outcome that depends on markets, taxes or life, put as settled. */
export const PROMISES: readonly Frame[] = frames.map((frame) => [...frame, absent(HOUSEKEEPING)]);
