import type { ServiceWording } from './wording';

/** For a firm that named no service. */
export const GENERAL_SERVICE: ServiceWording = {
  practice: 'financial planning',
  topic: '{money matters|financial matters|finances}',
  theme: /\bfinancial plan(?:s|ning)?\b/i,
  taglines: `t:{Guidance|Advice|Planning} for the {long term|years ahead}
    t:{Care and forethought|Sound thinking} in {money|financial} matters
    t:A {considered|thoughtful|steady} approach to {money|what lies ahead}
    m:{Money|Financial decisions}, {in focus|thought through}
    m:{First the picture|Priorities first}, then {the plan|the next step}
    m:{Clear|Fresh} thinking about {money|what comes next}
    p:{Money|Financial} questions {welcome|are welcome here}
    p:{A good|A friendly} place to talk {about money|things through}
    p:{Decisions are|Finances are} easier with {a plan|someone to ask}
    t:{Perspective|Counsel|Good sense} for {every|each} {season|stage of life}
    t:Today’s {decisions|choices}, with {tomorrow|the future} in mind
    m:{Decide|Choose|Plan} {on purpose|with intention}
    m:From {questions|unknowns} to next steps
    p:{Talk it|Think it} {over|through} with us
    p:{Less|A little less} {wondering|guessing}, more planning`,
  headlines: `t:{Thoughtful|Careful} {guidance|advice} for {the years ahead|life’s financial decisions}
    t:{A steady|A considered} approach to {money and what it is for|the decisions that matter}
    m:!Your {finances|financial life}, {in focus|thought through}
    m:{Where things stand|What matters most}, and {what to do next|which step comes first|where to go from here}
    m:{Clear thinking|A clear view} for {the next financial decision|the decisions ahead}
    p:{Money|Financial} questions? {Let’s talk|Start here|Just ask}.
    p:{A good|A friendly} place to {talk about money|think out loud about money}
    p:{Big money decisions are|Planning ahead is} easier with {help|someone to ask}`,
  hope: `{nobody|no one} has to {face|make} a {big|major} financial decision {alone|without help}
    asking for help with money {is|feels} as {ordinary|natural} as {seeing a doctor|asking for directions}
    {people|families} talk about {money|their finances} {calmly|openly} and {often|early}
    {more people|people} {know|understand} where they stand and {what comes next|what to do next}
    money takes up less of {people’s attention|the day}, {leaving|and leaves} more room for {everything else|the rest of life}
    {financial|money} {choices|decisions} {follow from|reflect} what people {care about|value} most
    {planning ahead|having a plan} is {an ordinary|a familiar} part of {life|managing money}
    {good|sound} financial {advice|guidance} is {easy|simple} to {find|come by} and to {understand|follow}
    {children|young people} grow up {hearing|seeing} money {discussed|talked about} {without fear|sensibly|calmly}
    {people|more people} {meet|face} {change|the unexpected} with a plan {in hand|in place}
    {fewer|far fewer} people {lose sleep|lie awake} over {money|their finances}
    {everyone|anyone} can {ask|raise} a {basic|simple} {money|financial} question without {embarrassment|feeling foolish}`,
  question: `Where do I {start|begin}?
    Am I {on track|saving enough}?
    Which {goal|decision} should come first?
    Should I pay down debt or {save|invest}?
    How do {all my accounts|the pieces of my finances} fit together?
    What should I {do next|be thinking about now}?
    What am I {overlooking|missing|forgetting}?
    Can I {afford|manage} {a big change|to slow down|to take this step}?
    How much {cash|money} should I keep {on hand|within reach|in reserve}?
    What would {happen|I do} if my income {stopped|dropped|changed}?
    Is my money going where I {want it to|think it is}?
    How {will|would|do} I know when I have enough?
    What {should|could} I do with {a surplus|a windfall|extra cash}?
    {Does|Will} my {old|current} plan still {fit|make sense|suit me}?
    {Which|What} {paperwork|accounts|loose ends} should I {deal with|tackle|look at} first?
    How do I {balance|weigh} {today|this year} against {the future|the long term}?`,
  description: `Financial planning {looks at|considers} where things stand {today|now} and what to do {next|about the years ahead}.
    We {offer|provide} financial planning, which {connects|links} today’s {decisions|choices} with {long-term goals|plans for the future}.
    Income, {spending and saving|saving and spending} all affect one another. Financial planning {looks at|considers} them {together|side by side}.
    Financial planning {starts|begins} with {a simple|one} question: what is {the|this} money for?
    Which goal comes first, and what will it take? We offer financial planning for questions like {these|those}.
    A financial plan {sets out|describes} {the goals that matter most|a set of priorities} and the steps that could {support|advance} them.
    A {goal|wish} becomes easier to {act on|work toward} once it has a {date|timeline} and a {cost|price}. Financial planning is about {pinning down|working out|estimating} both.
    Financial planning is the {work|business} of {deciding|choosing} what money {should|needs to} do, and {in what order|by when}.
    {Accounts|Savings}, {debts|obligations} and {goals|hopes} are {easier|simpler} to {judge|weigh} {as a whole|together} than {one by one|separately}. That is the {idea|thinking} behind financial planning.
    We help with financial planning: {taking stock of|getting a clear view of|sizing up} the present and {preparing|getting ready} for what {lies ahead|may come|comes next}.
    {Every|Each} {use of|decision about} money {rules out|comes at the expense of} another. Financial planning {brings|puts} those trade-offs {into view|on the table|out in the open}.
    What is {already |}in place, and what is {still |}missing? Financial planning {is a way to|offers a chance to} {find out|take stock}.
    {Think of|Picture} a financial plan as a {map|route}, {drawn|sketched} from {today’s facts|what is known today} and {redrawn|revised} {as life changes|along the way}.
    Some goals are {months|a year} away and others {are decades off|will take decades}. Financial planning {makes room for|takes account of|aims to balance} both.
    Financial planning {turns|is about turning} {broad|large|general} {hopes|intentions} into {smaller|specific|practical} {decisions|steps} that can be {tackled|handled} {in order|one by one}.
    {A major change|A new opportunity|An unexpected event} can {shift|upend|change} {priorities|what matters most}. Financial planning is a way to {step back and reassess|take a fresh look}.
    We {offer|provide} financial planning for {those|people} who would rather {think ahead|prepare|make deliberate choices} than {leave things to chance|wait and see}.
    {At heart|At its simplest|In essence}, financial planning {compares|lines up} {today’s|current} resources with what {the future may require|the years ahead may cost}.
    {No one|Nobody} can {predict|foresee} the future, but {it is possible to|anyone can} {prepare|get ready} for more than one version of it. That is {the purpose of|the case for} financial planning.
    Financial planning {puts|gathers|brings} the {scattered|separate|many} {pieces|parts} of a financial picture {in one place|together}, so that they are easier to {understand|think about|discuss}.
    How much to {spend|enjoy} now and how much to {keep|save|set aside} for later is {an old|a lifelong|a perennial} question. Financial planning {addresses it|approaches it} with {real|actual} {numbers|figures}.
    A financial plan {gives|offers} {everyday|day-to-day} {choices|decisions} something to be {measured|checked|weighed} against. We {can help with|offer help with} {making|building|creating} one.
    Not every goal can come first. Financial planning {is about deciding|helps to decide|sorts out} what to {do|tackle} now and what {can wait|to leave for later}.
    We {offer|provide} financial planning, {a chance|an opportunity} to {step back|step away} from the {day-to-day|daily routine} and {consider|look at} the {whole|larger|bigger} picture.
    Is the {current|present} {course|approach} still the right one? Financial planning {asks|raises} that question while there is {time|room} to adjust.
    Financial planning {concerns|is about|deals with} {choices|priorities} as much as {figures|numbers}.
    A {useful|good|workable} plan {answers|addresses} three {things|questions}: what matters, what is {possible|realistic} and what to do {first|now}. We {can help|offer help} with all three.
    {Plenty|A lot|Much} {about the future|in life} is {beyond|outside} anyone’s control. Financial planning {concentrates|focuses} on {what can be controlled|the choices that can be made}.
    Financial planning {can begin|may start} with {a single|one|just one} {worry|goal|question} and {widen|broaden|grow} from there.`,
};
