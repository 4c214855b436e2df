/** For where the facts run out. None of it says what a firm does, knows or has done. */

/** True of most people's money, and fit to open a passage. */
export const SITUATIONS = `
  {Important|Big|Major} {financial|money} decisions {seldom|rarely} {arrive|come} {one at a time|at a convenient moment|with instructions}.
  It is {hard|difficult} to {decide well|see the whole picture} when the {facts|details} are {scattered|spread} across {a stack of|so many} {statements|documents}.
  Work and family {fill|take up} the {week|calendar}, and the {money|financial} questions {wait|pile up|get put off}.
  {One|A single} {decision|question} about $topic {tends to|can} {raise|lead to} {several|three} more.
  It is {easy|natural|tempting} to {put off|postpone} a {financial|money} decision when the first step is {unclear|not obvious}.
  Some {financial|money} {decisions|choices} {come up|are made} only once, with {no|little} chance to {practice|rehearse}.
  Earning {money|an income} and {managing|looking after} it are {different|separate} skills, and {few|not many} people are {taught|ever shown} the second.
  With $topic, the {hard|tricky} part is {often|usually} {knowing|figuring out} {which question to ask first|where to begin}.
  {A household|A family} can {manage|do fine} from {month to month|year to year} and still {wonder|worry} about the {long run|future}.
  Opinions about money are {everywhere|easy to find|in no short supply}, but {few|not many} of them {take one person’s life into account|fit the person hearing them}.
  {Life|Circumstances} can change {quickly|overnight}, and {financial plans|the finances} {often|usually} {need|have} to change too.
  Financial {lives|arrangements} {tend to grow|often grow|usually come together} {piece by piece|one account at a time}, with no {overall design|blueprint} behind them.
  {A rule of thumb|General advice|An online calculator} {can only go|only goes} so far when the {decision|question} is {a personal one|about a real life}.
  The {same|very same} dollar {cannot|can never} {go toward|pay for} two {goals|things} at once, {and choosing is seldom easy|so something has to come first}.
  {Plenty of|Many} {capable|smart|accomplished} people {feel unsure of themselves|second-guess themselves|hesitate} when the {subject|talk|conversation} turns to money.
  The {language|vocabulary} of finance can make {a simple|an ordinary|even a basic} {choice|question|decision} {seem|sound|feel} {forbidding|harder than it is}.
  {Urgent|Pressing} {matters|things} {have a way of crowding|tend to crowd|so often crowd} out important ones, {especially|particularly} {with money|where money is concerned}.
  A {choice|decision} that {made sense|was sensible|fit well} {ten|five} years ago may {no longer suit|not fit} {life today|the way things are now}.
  Money {questions|worries} have a {way|habit} of {surfacing|turning up|showing up} {late at night|at two in the morning|just before sleep}.
  {Most|Many} people have {at least one|some} financial {task|question|chore} that has been {waiting|on the list|put off} for {months|far too long|a year or more}.
  {An account|A monthly|A quarterly} statement {shows|reports|lists} a balance, but it {cannot|does not} say {what to do next|what the number means}.
  {Headlines|News stories} about money {change|shift} {daily|by the hour}, while {most|personal} goals {take|unfold over} {years|decades}.
  {Friends and relatives|Friends, coworkers and relatives|Well-meaning friends} {all have|offer plenty of} {opinions|advice} about money, and no two {of them agree|say the same thing}.
  {More|Extra} information {does not always|will not necessarily} make a {financial|money|hard} {choice|decision} {any easier|any clearer|simpler}.
  {Few|Not many} subjects are as {personal|private} as money, or as {hard|awkward|difficult} to {bring up|talk about|raise}.
  Two people can {share|run} a {household|home} and {still see|yet see|think about} money {quite|very} differently.
  Financial {paperwork|mail} {piles up|arrives|accumulates} {steadily|month after month}, and {little|not much} of it {explains itself|makes for easy reading}.
  {Behind|Underneath} {most|many|a lot of} {money|financial} questions {sits|lies|is} a {simpler|plainer|bigger} one: {will there be enough|is this going to work out}?
  Even {good|welcome|happy} news, {such as|like} a {raise|new home|wedding}, {brings|comes with} {financial|money} {decisions|questions} of its own.
  {Enjoying|Living for} today and {preparing|providing} for {tomorrow|later|the future} {can pull|often pull} in {opposite|different} directions.
  {Nobody|No one} {knows|can say} what the next {ten|twenty} years {will bring|hold}, {yet|but} {decisions|choices} about them {have to|must} be made {now|today}.
  Knowing what {needs|ought} to be done about money is one thing, and {finding|making} {the time|a free afternoon} is another.
  {Tax rules|Rules}, {rates|prices} and {priorities|personal priorities} {all change|keep changing|all shift}, and {rarely|seldom} {on the same schedule|at the same time}.
  {Small|Minor|Routine} financial {choices|decisions} are easy to {overlook|dismiss}, {yet|but} they add up over {the years|a lifetime|time}.
  {Many|Some} of life’s {biggest|largest|weightiest} {financial|money} decisions {land|fall|come} in its {busiest|most hectic|most crowded} {years|seasons}.
  {Goals|Hopes} for the future are {easy|simple} {enough |}to {name|list|picture} and {much|a good deal|far} harder to {put a price on|put in order|turn into numbers}.
  It can be {lonely|unsettling|wearing} to {weigh|face|carry} a {large|big|serious} {financial|money} decision with {nobody|no one} to {ask|talk to}.
  {Too many|A long list of|A dozen} {options|choices} can be as {hard|difficult} to {deal with|act on|face} as {none at all|having none}.
  {Feelings|Emotions} and {figures|numbers|arithmetic} are {hard|difficult} to {separate|pull apart|untangle} when {the money is one’s own|real savings are at stake}.
  {Each|Every} {new |}stage of life {brings|raises} {money|financial} questions that the {last|previous} one {never did|did not}.
  School {teaches|covers} {a great many|plenty of|all sorts of} things, but {seldom|rarely} how to {make|weigh|approach} a {big|major} {financial|money} decision.
  Doing nothing {can feel|often feels|may seem} like the {easiest|simplest} {course|path} with money, but {waiting|delay} is {a choice|a decision} {too|as well}.
  The {fine|small} print {tends to matter|often matters|can matter} most {just|exactly} when there is {the least|little|no} time to {read|study} it.
  Other people’s finances {often|usually|tend to} look {tidier|simpler|more orderly} from {the outside|a distance}, {which makes comparison a poor guide|so comparisons are of little help}.`;

