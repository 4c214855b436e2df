/** The four pages of the Professional plan. */

export const TITLES = {
  who: '{Who we|The people we} {serve|work with|help}',
  stakes: '{Why it|Why this} matters\nWhat is at stake',
  approach: '{How we|The way we} {work|help}\nOur {approach|way of working}',
  next: '{Where|How} to #start\n{A good|The} first step',
  story: '{How|Why} we {started|began}\nOur story',
  team: '{Our|The} {team|people}\nWho does the work',
  beliefs: 'What {guides|drives|matters to} us',
  included: 'What is included\nWhat {comes with it|the work includes}',
  process: 'How it {works|unfolds}\nStep by step',
  expect: 'What to expect\nWhat happens {next|first}',
  prepare: 'What to {bring|have handy}\nBefore we {meet|talk}',
  details: '{Where to find|How to reach} us',
  background: 'Check our background\nBackground information',
};

export const HOME_INTRODUCTIONS = `
  t:{Some|Certain} #decisions {deserve|call for} {an unhurried|a longer} conversation, and $name {is the place for it|was made for them}.
  t:Welcome to $name, where questions {about|on} $topic {receive|are given} {the time they deserve|our full attention}.
  t:$Name {takes|believes in} a {measured|deliberate} approach to $topic, {beginning with|founded on} {a proper acquaintance|careful listening}.
  t:Questions {about|on} $topic are {seldom|rarely} simple, and at $name they are {not|never} {rushed|hurried}.
  t:{Behind|Beneath} {every|any} question of $topic {lies|stands} {a family|a life}, and $name {begins|starts} {there|with that}.
  t:{Visitors|Those who come} to $name {will find|may expect} {courtesy|patience}, and {a thorough|a serious} {interest in|regard for} $topic.
  t:We {believe|hold} that {counsel|advice} on $topic should be {given|offered} {slowly|with care}, by {people|those} who {have listened|know the story}.
  m:$Name {puts|gets} {the facts|the numbers} on $topic {in one place|in order}, so {that |}the next {move|step} is easier to {see|choose}.
  m:{Clear|Sound} #decisions {about|on} $topic #start with {a clear|an accurate} picture, and $name {helps draw it|is here to draw it}.
  m:{Start with|Bring} a question about $topic, and $name will help {frame|size up} the #decision {behind|inside} it.
  m:$Name is {a practical|a working} {partner|resource} for $topic, {from|starting with} the first question{ on| onward}.
  m:$Name {exists|was set up} to turn {open questions|vague worries} about $topic into {a written plan|clear next steps}.
  m:{First|To start}, the {facts|numbers}. {Then|Next}, the #options. That is how $name {handles|approaches} $topic.
  m:{Good|Useful} {work|advice} on $topic is {specific|concrete}, written down and {easy|simple} to {check|follow}.
  p:{Thinking|Talking} about $topic does not have to {ruin an afternoon|be a chore}, {at least not|not} at $name.
  p:{Welcome to|This is} $name, where no question about $topic is too {small|basic} to {ask|bring up}.
  p:{Somewhere|Tucked} {in a drawer|on a to-do list} is a {note|reminder} about $topic, and $name would {love|be glad} to {see|help with} it.
  p:$Name is what $practice {looks|sounds} like with the {tie|collar} {loosened|undone}.
  p:{Hi|Hello}, and welcome to $name, where we {talk|chat} about $topic {all day|for fun}.
  p:{Take|Have} {a breath|a seat}. {Nobody|No one} at $name {expects|needs} anyone to {arrive|show up} {knowing|fluent in} $topic.
  p:{Most|Plenty of} people would {rather|sooner} {clean the garage|visit the dentist} than {discuss|face} $topic, and $name takes that as {a challenge|a dare}.`;

export const ABOUT_HEADLINES = `
  t:A firm {built|founded} {on|upon} $value
  t:The story {of|behind} $name
  t:{Our|The firm’s} {character|convictions} and {purpose|calling}
  m:Who we are, and why we {do this|are here}
  m:{About|Inside} $name
  m:The {thinking|ideas|people} behind $name
  p:{A little|A bit|All} about us
  p:{Nice|Good|Lovely} to meet you
  p:{So|Now}, {about|a word about} us`;

