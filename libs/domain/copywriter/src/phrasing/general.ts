/** For where the facts run out. None of it says what a firm does, knows or has done. */

/** Fit to open a passage, and true whether the clients are households, companies or farms. */
export const SITUATIONS = `
  {Important|Big|Major} {financial|money} decisions {seldom|rarely} {arrive|come} {one at a time|at a convenient moment|with instructions}.
  It is {hard|difficult} to {decide well|see the whole picture} when the {facts|details} are {scattered|spread} across {a stack of|so many} {statements|documents}.
  {Daily|Everyday} {demands|responsibilities} {fill|take up} the {week|calendar}, and {long-term|bigger} financial questions {have to wait|pile up|get put off}.
  {One|A single} {decision|question} about $topic {tends to|can} {raise|lead to} {several|three} more.
  It is {easy|natural|tempting} to {put off|postpone} a {financial|money} decision when the first step is {unclear|not obvious}.
  Some {financial|money} {decisions|choices} {come up|are made} only once, with {no|little} chance to {practice|rehearse}.
  Earning {money|an income} and {managing|looking after} it {are different skills|take different skills|call for different kinds of thinking}.
  With $topic, the {hard|tricky} part is {often|usually} {knowing|figuring out} {which question to ask first|where to begin}.
  Financial {information|commentary} is {everywhere|easy to find|plentiful}, but {knowing what applies is harder|sorting through it takes time}.
  {Life|Circumstances} can change {quickly|overnight}, and {financial plans|the finances} {often|usually} {need|have} to change too.
  {Finances|Financial arrangements} {tend to grow|often grow|often come together} {piece by piece|one account at a time}, {with no overall plan|without a plan to connect them}.
  {A rule of thumb|General advice|An online calculator} {can only go|only goes} so far {with|in making} {an important|a major|a complicated} financial decision.
  {The same|One|A single} dollar cannot {go toward|pay for} two {goals|things} at once, {so priorities matter|so something has to come first}.
  {Plenty of|Many} {capable|smart|accomplished} people {feel unsure of themselves|second-guess themselves|hesitate} when the {subject|talk|conversation} turns to money.
  The {language|vocabulary} of finance can make {a simple|an ordinary|even a basic} {choice|question|decision} {seem|sound|feel} {intimidating|harder than it is}.
  {Urgent|Pressing} {matters|tasks} {have a way of crowding|tend to crowd|so often crowd} out important ones, {especially|particularly} {with money|where money is concerned}.
  A financial {choice|decision} that {made sense|was sensible|worked well} {ten|five} years ago may {no longer fit|not be right today|deserve another look}.
  Money {questions|worries} have a {way|habit} of {surfacing|turning up|showing up} {late at night|at two in the morning|just before sleep}.
  {Most|Many} people have {at least one|some} financial {task|question|chore} that has been {waiting|on the list|put off} for {months|far too long|a year or more}.
  {An account|A monthly|A quarterly} statement {shows|reports|lists} a balance, but it {cannot|does not} say {what to do next|what the number means}.
  {Financial|Market} {headlines change|news changes} {daily|by the hour}, while {most|important} goals {take years to reach|play out over years}.
  {Everyone seems to have|Nearly everyone has} an opinion about money, and {the opinions rarely agree|it can be hard to know whose to trust}.
  {Few|Not many} subjects are as {personal|private} as money, or as {hard|awkward|difficult} to {bring up|talk about|raise}.
  Two people can {look at|study|review} the same {numbers|figures} and {reach|come to|draw} {very |}different conclusions.
  {Important|Key} financial {details|terms} are {often|sometimes|easily} {buried|lost} in {paperwork|long documents|pages of fine print}.
  {Behind|Underneath} {most|many|a lot of} {money|financial} questions {lies|is} a {simpler|bigger} one: {Will there be enough|Is this going to work out}?
  {Today’s|This year’s|Immediate} needs and {tomorrow’s|long-term|future} {goals|plans} {can pull|often pull} in {opposite|different} directions.
  {Nobody|No one} {knows|can say} what the next {ten|twenty} years {will bring|hold}, {yet|but} {some|many} financial {decisions|choices} {have to|must} be made {now|today}.
  Knowing what {needs|ought} to be done about money is one thing, and {finding|making} {the time|time for it} is another.
  {Tax rules|Tax laws}, {interest rates|prices} and priorities {all change|keep changing|all shift}, and {it can be hard to keep up|plans can fall behind}.
  {Small|Minor|Routine} financial {choices|decisions} are easy to {overlook|dismiss}, {yet|but} they add up over {the years|time}.
  {Big|Weighty|Major} financial {decisions|choices} {often|tend to} {arrive|come} at the {busiest|most hectic|least convenient} {times|moments}.
  {Goals|Ambitions} for the future are easy {enough |}to {name|list|picture} but {much|a good deal|far} harder to {put a price on|prioritize|turn into a plan}.
  It can be {hard|unsettling|stressful} to {weigh|face|make} a {large|big|serious} {financial|money} decision with {nobody|no one} to {ask|talk to}.
  {Having|Facing} {too many|a long list of} {options|choices} can make a financial decision {harder|more difficult}{, not easier|}.
  It is {hard|difficult|not easy} to {be|stay|remain} objective when {the future is|hard-earned money is} {at stake|on the line}.
  {Each|Every} {new stage|turning point|major change} {brings|raises} {a new set of|its own|fresh} financial questions.
  {Few|Not many} people are ever {taught|shown} how to {make|weigh|approach} a {big|major} financial decision.
  {Leaving|Keeping} {the finances|financial arrangements} as they are {can feel|often feels|may seem} {easiest|simplest}, but {waiting|standing still} is {a choice|a decision} {too|as well}.
  The {fine|small} print {tends to matter|often matters|can matter} most {just|exactly} when there is {the least|little|no} time to {read|study} it.
  {It can be hard|It is not always easy} to {tell|know|judge} which financial {questions|decisions} {are urgent|need attention now} and which can wait.`;

