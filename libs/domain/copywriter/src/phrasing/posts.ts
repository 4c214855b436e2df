/** The six launch posts. */

export const NEW_LOOK = {
  headline: `t:A new {look|chapter} for $name
    m:$Name, {redrawn|refreshed|updated}
    p:{Notice anything|Spot something} {different|new}?`,
  caption: `t:We are {pleased|delighted} to {introduce|share} a new {look|identity} for $name.
    t:{Today|This season} $name {takes on|adopts} a new {appearance|mark and colors}, with the same {purpose|convictions} {behind it all|as before}.
    t:Friends of $name {will|may} {notice|see} a {change|difference} in our {letterhead|appearance}, though none in our {purpose|outlook}.
    t:After {much|long} {thought|reflection}, $name has {renewed|refreshed} its {mark|logo} and {stationery|lettering}.
    t:{From today|Beginning this week}, {letters|papers} from $name will {bear|carry} a new {mark|design}.
    m:$Name has a new {look|identity}, {designed|made} to {match|reflect} {how we work|the way we think}.
    m:New {logo|mark}, new {colors|palette}, same {focus|purpose}: this is $name {today|now}.
    m:We have {redesigned|reworked} how $name looks, to {say|show} more {clearly|plainly} what we {do|are about}.
    m:{Today|This week}, $name {moves|switches} to {a cleaner|a sharper} {identity|design}.
    m:{Type|Lettering}, {color|palette} and {logo|mark} {are all new|have all changed} at $name.
    m:{Our|The} {old|previous} {look|design} no longer {matched|described} {the work|the firm}, so we {rebuilt|replaced} it.
    m:{A short|A quick} {update|announcement}: $name {looks different|has rebranded} {from today|starting now}.
    p:$Name {got|has had} a {makeover|new look}, and we {can’t stop looking at it|are a little bit thrilled}.
    p:{Same|Still the same} $name, {brand-new|shiny new} {outfit|wardrobe}.
    p:We {tidied up|redecorated|spruced things up} at $name, and {we hope it shows|here is the big reveal}.
    p:{Yes|Don’t worry}, {this is|it’s} still $name. We {just|only} {got a haircut|bought a new outfit}.
    p:{Ta-da|Surprise}! {New colors|Fresh lettering} and {a spring in our step|big grins} {here at|over at} $name.
    p:{After|Following} {many|countless} {swatches|sketches}, $name has {a look|an outfit} that {feels like us|we love}.`,
};

export const NEW_FIRM = {
  headline: `t:{Introducing|Presenting} $name
    m:{This is|Meet} $name
    p:{Hello|Hi there}, we’re $name`,
  caption: `t:It is {a pleasure|our pleasure} to {introduce|present} $name and {our work in|its work in} $practice.
    t:$Name {opens its doors|begins its work} with {a simple|one} {purpose|intention}: to do $practice {well|with care}.
    t:We {announce|mark}, with {gratitude|pleasure}, the {opening|founding} of $name.
    t:A new {name|firm} {joins|enters} the {field|profession} of $practice {today|this season}: $name.
    t:{Allow|Permit} us to {present|introduce} $name, {founded|established} to {offer|give} {counsel|advice} on $topic.
    m:$Name is here, with a {clear |sharp |}focus on $practice for $served.
    m:{New|Now open} for $practice: $name.
    m:{Today|This week} we {launch|open} $name, {built|designed} {around|for} $practice.
    m:{Day one|Launch day}. $Name {starts|begins} {work on|taking questions on} $practice.
    m:There is a new {place|firm} to {ask|call} about $topic: $name.
    p:Say {hello|hi} to $name, a {friendly|cheerful} {face|name} in $practice.
    p:{It’s official|Big news}: $name is {open|up and running}, and {ready|eager} to talk $topic.
    p:The {sign is up|paint is dry}, the {coffee is hot|pencils are sharp}, and $name is {open|ready}.
    p:{Guess what|Drumroll, please}: we {started|opened} {a firm|something}, and {its name is|it’s called} $name.
    p:{Brand-new|Fresh out of the box|Just hatched} and {keen|itching|delighted} to talk $topic: that’s $name.`,
};

export const WHY_HEADLINES = `
  t:Why we {do this work|began|are here}
  t:Our {purpose|reason for being|first principle}
  t:What {brought|drew|led} us {here|to this work}
  m:{The reason|Why} $name exists
  m:{The thinking|The idea} behind $name
  m:Our {starting point|premise}
  p:{So,|OK,} why {do this|us|all this}?
  p:What {gets us up|keeps us going}
  p:{The|Our} {backstory|origin story}`;

export const WHO_HEADLINES = `
  t:{For|In service of|At the side of} $who
  t:The people we {serve|work for}
  t:{Those|The people} we {advise|have in mind}
  t:A {familiar|frequent|natural} question
  m:{Built|Made|Designed} for $who
  m:Who we {work with|are for}
  m:{Is this|Could this be} {the question|the sticking point}?
  m:Where {people|most conversations} {start|begin}
  p:{Calling all|This one’s for} $who
  p:{Sound|Does this sound} familiar?
  p:Ever {wondered|asked} this?
  p:{Raise a hand|Nod} if this {rings true|hits home}`;