export const ABOUT_INTRODUCTIONS = `
  {Choosing|Picking} {someone|a firm} to {talk to about|help with} money is {personal|a personal matter}, so here is {a little|something} about {us|who we are}.
  Before you tell us your story, it {seems|is} only fair {that we tell|to tell} ours.
  {Every|Each} firm has {a reason for being|a starting point}, and {this is|here is} {ours|the one behind $name}.
  {It helps|It is good} to know who is {on the other side of|across} the {table|desk}.
  A list of services {says|shows} what a firm does; this page {is about|explains} {why|the reasons}.
  {Here|Below} is some {background|context} on $name and the {ideas|beliefs} {behind it|we work by}.
  {Good|Useful} #advice {starts with|depends on} knowing {each other|one another}, so {allow us|we would like} to go first.
  {A name|A logo} {on a door|on a letterhead} {says|tells} {little|only so much}, so {here is|we offer} {the rest|a fuller account}.
  {People|Visitors} {often|reasonably} {ask|wonder} {what we believe|what moves us} before {asking|they ask} what we {do|offer}.
  {Advice|Guidance} reflects the {outlook|character} of {whoever gives it|the people who give it}, and {this page|what follows} {describes|sets out} ours.
  {This|What follows} is the {short|brief} {version|account} of $name; {the rest|the remainder} {is better told|is easier to tell} {in person|over coffee}.`;

export const SERVICES_HEADLINES = `
  t:{Guidance|Advice} for {each|every} part of {the picture|a financial life}
  t:{How|Where} $name can {assist|be of use|serve}
  m:{The work|Our services}, {in detail|piece by piece|at a glance}
  m:What $name {covers|works on|takes on}
  p:{Here’s|This is} {where we come in|how we pitch in|how we can help}
  p:Things we {love|like} {helping with|to untangle}`;

export const SERVICES_INTRODUCTIONS = `
  {Few|Not many} #money questions {stand|come} alone, so we {consider|look at} each {alongside|in light of} the {others|rest}.
  You may {need|want} {one|just one} of these or {several|all of them}, and we can {work that out|decide that} together.
  {Here is|Below is} what we {do|offer}, {described|set out} in #plain.
  {These|The following} are the {areas|subjects} {we work in|in which we help}, {singly|separately} or {together|in combination}.
  {Nobody|No one} {needs|has} to know the {right|proper} {name|label} for a problem before {bringing it to us|asking about it}.
  {Start|Begin} with whichever {heading|subject} {sounds most familiar|is nearest to hand}, and {the others|the rest} can {wait|follow}.
  What {matters|is needed} {changes|shifts} from one {stage of life|year} to the next, and {the work|our attention} {moves|changes} with it.
  {Think of|Treat} this page as {a map|a menu} of {possible|common} {conversations|starting points}, {not|rather than} a {fixed package|set course}.
  {A change|A decision} in {one|any} of these areas {tends to|can} {ripple into|touch} {the others|the rest}, so we {watch|look for} the connections.
  The {right|useful} {mix|combination} of {help|work} {differs|varies} {by household|from person to person}, and {these are|here are} the {ingredients|building blocks}.`;

export const OWN_SERVICES = `
  We also {help with|advise on} $service, and {are glad to|can} {explain|describe} what that {involves|covers}.
  {Our work|The practice} {extends to|also covers} $service, which we are #glad to {discuss|talk over}.`;

export const STEPS = `
  {The work|It} {runs|goes} {in this order|like this}: $steps.
  {Here is|This is} the {usual |}{order|sequence}: $steps.`;

export const RISK_NOTES = `
  {All investing|Investing} {involves|carries} risk, including {the possible|possible} loss of principal.
  {Any|Every} investment {involves|carries} risk, and {can|may} lose value.
  Investments can {fall|decline|drop} in value, and {loss of principal is possible|principal can be lost}.
  {Every|Any} investment is subject to risk, including {a|the} {possible|potential} loss of principal.
  {Markets|Prices} {fall as well as rise|go down as well as up}, and {an investor|anyone who invests} {can|may} lose {money|principal}.
  {Loss|A loss} of {principal|money invested} is {possible|a real possibility} with {any|every} {portfolio|investment}.`;

export const CONTACT_HEADLINES = `
  t:We {look forward to|would welcome} {a conversation|an introduction}
  t:{Write|Speak} to $name
  m:{Start|Open} the conversation
  m:{Reach|Talk to|Contact} $name
  p:{We’d love|We can’t wait} to {chat|hear the whole story}
  p:{Go on|Don’t be shy}, say {hello|hi}`;