/** What any adviser sets out to do, said as an aim. */
export const AIMS = `
  {Our aim|The aim|Our goal} is {for you to understand|to help you understand} {each|every} {decision|choice} before {it is made|the time comes to make it}.
  {Our hope is|We hope} that you {will |}spend less time {worrying|wondering} about money and more on {what matters most|other priorities}.
  Our {goal|aim} is to help you {get|gain} {a clearer|a better} {picture|view} of where things stand and {what to do next|what could come next}.
  We {want|would like} {financial|money} {decisions|choices} to feel {manageable|less daunting|less of a burden}.
  We {aim|try|hope} to turn {vague worries|general concerns|broad questions} about money into {specific|practical|manageable} {steps|decisions}.
  We {aim|try|work} to keep {planning|every plan|our advice} {focused on|tied to|centered on} {what the money is for|the goals behind it|what matters most}.
  We {want|would like} you to {leave|end} {every conversation|each meeting} {knowing|understanding} more than {before|you did at the start}.
  We {aim|try|hope} to help you {sort|separate|distinguish} what {needs|deserves|calls for} {attention|action|a decision} {now|today} from what can {wait|come later}.
  {We aim for|We work toward|Our goal is} fewer {loose ends|open questions|unanswered questions} and {a clearer|a stronger|a firmer} {sense of direction|plan for the future}.
  We {hope|aim|want} to make {money|finances} {an easier|a more comfortable|a less awkward} {subject|topic} to {raise|discuss|bring up}.
  Our {goal|aim|hope} is to {offer|give} {advice|guidance} that {makes sense|holds up} {in practice|in the real world}{ as well as|, not just|, and not only} {on paper|in theory}.
  We {want|would like} the next {step|move} to be {clear|easy to see}, even when the {future|long term|road ahead} is {uncertain|hard to predict}.
  {Above all|Most of all|More than anything}, we {want|hope|aim} to be {useful|of real use|helpful} when {a decision|a hard choice|something important} {comes up|is on the table|lies ahead}.
  We {would like|want} {people|those we serve} to be able to {explain|describe} their financial {choices|decisions} in {their own words|everyday terms}.
  We {want|would like} {people|those we serve} to feel {free|welcome} to {ask|raise|bring up} any {financial |}question, {however|no matter how} {basic|small} it {seems|may seem}.
  We {aim|work|hope} to bring {order|clarity|structure} to financial {matters|questions} that can {easily get|quickly become} {complicated|tangled}.
  Helping people {see|weigh|understand} the trade-offs {before they choose|in front of them|behind a choice} is {our aim|our goal|what we set out to do}.
  We {want|would like} money to {serve|follow} {a client’s|people’s} {priorities|plans|values}, {not|rather than|and not} the {other way around|reverse}.
  We {want|would like|hope} to help you {make|approach} {financial|important|major} {decisions|choices} {calmly|deliberately|carefully} and with {good information|the facts in hand|a clear purpose}.
  We {hope|aim|want} to be a {good|steady|useful} sounding board for {decisions|choices|questions} {large and small|of every size|big and small}.
  Our {aim|goal|intention} is to {make|keep} the {complicated|technical|difficult} parts of {planning|finance} {understandable|easy to follow} without {glossing over|skipping|hiding} {anything important|what matters}.
  We {try|aim|strive} to keep {the long term|the years ahead|distant goals} in {sight|view|mind} without {neglecting|forgetting|losing track of} {today|the present|this year}.
  We {hope|aim|work} to replace {guesswork|hunches|confusion} with {understanding|informed choices}, {one step|one question} at a time.
  We {want|would like} {planning|looking|thinking} ahead to {feel|seem} less like {a chore|homework|a burden} and more like {a relief|time well spent}.
  We {aim|hope|work} to help you {get|move|go} from {good intentions|a general idea} to a {first|practical|concrete} step.
  Our {goal|hope|aim} is for {people|those we serve} to feel {heard|listened to|understood} as well as {advised|informed}.
  We {hope|aim|want} to help you {ask|identify|focus on} the {right|most important|key} {financial |}questions{ and|, then} {work toward|look for} {answers|the answers}.
  What we {want|hope} to {offer|provide|bring} is {perspective|context}, {so that it is clear|so it is easier to see} how {one|each|a single} {decision|choice} {fits with|affects|relates to} {the rest|the others}.
  We {would like|want} {big|major|important} {choices|decisions} to be {thought through|considered|weighed} {well|long} before {they become urgent|a deadline forces them}.
  We {strive|aim|try} to give {advice|guidance} that {suits|fits|reflects} each client’s {situation|circumstances|priorities}.
  We {want|aim|try} to {explain|lay out|clarify} the {options|choices|alternatives}, what {each|each one} {costs|involves|requires} and {why it matters|where it could lead}.
  We {hope|aim|would like} to take some of the {worry|strain|stress} out of {thinking|talking} about money.
  Our {ambition|aim|goal} is {simple|straightforward}: to help you think {clearly|calmly|carefully} about money and {what it is for|how to use it}.
  We {want|aim|hope} to {understand|consider} the {priorities|goals|concerns} that {numbers alone|spreadsheets} {cannot|do not} {show|capture|reveal}.
  We {would like|want|hope} to be a {natural|good|dependable} place to turn when {circumstances change|plans change|financial questions come up}.
  Our {goal|aim|intention} is to help you {anticipate|identify} {important|major|key} {decisions|choices} and {prepare|plan|get ready} for them.
  We {try|aim|want} to {listen|ask questions} first and {offer|give} {advice|recommendations|suggestions} second.
  We {hope|aim|want} to make {each|every} {conversation|meeting|discussion} {useful|productive|worthwhile}, {whatever|no matter} the {subject|topic|question}.
  Our {goal|aim|hope} is to {build|develop|form} working relationships that {last|grow over time|deepen with time}.
  We {aim|try|work} to {connect|link|tie} {today’s|near-term|everyday} {decisions|choices} to {long-term|larger|future} {goals|plans|priorities}.
  We {want|would like} you to {understand|know|see} the {reasons|reasoning|thinking} behind {any|each|every} {recommendation|suggestion} we {make|offer}.
  We {aim|try|hope} to {break|divide} {large|big|complex} financial {questions|decisions|problems} into {smaller|manageable|practical} {steps|parts|pieces}.
  Our {aim|goal|hope} is to help you {prepare|plan} for {change|the unexpected} and {adjust|adapt|respond} when it {comes|arrives|happens}.
  We {work|aim|hope} to help {people|those we serve} {set|sort out|clarify} their {priorities|goals} and {plan around|act on} them.`;