/** What any adviser sets out to do, said as an aim. */
export const AIMS = `
  {Our aim|The aim|Our goal} is {for you to understand|to help you understand} {each|every} {decision|choice} before {it is made|the time comes to make it}.
  {Our hope is|We hope} that you {will |}spend less time {worrying|wondering} about money and more on {everything else|the rest of life}.
  The {goal|aim|idea} is {a clearer|a better} {picture|view} of where things stand and {what to do next|what could come next}.
  We {want|would like} {financial|money} {decisions|choices} to feel {manageable|less daunting|less of a burden}.
  We {aim|try|hope} to turn {a vague worry|general unease} into {a specific question|something specific} that can be {addressed|worked on}.
  {The point|The purpose} of {a plan|planning} is the life {that it pays for|it makes room for}, and we {aim|try} to keep that {in view|in mind}.
  We {want|would like} you to {leave|end} {a conversation|each meeting} {knowing|understanding} more than {before|at the start}.
  We {aim|try|hope} to help you {sort|separate} what {needs|deserves} attention {now|today} from what can wait.
  {What we are after|What we work toward} is fewer {loose ends|open questions} and a {clearer|stronger|better} sense of direction.
  We {hope|aim|want} to make {finances|personal finance} {an easier|a more comfortable|a less awkward} {subject|topic} to {raise|discuss|bring up}.
  Our {goal|aim|hope} is to {offer|give} {advice|guidance} that {makes sense|holds up} {on paper|in theory} and {in daily life|in practice}.
  We {want|would like} the {next|very next} {step|move} to be {clear|plain|easy to see}, even when the {whole road|distant future|long term} is not.
  {Above all|Most of all|More than anything}, we {want|hope|aim} to be {useful|of real use|helpful} when {a decision|a hard choice|something important} {comes up|is on the table|has to be made}.
  We {would like|want} {people|those we serve} to be able to {explain|describe} their financial {choices|decisions} in {their own words|everyday terms}.
  Our {hope|wish|aim} is that {no|not one} {question|concern} goes {unasked|unspoken} for fear {of sounding|that it will sound} {silly|basic|naive}.
  We {aim|work|hope} to {bring|restore} {some|a little|a sense of} {order|calm} to a {part|side|corner} of life that {can easily get|often gets} {cluttered|hectic|tangled}.
  Helping people {see|weigh|understand} the trade-offs {before they choose|in front of them|behind a choice} is {our aim|our goal|what we set out to do}.
  We {want|would like} money to {serve|support|answer to} {a person’s|people’s} {priorities|plans|values}, {and not|rather than} the {other way around|reverse}.
  {A good|A worthwhile} {result|outcome}, {to us|in our eyes|as we see it}, is a {decision|choice} made {calmly|deliberately|without haste} and for {clear|sound|solid} reasons.
  We {hope|aim|want} to be a {good|steady|useful} sounding board for {decisions|choices|questions} {large and small|of every size|big and small}.
  Our {aim|goal|intention} is to {make|keep} the {complicated|technical|difficult} parts {understandable|easy to follow} without {glossing over|skipping|hiding} {anything important|what matters}.
  We {try|aim|strive} to keep {the long term|the years ahead|distant goals} in {sight|view|mind} without {neglecting|forgetting|losing track of} {today|the present|this year}.
  The {hope|goal|idea} is to {replace|trade} {guesswork|guessing|hunches} with {understanding|informed choices}, {a little|one step|one question} at a time.
  We {want|would like} {planning|looking|thinking} ahead to {feel|seem} less like {a chore|homework|a burden} and more like {a relief|time well spent}.
  We {aim|hope|work} to help you {get|move|go} from {good intentions|meaning to act|“someday”} to a {first|practical|concrete} step.
  Our {goal|hope|aim} is for {people|those we serve} to feel {heard|listened to|understood} as well as {advised|informed}.
  We {hope|aim|want} to help you {ask|come up with} {better|sharper|the right} questions about money, {and then|and from there} to {work toward|look for} {answers|the answers}.
  What we {want|hope} to {offer|provide|bring} is perspective: a {sense|view} of {how|where} {one|each|a single} {decision|choice} {fits with|sits among} {the rest|all the others}.
  We {would like|want} {big|major|important} {choices|decisions} to be {thought through|considered|weighed} {well|long} before {they become urgent|a deadline forces them}.
  We {strive|aim|try} to give {advice|guidance} that {suits|fits|respects} the {person|individual} {receiving|hearing|asking for} it.
  {Clarity|Understanding} is {our|the} {goal|aim}: what the {options|choices} are, what {each|each one} {costs|involves} and {why it matters|where it could lead}.
  We {hope|aim|would like} to take some of the {worry|strain|stress} out of {thinking|talking} about money.
  Our {ambition|aim|goal} is {simple|easy to state|a plain one}: to help you {think|reason} {clearly|calmly|carefully} about money and {what it is for|its place in life}.
  We {want|aim|hope} to {leave|make} {room|space} for {what|the things that} {the numbers|a spreadsheet} {cannot|will never} {show|capture|measure}.
  We {would like|want|hope} to be {the first call|easy to turn to|a natural place to turn} when {life changes|circumstances change|something changes} and {money is involved|the finances need to follow}.
  We {work|aim|hope} to help {people|those we serve} {put|get} their {priorities|goals} in order and {give|find} {each|each one} {its due|a place}.`;

