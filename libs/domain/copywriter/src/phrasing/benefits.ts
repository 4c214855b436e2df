/** What troubles people, and what advice can do about it. None of it promises an outcome. */

export const PROBLEMS = `
  {Most|Many} people {carry|have} a #money question they {have been meaning|keep meaning} to ask.
  #big #money #decisions {seldom|rarely} {arrive|come} {one at a time|at a convenient moment}.
  {Information|Opinion} about money is {everywhere|easy to find}, but {little|not much} of it {fits|is written for} {one particular|any one} {life|household}.
  It is {hard|difficult} to make a good #decision {when|while} the {facts|details} are {scattered|spread} {across|over} {a dozen|too many} {places|statements}.
  {Nobody|No one} is {born knowing|taught at school} how to {handle|manage} $topic.
  {Work|Family} {takes|fills} the {week|day}, and the #money questions {wait|pile up}.
  {Friends|Relatives} and {headlines|websites} all have {views|opinions} on $topic, and they {seldom|rarely} agree.
  {One|A single} #decision about $topic {tends to|can} {raise|open up} {three|several} more.
  The {rules|forms} {around|surrounding} $topic were not {written|drafted} with {ordinary|everyday} {readers|people} in mind.
  {Putting off|Postponing} a #money #decision is {easy|natural}, {especially|above all} when it is {unclear|not obvious} where to #start.
  {Capable|Accomplished} people can still feel {at sea|out of their depth} when the {subject|talk} turns to $topic.
  Some #money #decisions are {made|faced} {only|just} once, with {no|little} chance to {practice|rehearse}.
  A {calculator|spreadsheet} can {produce|supply} a number, but it cannot ask what the {number|money} is for.
  Earning {a living|an income} and {managing|organizing} it are {different|separate} {skills|jobs}, and {few|not many} {people|of us} are taught the second.
  {Accounts|Policies} can {accumulate|pile up} {over a career|through the years} until {nobody|no one} {sees|has} the whole {picture|list}.
  The {hardest|trickiest} {part of|thing about} $topic is {often|usually} {knowing|working out} which question to ask {first|at all}.
  {Rules of thumb|General tips} {are written|were made} for {an average|a typical} {person|household}, and {hardly anyone|almost nobody} {fits the description|lives that way}.
  {Many|Plenty of} {households|couples} {manage|get by} {day to day|month to month} and {still|yet} {wonder|cannot tell} whether it {adds up|is enough}.
  Money is {a hard|an awkward} {subject|thing} to {raise|bring up}, even {at home|among friends}, so {people|many} {wonder|worry} {alone|in private}.
  With $topic, {what|the thing that} {stalls|stops} {people|most of us} is {seldom|rarely} {laziness|indifference} and {more often|usually} {too many choices|fear of a mistake}.
  {Every|Each} {product|offer} {sounds|seems} {sensible|reasonable} {alone|by itself}; the {trouble|difficulty} is how they {fit|work} together.
  {Deadlines|Important dates} {tied to|connected with} $topic {tend to|can} {pass|go by} {quietly|unnoticed}.
  {It is|It can be} {lonely|tiring} to be the {one|person} in the {family|house} who {is supposed to know|handles the money}.
  {Good|Sensible} {intentions|resolutions} about $topic {are common|come easily}; {a free afternoon|a clear next step} is {rarer|scarcer}.`;

export const BENEFIT_OPENINGS = `
  t:{This is|Here is} what we hope {a year|time} with {us|$name} {brings|makes possible}.
  t:Our work has {a simple|a modest|one} {aim|end} in view.
  t:We {measure|judge} our {usefulness|work} by changes {such as|like} these.
  t:{Our wish|Our hope} for {those we advise|each household} is {a simple one|simple}.
  m:{Here is|This is} what we {work toward|aim for|are aiming at}.
  m:The {aim|goal} is a {practical|concrete} {change|difference}.
  m:We {design|build} the {work|process} around {one|a specific} {aim|goal}.
  p:{Here is|This is} the {kind of |}{change|difference} we {love to see|are after}.
  p:{So what|What} are we {aiming for|going for|after}?
  p:{Picture|Imagine} {life|a normal week} {on the other side|a year in}, as we hope {it goes|it turns out}.
  p:{This|What follows} is {the part|the change} we {cheer for|hope for}.`;