export const CONTACT_INTRODUCTIONS = `
  !Tell us {a little|a bit} about {yourself|your #situation} and what is {on your mind|prompting the question}.
  There is no need to have {everything|the paperwork} {in order|sorted out} before {getting in touch|reaching out}.
  {A sentence|A line} or two about {the question|what is going on} is {enough|plenty} to #start.
  {Call|Phone} or write, whichever {is easier|comes more naturally|suits the day}.
  A {half-formed|rough} question is a {perfectly good|fine} {reason|excuse} to {get in touch|reach out}.
  {Making|The first} contact is {often|usually} the {hardest|slowest} part, and it {takes|needs} only a {minute|moment}.
  Whether the {matter|question} is {urgent|pressing} or {years away|far off}, we would {like|be glad} to {hear|know} about it.
  {Writing|Calling} on behalf of {a parent|a friend} is fine {too|as well}.
  {Not sure|Unsure} whether {we are the right firm|this is the place}? {Asking|A short note} is the {quickest|simplest} way to {find out|know}.
  {Some|Many} people {write|call} with {a long list|pages of notes} and {others|some} with {a single worry|only a hunch}, and either {way works|is fine}.`;

export const EXPECTATIONS = `
  A first conversation is {mostly|mainly} {about |for |}listening: what {prompted the call|has changed}, what {matters most|is pressing} and whether we {can help|are a good fit}.
  We #start by {asking|learning} what you {hope to do|have in mind}, and you can ask {us anything|whatever you like} {in return|too}.
  {Expect|There will be} more {questions|listening} than {answers|talking} {at first|to begin with}, since {advice|an opinion} {has to wait for|depends on} the facts.
  The first {meeting|talk} is a chance for {both sides|everyone} to {get acquainted|compare notes} and {see|judge} whether {to go on|a second makes sense}.
  We {describe|outline} how we work, {hear|learn} what is {wanted|needed}, and {agree on|suggest} what {might|could} {follow|come after}.
  {Nothing|No question} {has|needs} to be {decided|settled} on the first day; it is enough to {lay out|describe} the {situation|problem}.
  {The opening|An introductory} {talk|meeting} {covers|touches on} {the present|where things stand}, {the hopes|the goals} and {the worries|what is in the way}, {in any order|informally}.
  Questions about {our background|how we work} and {our fees|how we are paid} are {expected|welcome}, and {a first call|the first meeting} is {a good|the right} time for them.
  {By the end|Afterward}, {both sides|everyone} should {have a sense of|know} whether {to continue|there is a fit}, and what {that|the next stage} would {involve|look like}.
  {There is|It involves} no {test|quiz}. We {ask|listen}, {take notes|write things down} and {say|explain} {where|how} we {might|could} {help|be useful}.`;

export const PREPARATIONS = `
  Questions {matter|count} more than {documents|paperwork} at {first|this stage}, though recent statements {can help|are useful}.
  Recent statements {can help|are useful}, but {a few|two or three} {questions|worries} {jotted down|on a scrap of paper} {will do|are enough}.
  A {rough|general} {idea|sense} of income, {spending|savings} and {debts|what is owed} is {plenty|enough}.
  If {someone else|a partner} {shares|has a say in} the #decisions, {consider|think about} {inviting|including} them.
  It {can help|is useful} to {note|write down} any {dates|deadlines} that are {coming up|close}.
  {Gaps in the records|Missing papers} are {no obstacle|nothing unusual}, and can be {dealt with|sorted out} {later|afterward}.
  {A short|A rough} list of {accounts|what is owned and owed}, {even|if only} from memory, {gives us|makes} {a head start|a useful beginning}.
  {Think|It may help to think} about what {prompted|led to} the {call|inquiry}, and what {a good|a useful} {outcome|meeting} would {be|look like}.
  Any {letter|notice} that {prompted|raised} the {question|worry} is worth {bringing|having nearby}.
  {Last year’s|The latest} tax {papers|forms} {answer|cover} {many|a lot of} {early|basic} questions, if they are {nearby|easy to find}.`;

export const BROKER_CHECK = `
  {Check|Look up|Review} the background of {this firm|our firm} and its professionals on FINRA’s BrokerCheck: brokercheck.finra.org.
  FINRA’s BrokerCheck, at brokercheck.finra.org, {shows|lists|reports} the background of {this firm|our firm} and its professionals.
  {Research|Read about} {this firm|our firm} and its {financial |investment |}professionals {through|with} FINRA’s BrokerCheck ({at |}brokercheck.finra.org).
  {Anyone|Visitors} {can|may} {look into|examine} {our|the firm’s} {registration|record} {at|by visiting} brokercheck.finra.org, the {site|website} of FINRA’s BrokerCheck.
  {For|To see} the {history|record} of {our|the firm’s} {people|professionals}, {visit|consult} FINRA’s BrokerCheck{:| at} brokercheck.finra.org.
  BrokerCheck, {a free|a public} {tool|service} from FINRA, {has|holds} {background on|information about} {this firm|us} and {those who work here|our professionals}: brokercheck.finra.org.`;