export const BELIEFS = `
  Money {touches|shapes} {nearly|almost} every part of life, and we {believe|think} it {deserves|is worth} {an unhurried|a proper|a real} conversation.
  Behind {each|every} {account|statement|number} is {somebody’s|someone’s} {life|story}, and that is {what makes this work matter|why the details matter}.
  We {believe|think} people {make|reach} {better|calmer|wiser} decisions when {they understand|they can see} {their options|the choices in front of them}.
  A {good|frank} {talk|conversation} about money is {usually|often} about {family and time as well|much more than money}, {which|and that} is {why it is worth having|what makes it worthwhile}.
  {Nobody|No one} has a {better|greater} right to understand {a plan|the numbers} than the person whose {money|future} is {at stake|involved}.
  We {believe|think} {no one|nobody} should {have to|need to} feel {lost|shut out|embarrassed} {in a conversation about|when it comes to} their own {money|finances}.
  {Good|Useful} {advice|guidance}, {in our view|as we see it}, {begins|starts} with what {a person|someone} {wants from life|cares about}.
  We {believe|think} the {future|long term} {should have|deserves} {a voice|a say} in {today’s|everyday} {decisions|choices}.
  {To us|In our view|As we see it}, money is {a means|a tool}, and the {real|interesting|important} question is what {it should do|it is for|to do with it}.
  We {believe|think} a {modest|small|simple} step {taken|made} {today|now|this week} {beats|is worth more than|counts for more than} a {grand|big|sweeping} plan {put off|left} {indefinitely|for someday}.
  A plan, {we believe|we think|in our view}, should be {able|free|allowed} to {change|bend|adapt} {when|as} {life does|circumstances do}.
  We {believe|think|hold} that {asking for|seeking} {help|advice|a second opinion} is a {sign|mark} of {good sense|good judgment|strength}.
  {There is|We see} no {single|one|universal} right way to {handle|manage|use} money, {because|since} no two {lives|people|households} are {alike|quite the same}.
  We {believe|think} {big|important|serious} {decisions|choices} {deserve|call for} {time|patience|a quiet hour} and {a clear head|honest numbers|good questions}.
  {In our view|To our mind|As we see it}, {an explanation|advice} is {only finished|complete only} when the {listener|person hearing it} {understands|can follow} it.
  We {believe|think} that {habits|steady habits|ordinary habits} {matter|count for} more than {clever ideas|flashes of brilliance|bold moves} over {a lifetime|the long run|the years}.
  “Enough” {means|looks like} something different to {everyone|each person|every household}, and we {think|believe} it is {worth defining|a word worth pinning down}.
  We {believe|think} it is {better|wiser} to {look at|face} the {numbers|facts} than to {wonder|worry|guess} about them.
  {Uncertainty|An uncertain future}, {we believe|in our view|to our mind}, is a reason to {plan|prepare|think ahead} {rather than|and not} a reason to {wait|delay|stand still}.
  {In our view,|We believe} the {best|right} {time|moment} to talk about money is before {anything|something} {forces|presses} the {issue|question}.
  {Caring for|Looking after|Paying attention to} money is, {we think|we believe|in our view}, one way of {caring for|looking after} the people who {depend|rely|count} on it.
  We {believe|think} a {good|sound|sensible} financial life {has|leaves|makes} room for {the present|enjoying today} {as well as|along with} {the future|preparing for tomorrow}.`;

/** Added when a passage is to be warmer. */
export const WARM_WORDS = `
  We would {love|be glad} to hear {your story|what is on your mind}.
  Wherever you are starting from, {questions are welcome|you are welcome here}.
  It is personal work, and we would not {have|want} it any other way.`;
