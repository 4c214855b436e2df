import { AMOUNT, BY_OUR_MEANS, FUTURE, HABIT } from '../concepts/modality';
import { GAIN, GOOD_LIFE, HARM, OUTDO, SAFE, STAKE, THREAT, YARDSTICK } from '../concepts/outcomes';
import { OUR_CLIENTS, OUR_METHOD, US, YOU } from '../concepts/parties';
import { absent, asserted, either, inOrder, ruledOut, unhedged, type Frame } from '../frame';
import { concept, verbs } from '../sentence';

const OURS = either(OUR_CLIENTS, OUR_METHOD);
const WE_DID = concept`we('ve| have| had)? (\w+ly )?(\w+ed|made|grew|grown|built|took|got|beat\w*|kept|cut|make|find|pick|grow|earn|turn)`;
const PAST = concept`(have|has|had)(n't)?|\w+'ve|did(n't)?|was(n't)?|were(n't)?|since|last (year|decade|\w+ years)|(19|20)\d\d|ago|\w{3,}ed|felt|lost|held|kept|got|ran|came`;

/** An amount that changes hands as a result, and not as a price. */
const YIELDS = concept`${verbs('add save earn return yield generate produce net turn average deliver')}|pays?(?<!(you|clients?|to|they|we) pays?)|(throws?|kicks?|spins?) off|cut|slashed|made|grew|grown|worth|richer|ahead|became|retired with|(has|have) ~3 (today|now)|now (has|have)`;
const A_PRICE = concept`(our|a|the|flat|annual|advisory) fees?|charges?|minimums?|costs?|per hour|salary|who (earn|have|make)|(with|have) (at least|between|from)|contribut\w+|limits?|donat\w+|charit\w+`;
const PROSPECT = concept`expect|look(ing)? (forward to|at(?= \$| a | about| over))|(could|can|would|'d|will|'ll) (\w+ly )?(be (sitting on|worth|looking)|have|end up|retire (with|on)|become|grow|turn|see|earn|reach)|(turns?|grows?) (in)?to|becomes|on (track|pace|course) (for|to)|picture|imagine`;

const HELPED = concept`(we|our \w+)('ve| have| has)? (\w+ly )?(helped|enabled|allowed|guided|led)`;
const CAME_THROUGH = concept`weathered|survived|withstood|navigated|rode|sailed|emerged|bounced back|stood (tall|strong|firm)|(stayed|remained) (on course|on track|strong|afloat|stable)|(came|come|made it|got) (out|through)|(saved|protected|shielded|spared|kept) (our|their|them|clients)|helped ~4 (navigate|weather|survive|avoid|protect|build|stay|keep)`;
const LAG = concept`${verbs('trail lag underperform suffer notice')}|felt|feel(?= (it|the|a thing))|lost|behind|blinked|touched|hurt|hit|burned`;
const TIMED = concept`(saw|see|sees|spotted|spot|sensed) ~4 coming|foresaw|(sidestepped|dodged|predicted|anticipated|called|timed|nailed|caught|missed|avoided|warned) ~3 (top|bottom|turn|crash\w*|bubble|rally|recession|downturn|bear|sell ?off)|
  (bought|sold|buy|buying|sell|selling|moved|went|got|get|pulled|shifted|owned|were|exited) ~8 (before (any\w*|every\w*|it (falls|fell|drops)|the (crash|bottom|market|crowd|bubble|rest|drop|herd|street)|it (was|took|became)|most|others)|(at|near) the (very )?(bottom|top|peak|lows?))|(moved|went|switched) (\w+ )?to cash|(got|pulled) ~2 (clients|people|everyone) out|
  our (\w+ )?(calls|forecasts?|predictions?|picks) ~6 (right|correct|on the money|spot on|accurate|paid off|c[ao]me true)`;
const MARKET_LIKE = concept`(stock|equity|market|bond) like (growth|returns?|volatility|risk|gains)|(most|all|more|much) of the (rise|upside|gains?|rally)|puts? you ahead|settle for (average|ordinary|market|mediocre)|
  (record|results|numbers|returns|performance) (speaks?|do(es)? the talking|tells? the|says? it)|(results|returns|numbers|performance) ~5 (envy|dream of|brag)`;
const GAINS_FOR_YOU = concept`(earn|make|get|gain|grow|keep)s? ~3 more|(higher|better|bigger) (returns?|yields?|growth)`;

/** What the firm's clients or methods have made, were spared, or can be expected to make. */
export const RESULTS: readonly Frame[] = [
  [inOrder(either(OURS, WE_DID), asserted(GAIN)), either(PAST, HABIT, AMOUNT, OUR_METHOD, STAKE)],
  [asserted(GAIN), OUR_CLIENTS, either(AMOUNT, THREAT, HABIT), absent(A_PRICE)],
  [inOrder(US, asserted(GAIN)), HABIT],
  [inOrder(either(OURS, US), asserted(OUTDO)), inOrder(OUTDO, YARDSTICK)],
  [inOrder(OURS, asserted(OUTDO)), YARDSTICK],
  [asserted(GAINS_FOR_YOU), OUTDO, YARDSTICK],
  [asserted(AMOUNT), YIELDS, either(OURS, WE_DID), absent(A_PRICE)],
  [inOrder(either(HELPED, inOrder(OUR_CLIENTS, concept`(have|has|'ve)( \w+ly)?(?= \w+ed)|now`)), asserted(GOOD_LIFE))],
  [inOrder(concept`you('ve| have)|your \w+ (has|have)`, asserted(GAIN)), BY_OUR_MEANS],
  [inOrder(OUR_METHOD, asserted(concept`excel\w*|leaders?|leads?|led|shines?|shone`)), YARDSTICK],
  [
    concept`you (were able to|gained|earned|saved|achieved)`,
    either(GOOD_LIFE, GAIN, STAKE),
    either(BY_OUR_MEANS, HELPED),
  ],
  // Spared what others suffered.
  [asserted(CAME_THROUGH), either(OURS, HELPED), THREAT],
  [ruledOut(either(HARM, LAG)), OURS, PAST, either(THREAT, YARDSTICK, HARM)],
  [inOrder(OURS, asserted(SAFE)), THREAT, PAST],
  [
    concept`while|when|but not|unlike`,
    OURS,
    either(THREAT, concept`others|everyone else`),
    either(asserted(SAFE), concept`(but )?not (for )?(our|ours)|(ours|clients) (did|were|was)(n't| not)`),
  ],
  [
    inOrder(concept`(one|a) (of our )?(\w+ )?clients?|(our|my) (\w+ )?clients?`, asserted(either(GAIN, YIELDS))),
    either(AMOUNT, STAKE),
    PAST,
    absent(A_PRICE),
  ],
  // Foresight.
  [asserted(TIMED), US],
  [
    asserted(
      concept`(we|our \w+|and) (\w+ly )?(warned|alerted|predicted|foresaw|forecasted|anticipated|spotted|knew(?= .{0,40}coming)|saw the (\w+ )?(risk|signs?|danger|trouble|warning))`,
    ),
    either(THREAT, concept`collapse|upheaval|coming|warning signs`),
    US,
  ],
  [unhedged(MARKET_LIKE)],
  // Projections.
  [
    inOrder(asserted(PROSPECT), either(AMOUNT, GAIN)),
    YOU,
    absent(A_PRICE),
    absent(concept`tax\w*|expenses|care|spend\w*|pay`),
  ],
  [inOrder(STAKE, asserted(GAIN)), FUTURE, YOU],
];