export const QUESTION_REPLIES = `
  {It is|That is} a {fair|good} question, and {one worth|it is worth} {an unhurried|a proper} answer.
  If {that|this} {sounds familiar|rings a bell}, {we should talk|let’s talk}.
  Questions like {that|this} {one |}are {why we come to work|our daily work}.
  The {answer|honest answer} {depends on|turns on} the {details|particulars}, and we {like|enjoy} {going through|getting into} them.
  {Nobody|No one} {has to|needs to} {work that out|settle that} {alone|unaided}.
  {That|This} is {a fine|a useful} {opening|opener} for a {first|longer} #talk.
  {There is|We know of} no {stock|standard} {answer|reply}, but there is a {sensible|careful} way to {work toward|look for} one.
  {Bring|Send} us that question, {however|even if it is} {rough|unpolished}, and we will {start|take it} from there.
  It {helps|is a relief} {just|simply} to {say|ask} it {out loud|aloud}, and we are {listening|ready to listen}.
  {Two|Any two} {households|people} could {ask|raise} {that|it} and {rightly|reasonably} {get|reach} {different|opposite} answers.
  {Behind|Inside} {that|this} question {sit|are} {three or four|several} smaller ones, each {easier|simpler} than the whole.
  With {a few|some} {facts|figures} and {an hour|an afternoon}, we can {get a long way|make a good start}.
  {Plenty of|Many} people {wonder about|sit with} {that question|this one} for {years|ages} before {saying it aloud|asking anyone}.
  {A guess|A hunch} is one way to {answer|settle} that, but we {prefer to|would rather} {work it through|do the math}.
  {That|This} is worth {putting|getting} on paper, where it {tends to|can} {look|seem} {smaller|clearer}.
  {Good|Useful} {planning|advice} {often|usually} {starts|begins} with a question {like that|of that kind}.`;

export const WORK_HEADLINES = `
  t:{How we can|Where we can|The ways we} {help|be of service}
  t:Our {services|practice|work}, in {brief|outline}
  t:What we {undertake|attend to}
  m:What we {do|cover|work on}
  m:{The|Our} {services|work}, {in brief|at a glance}
  m:Where we {come in|fit|lend a hand}
  p:What {we do|we get up to} all day
  p:{So|OK}, what do we {do|actually do}?
  p:{A peek at|Inside} the {day job|workshop}`;

export const TEAM_HEADLINES = `
  t:The people {behind|of|at} $name
  m:{The team at|Who is behind} $name
  p:{Meet|Say hi to} the {humans|crew} {behind|at} $name`;

export const TEAM_LINES = `
  We are {proud|glad|pleased} to introduce $team.
  {Get to know|Say hello to} $team.`;

export const VALUE_HEADLINES = `
  t:What we {stand for|hold to|believe}
  t:Our {convictions|foundations|compass}
  m:Our {principles|ground rules|standards}
  m:{How|The way} we {operate|decide}
  p:{Things|A few things} we {care about|won’t budge on}
  p:{House|Our house} rules
  p:What makes us tick`;

export const VALUE_LINES = `
  We {hold|keep} to $allvalues, in {small|routine} matters as {much|well} as in {large|weighty} ones.
  Our values are {easy|quick|simple} to list: $allvalues.
  {If|When} a #decision is {close|hard}, we {go back|return} to $allvalues.
  Ask what {guides|steers|drives} us, and {the answer is|we will name|we point to} $allvalues.
  We {carry|bring|take} $allvalues into #each {meeting|conversation|piece of work}.
  We {chose|picked} $allvalues as the {standard|measure} for our {own |daily |}{work|conduct}.
  {Please|Feel free to} hold us to {our word on|our belief in|what we say about} $allvalues.
  What we {prize|respect} in {ourselves|one another} {comes down to|is summed up in} $allvalues.
  {Asked|Pressed} to {sum up|describe} {ourselves|the firm}, we would {say|choose} $allvalues.
  {Methods|Tools} {change|come and go}; our {regard for|belief in} $allvalues {is meant to last|endures}.
  {Written|Printed} on a {page|wall}, words like $allvalues {cost little|come cheap}, so we {try|aim} to {show|practice} them.
  We {want|would like} $allvalues to show in {an ordinary|any given} {day’s|week’s} work.
  {Our work|The firm|Our approach} {is built on|rests on|is grounded in} $allvalues.`;

export const INVITATION_HEADLINES = `
  t:{Shall we|May we} {begin|talk|meet}?
  t:{An open|A standing|A personal} invitation
  m:{The|One} next step
  m:{Start|Begin} with {one|a single} question
  m:{Ready|Time} to {talk|begin}?
  p:{Got|Have} a {minute|question}?
  p:{Come|Swing by and} say {hello|hi}
  p:{Time for|How about} {coffee|a chat}?`;
