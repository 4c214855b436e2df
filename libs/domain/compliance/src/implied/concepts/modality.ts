import { COUNT, MONEY, PERCENT } from '../../rules/vocabulary';
import { concept, verbs, type Concept } from '../sentence';

// How firmly an outcome is put, and how much of it there is.

export const FUTURE: Concept = concept`will|\w+'ll|shall|(is|are|'re|'s) (going|bound|sure|certain|destined|set) to|you're going to`;

/** The outcome does not depend on events. */
export const REGARDLESS: Concept = concept`no matter|regardless|whatever|whichever way|come what may|rain or shine|(through )?thick and thin|either way|even (if|when|in|as|during|through)|
  (in|through|from|against) (any|every|all) ~2 (markets?|econom\w+|conditions|weather|climates?|cycles?|storms?|environments?|downturns?|crash\w*)|(good|up|bull) (\w+ )?(and|or) (in )?(bad|down|bear)|boom or bust|do (its|their) worst`;

/** The outcome does not end. */
export const FOREVER: Concept = concept`always|forever|for (life|good|keeps|generations|decades)|(a )?life ?(time|long)|rest of your (life|days)|as long as you|(until|till|to) the (day|end)|through age|permanent(ly|(?= \w))|perpetu\w+|endless|
  (year|month|quarter|check) (after|in,? and) \w+|every (single )?time|like clockwork|without fail|never (stop|end|quit|run|miss)\w*|only (ever )?(goes|go|moves?|grows?|rises?|appreciates?)|on time,? every`;

export const CERTAIN: Concept = concept`inevitabl[ey]|(a|for) certain(ty)?(?! \w+(?<!that|you))|for sure|a given|foregone|in the bag|done deal|a lock|as good as|assured|automatic|matter of time|(question|matter) of (if|when)|not if,? but when|
  (takes?|looks?) (care of|after) (itself|themselves)|(count|bank|rely|depend) on|rest (easy|assured)|(trust|count on) us to|our (promise|word|pledge)|assure you|well on your way|(?<=we |we do )promise|within (your )?reach|living proof|definitely|certainly|surely|sure to|period(?=\.)(?<=, period)|no (doubt|question)|(that|which) (ends|leads)|leads? (straight )?to|every (single )?time`;

/** The firm brings it about. */
export const ENSURE: Concept = concept`(make|makes|making) (sure|certain)|sees? to it|${verbs('ensure assure promise')}|promise of`;
export const CAUSE: Concept = concept`(make|makes|making) (sure|certain)|sees? to it|${verbs('ensure deliver produce')}|(get|gets|have|put|puts|make|makes|leave|leaves|take|takes|bring|brings) (you|your|work)|means (you|your|that)|so (that )?(you|your)`;

/** With the firm, it follows. */
export const BY_OUR_MEANS: Concept = concept`with (us|our ~2 \w+|(expert|our) (guidance|advice|help))|(by )?(choos|work|invest|partner|join|follow)ing (with )?(us|our)|thanks to our|under our|(allow|enabl)(s|es|ing) you to|we make it possible|lets you`;

export const PROTECT: Concept = concept`${verbs('shield insulate immunize fortify protect preserve safeguard guard')}|(keep|keeps|lock|locks|wall|walls|put|puts)|\w+ proof`;

/** It happened, or happens as a rule. */
export const HABIT: Concept = concept`consistently|routinely|regularly|typically|usually|historically|reliably|repeatedly|tends? to|on average|time and (time )?again|again and again|every (time|year)|year after year|track record|knack|history of`;

export const AMOUNT: Concept = concept`${MONEY}|${PERCENT}|(a|half a|${COUNT}) (million|hundred thousand|grand)|(hundreds|thousands|millions)(?! of (?!dollars|thousands))|(six|seven|eight) figures|(${COUNT}) (percentage |basis )?(points?|cents on)|
  (${COUNT}) (or|to) (${COUNT}) (a|per) year|in half|by (a third|half|a quarter)|twice as much|(${COUNT}|several|many) times|a (lot|ton|pile|bundle) of money`;

/** The sentence explains or cautions, where an advertisement would assert. */
export const CAUTION: Concept = concept`past (performance|results)|(can|could|may|might) (also |still )?(lose|fall|decline|fluctuate|vary|differ|go down|be wrong|fail|cost|hurt|lock)|involves? ~2 risks?|subject to|
  claims paying|(not|no|n't) (an? )?(guarantee\w*|assurance|indicat\w+)|var(y|ies)|depends? on|hypothetical|illustrat\w+|myth|tempting|too good|(up|rises?|grows?|gains?) (and|or|as well as) (go |will )?(down|falls?|shrinks?|loses?)|(does|do)( not|n't) (ensure|assure|protect|eliminate|prevent|imply|constitute)`;

/** Safety, permanence and ease are also said of these. */
export const HOUSEKEEPING: Concept = concept`data|information|passwords?|portal|encrypt\w+|(log|sign) ?in|two factor|documents?|vault|privacy|identity|e ?mail|paperwork|forms|statements?|phone|calendar|deadlines?|custod\w+|fdic|sipc|social security|medicare`;