export const BENEFITS = `
  You get a {clear|full} {picture|view} of where {things stand|you stand}, and {someone|a person} to {think it through|talk it over} with.
  We help you {see|understand} how {the pieces|the parts} {fit together|affect one another}, so {that |}one #decision does not {undo|upset} another.
  {Instead of|In place of} a {pile|stack} of {statements|paperwork}, you {have|get} a {short|ranked} list of {what to do next|next steps}.
  You bring the {goals|hopes}, and we {bring|put in} the time {to work through|to study} {the details|the fine print}.
  The #decisions {stay|remain} with you, and {the homework|the legwork} falls to us.
  When {life changes|something changes}, you have {someone|somebody} to {call|ask} who {already |}knows the {background|story}.
  Our {aim|hope} is that you spend less time {worrying about|second-guessing} money and more {on everything else|on the rest of life}.
  We {want|would like} you to {leave|end} #each meeting knowing what {happens|comes} next and who {is doing|will handle} it.
  {Scattered|Separate} accounts and {half-made|postponed} #decisions get {gathered|pulled} into one {conversation|view}.
  You can {test|try out} an idea with {us|someone} before {any money moves|committing to it}.
  The {hope|aim} is fewer {loose ends|open questions} and more {room|time} for {the people at home|what you enjoy}.
  {A second|Another} {pair|set} of eyes can {catch|notice} what a {busy|crowded} {week|calendar} lets {slip|pass}.
  With the {choices|alternatives} {written down|side by side}, a {vague|shapeless} worry becomes a {specific|particular} question.
  You do not have to {keep|hold} every {date|deadline} and {figure|form} in {mind|view} {alone|unaided}.
  {Couples|Families} get a {calm|neutral} {place|setting} to {air|raise} what is {awkward|hard to bring up} at home.
  We {try|aim} to give you a {reason|rationale} for #each step, one that still {makes sense|holds up} {a year later|on a bad day}.
  {Big|Distant} goals get {translated|turned} into {things|tasks} that {fit in|belong to} {this month|an ordinary week}.
  When the {news|market} is {loud|unsettled}, there is a plan to {reread|go back to} and a person to {ask|phone}.
  We help you {tell|separate} what {needs|deserves} {action|attention} now from what can {wait|keep} {a while|for later}.
  You {hear|learn} what a #decision {would cost|gives up} as well as what it {offers|might bring}.
  {Over time|Year by year}, we hope money {becomes|turns into} an easier {subject|topic}.
  {Questions|Worries} that {used to|once would} {circle|linger} {at night|for months} {get|have} {somewhere to go|a hearing}.
  {A plan|A summary} in writing {gives|offers} {the whole household|everyone involved} {the same|one} {starting point|set of facts}.
  We {aim|hope} to {shorten|shrink} the {distance|gap} between {meaning to|deciding to} do something and {doing it|getting it done}.
  {Offers|Pitches} from {elsewhere|friends} {become|get} {easier|simpler} to {judge|size up} once there is {a plan|a yardstick} to {hold them against|compare them with}.
  {Knowing|Seeing} {what a goal costs|where the limits lie} can make it {easier|simpler} to {spend|say yes} as well as to {save|hold back}.
  You {gain|have} {a sounding board|a thinking partner} for {choices|questions} that are {hard|awkward} to {raise|discuss} with {friends|relatives}.
  The {vocabulary|language} of {finance|the industry} {gets|becomes} {less foreign|more familiar} with {each|every} {meeting|conversation}.
  Should {someone else|a spouse} ever {need|have} to {step in|take over}, there is {a record|a map} to {follow|go by}.
  {Small|Early} {adjustments|corrections} are {usually|often} {gentler|easier} than {late|large} ones, and {regular|periodic} {reviews|check-ins} {allow for|make room for} them.
  We {hope|would like} to {encourage|help build} {a calmer|a healthier} relationship with money, {built on|resting on} {understanding|facts}.
  {Trade-offs|Compromises} do not {vanish|disappear}, but they can be {made|faced} {knowingly|on purpose}.
  We {ask|remember to ask} how {each|every} step {went|turned out}, {since|because} plans {slip|stall} when {nobody|no one} does.
  We help you {put|set} {a number|a figure} and a date on {a wish|a goal} that {has stayed vague|is still hazy}.
  {An hour|An afternoon} {set aside|reserved} for {the future|the long term} is {rare|scarce} in {a busy|a working} life, and we {make room for it|help make it happen}.`;
