import { OUTDO } from '../concepts/outcomes';
import { OUR_METHOD, PUBLIC, RIVALS, US } from '../concepts/parties';
import { absent, asserted, either, inOrder, ruledOut, unhedged, type Frame } from '../frame';
import { concept, verbs } from '../sentence';

const NOBODY = concept`no ?(one|body)|nothing else|no other|no (firm|advis[eo]r|planner|team|bank|rival|competitor)|(very )?few(?<!a few)(?! (years|months|weeks|minutes|things|questions))|nowhere`;
const AS_WE_DO = concept`(like|than|as|way) (we|us|ours?|i do)|(better|best|harder)(?=[.!]|$)|comes? close|compares?|(can )?(match|rival|touch|equal|compete|keep up)(es|s)?(?= (us|our|with|what|it|the))|else (does|can|has|offers|will)`;
const AN_EQUAL = concept`(?<=(no|without|few) )(equals?|rivals?|peers?|competition|comparison)|substitute for (us|our)|(better|finer|safer|stronger|more \w+)( (and|or) (more )?\w+)? ~1 (place|firm|team|partner|choice|advis[eo]r|planner|plan|home|guide|advocate|service)`;
const HARD_TO_FIND = concept`(won't|can't|cannot|not|never|hard pressed to|struggle to|hard to|rare to|nowhere else) ~2 (find|get|see|meet)`;
const CANNOT = concept`can't|cannot|won't|don't|do not|lack|miss|overlook|never|wish|only dream|copy|copies|imitate|follow|(come|turn|look) to us|call us|learn from|send us|catch(ing)? up|measure|study`;

/** Figures of speech for "the best". */
const FIRST_RANK = concept`wrote the book|(sets?|setting|raises?|raised|raising) the (bar|standard|pace|benchmark)|(^|is |are |'re )the (standard|benchmark|yardstick) (for|in|by)|(the|your|\w+'s) go to|(class|league) (of (its|our|their) own|by (itself|ourselves)|apart)|
  (we|firm|team) stands? (alone|above)|in front of the (pack|field)|leads? the (way|field|pack|industry|region|nation)|ahead of the (pack|rest|competition|field)|(outshin|outclass)\w+|outdo(es)?|above the rest|(top|head|pinnacle|peak|forefront|vanguard) of (the|our) (field|profession|industry|class|game)|cream of the crop|without (equal|peer|rival)|
  (we('re| are)|is) the (name|authority|experts?|choice|destination)|(the )?name ~3 (knows?|trusts?)|household name|last word in|(sharpest|brightest|smartest|deepest|keenest|savviest) (minds?|bench|team|people|expertise|planners)|
  than (anyone|anybody|any \w+)(?! (thinks|expects|realizes))|before (anyone|anybody|everyone) else|(un)?like (any|no) ~2 (firm|advis[eo]r|planner)|redefin\w+ (what )?(wealth|financial|the industry|advice)|rest of the industry|
  one of the (few|only|most \w+|top|leading) ~3 (firms?|advis[eo]rs?|planners?|teams?)|class of one|reputation (as|for)|(recogni[sz]ed|known) as (a|the) leader`;
const ORIGINATED = concept`(we|our \w+) (\w+ly )?(pioneered|invented|originated|created the (first|original|category)|were (the )?first|started it all)|pioneers? (in|of)|trailblaz\w+`;

const MACHINE = concept`algorithms?|software|technology|engine|platform|computers?|machines?|ai|bots?|(our|the) (\w+ )?(models?|system|tools?)`;
const FORESEES = concept`${verbs('learn predict anticipate forecast detect sense spot foresee outthink')}|knows?|sees? ~3 (before|coming|ahead)|before (it|they|trouble|the market)|never sleeps`;

/** The firm is put above all others, or its tools above what tools can do. */
export const BOASTS: readonly Frame[] = [
  [inOrder(NOBODY, AS_WE_DO)],
  [concept`no other (\w+ )?(firm|advis[eo]r|planner|team|practice)s?`],
  [ruledOut(AN_EQUAL), absent(concept`time|than (your|a|the)|not ~1 (equal|rivals?)`)],
  [inOrder(HARD_TO_FIND, either(RIVALS, AN_EQUAL, concept`anywhere`))],
  [asserted(OUTDO), RIVALS, either(US, concept`^(head|a (cut|step)|years|miles|light)`)],
  [inOrder(RIVALS, unhedged(CANNOT)), either(US, concept`^the (firm|team)`)],
  [concept`(us|our \w+) than`, inOrder(concept`more`, PUBLIC)],
  [unhedged(FIRST_RANK), absent(concept`(you|your \w+) (know|knows|are|is|set|sets|lead)`)],
  [
    concept`(while|where|whereas|unlike) (other|most|many|the big|(our|the) (competit\w+|rivals|rest))|(other|most) (firms|advis[eo]rs|planners) (just|only|simply|may)`,
    US,
  ],
  [
    concept`(sets?|puts?) us (apart from|ahead|above)|only we|we alone|we('re| are) (\w+ ){0,2}ahead of|we (lead|dominate)(?! (with|you|the (meeting|conversation)|an? ))`,
  ],
  [asserted(ORIGINATED)],
  [inOrder(MACHINE, asserted(FORESEES)), either(US, OUR_METHOD)],
];