export const BELIEFS = `
  Money {touches|shapes} {nearly|almost} every part of life, and we {believe|think} it {deserves|is worth} {an unhurried|a thoughtful|a real} conversation.
  Behind {each|every} {account|statement|number} is {somebody’s|someone’s} {life|story}, and that is {what makes this work matter|why the details matter}.
  We {believe|think} people {make|reach} {better|calmer|wiser} decisions when {they understand|they can see} {their options|the choices in front of them}.
  A {good|frank} {talk|conversation} about money is {usually|often} about {much more|a lot more} than {money|numbers}, {which|and that} is {why it is worth having|what makes it worthwhile}.
  We {believe|think} people {have a right|deserve} to understand {every|each} {decision|recommendation} that {affects|involves} their money.
  We {believe|think} {no one|nobody} should {have to|need to} feel {lost|shut out|embarrassed} {in a conversation about|when it comes to} their own {money|finances}.
  {Good|Useful} {advice|guidance}, {in our view|as we see it}, {begins|starts} with what {a client|someone} {wants to accomplish|cares about}.
  We {believe|think} {today’s|everyday} financial {decisions|choices} should be made with the {future|long term} in mind.
  {To us|In our view|As we see it}, money is {a means to an end|a tool}, and the {real|interesting|important} question is what {it should do|it is for|to do with it}.
  We {believe|think} a {modest|small|simple} step taken {today|now|this week} {beats|is worth more than|counts for more than} a {grand|big|sweeping} plan {that is never started|left for someday}.
  A plan, {we believe|we think|in our view}, should be {able|flexible enough} to {change|adapt} {when|as} {life does|circumstances do}.
  We {believe|think|hold} that {asking for|seeking} {help|advice|a second opinion} is a {sign|mark} of {good sense|good judgment|strength}.
  There is no {single|universal} right way to {handle|manage|use} money, {because|since} no two {situations|clients} are {alike|quite the same}.
  We {believe|think} {big|important|serious} {decisions|choices} {deserve|call for} {time|patience} and {a clear head|careful thought|good questions}.
  {In our view|As we see it}, {advice|financial guidance} is {most useful|most valuable} when it is {easy to understand|clearly explained}.
  We {believe|think} that {habits|steady habits|ordinary habits} {matter|count for} more than {clever ideas|flashes of brilliance|bold moves} over {a lifetime|the long run|the years}.
  “Enough” {means|looks like} something different to {everyone|each person}, and we {think|believe} it is {worth defining|worth talking about}.
  We {believe|think} it is {better|wiser} to {look at|face} the {numbers|facts} than to {wonder|worry|guess} about them.
  {We believe|We think|In our view,} {uncertainty|an uncertain future} is a {good |}reason to {plan|prepare|think ahead}, not a reason to {wait|delay|stand still}.
  {Caring for|Looking after|Paying attention to} money is, {we think|we believe|in our view}, one way of {caring for|looking after} the people who {depend|rely|count} on it.
  We {believe|think} a {good|sound|sensible} plan {has|leaves|makes} room for {today’s|current} {needs|priorities} as well as {tomorrow’s|future ones}.`;

/** Added when a passage is to be warmer. */
export const WARM_WORDS = `
  We would {love|be glad} to hear {your story|what is on your mind}.
  Wherever you are starting from, {questions are welcome|you are welcome here}.
  {Getting to know|Meeting} people is {a part of this work we enjoy|one of the pleasures of this work}.`;
