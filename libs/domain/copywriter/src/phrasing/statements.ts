/** The brand statements, for whatever the firm's own sentences leave unsaid. */

export const MISSIONS = `
  t:Our {mission|purpose} is to {guide|see} $people through $topics with $values.
  t:$Name exists to {bring|offer} {patient|careful|considered} #advice on $topics to $people.
  t:We {serve|work for} $people by {bringing|giving} {care|time} and {judgment|attention} to $topics.
  t:Our {charge|duty} is to give $topics the {time|study} that $served {deserve|have a right to expect}.
  t:We {mean|intend} to be a {steady|patient} {source of counsel|voice} for $people on $topics.
  t:To {serve|advise} $people in matters of $topics, {faithfully|patiently} and with $values: {that|this} is our {purpose|mission}.
  t:We {aim|resolve} to {treat|approach} $topics with the {seriousness|diligence} we would {wish|want} for our own {families|households}.
  t:The {purpose|calling} of $name is to {lend|bring} {perspective|judgment} to $people {as|when} questions of $topics {arise|come up}.
  t:We {are here|work} so that $served {may|can} {meet|face} $topics {well informed|well prepared} and {in good company|without haste}.
  t:{Guided by|Holding to} $values, we {seek|strive} to {counsel|advise} $people on $topics {for many years|over a lifetime}.
  m:Our {mission|job} is to {give|offer} $people a {clear|complete} view of $topics, and a {way|plan} to act on it.
  m:$Name exists to {turn|translate} questions about $topics into {clear|practical} {next steps|decisions} for $people.
  m:We {equip|prepare} $people to {approach|act on} $topics with the {facts|numbers} in {view|hand}.
  m:We {set out|aim} to bring {order|structure} to $topics, so that $served can {decide|choose} {knowingly|with the facts in hand}.
  m:$Name has one {job|task|assignment}: making $topics {understandable|manageable|workable} for $people.
  m:We {make|keep} $topics {clear|simple} enough for $people to {decide|act} {on time|with reasons}.
  m:Our {aim|brief}: {exchange|swap} {guesswork|hunches} about $topics for {facts|numbers} and {a plan|priorities}.
  m:$Name {connects|links} $topics to {what|the things} $served {want|value}, one {decision|step} at a time.
  m:We {apply|bring} $values to $topics, so {each|every} {choice|move} has {a stated|a clear} {reason|purpose}.
  m:{Show|Give} $people {the options|the trade-offs} on $topics, then help {with the follow-through|get it done}. That is the {job|mission}.
  p:We are {here|in business} to make $topics {easier|less daunting|less of a chore} for $people.
  p:Our {mission|job} is to help $people {feel at home with|get comfortable with|stop dreading} $topics.
  p:$Name is {here|around} to take the {mystery|dread|fog} out of $topics for $people.
  p:We {show up|come to work} {each|every} {day|morning} to help $people {make peace with|get the hang of} $topics.
  p:Our {plan|big idea} is to turn $topics into something $served can {talk about|bring up} {over dinner|without wincing}.
  p:We want $served to {walk out|hang up} {thinking|saying} that {talking about|dealing with} $topics {was not so bad|was almost fun}.
  p:Our {job|quest} is {dragging|coaxing} $topics {off the someday list|out of the junk drawer}, with {patience|kindness} to spare.
  p:We {mix|pair} $values with {a sense of humor|plain talk} to {get|see} $people through $topics.
  p:$Name {wants|is out} to show that {a chat|a meeting} about $topics can be {pleasant|human}.
  p:Fewer {blank stares|knots in the stomach} {over|about} $topics: that is what {we’re after|we work for}.`;

export const VISIONS = `
  t:We {look toward|hope for|work toward} a {time|day} when $hope.
  t:{Our vision is|We hold to} a future in which $hope.
  t:It is our {hope|wish|ambition} to {hasten|see|bring nearer} the day when $hope.
  t:We {measure our work against|are guided by|keep before us} one {hope|ideal}: that $hope.
  t:We {would like|hope} to help {build|bring about} {a future|a community} in which $hope.
  t:{In the years ahead|A generation from now|In time}, we hope it {goes without saying|is taken for granted|seems only natural} that $hope.
  t:{We look forward to|We look ahead to} {a day|a time} when $hope.
  m:We are {working|building} toward a {future|world} {where|in which} $hope.
  m:The {goal|aim} is a {future|world} {where|in which} $hope.
  m:Success, {for us|as we see it|by our measure}, means that $hope.
  m:We want it to be {normal|ordinary|routine} that $hope.
  m:{Where this leads|The destination|The long-term target}: $hope.
  m:{The job|Our work} {will be|is only} {done|finished} when $hope.
  m:In the {future|world} we {want|are building}, $hope.
  m:{The standard|The norm} we {want|are after} is {simple|easy to state}: $hope.
  p:{Picture|Imagine} a {world|future} {in which|where} $hope.
  p:We would love to {see|live in|help build} a world where $hope.
  p:Our favorite {daydream|what-if} is one {where|in which} $hope.
  p:Wouldn’t it be {nice|something|lovely} to reach the day when $hope?
  p:{Call us dreamers, but|Maybe it’s the coffee, but} we {can see|picture} {a day|a time} when $hope.
  p:If we had {one wish|a single wish|a wish to spend}, it would {go like this|be this|come to this}: $hope.
  p:We {hope|like to think} that {someday|one day|before long} it will be {normal|ordinary} that $hope.
  p:We’ll {throw a party|bake a cake|ring a bell} {on the day when|when} $hope.`;

export const POSITIONS = `
  t:$Name is ~$practice firm for $sort who {value|want} {time|patience} and {a full explanation|personal attention}.
  t:For $sort who would rather be {understood|heard} than {hurried|processed}, $name {offers|provides} $adjective $practice.
  t:$Name {brings|devotes} {close|careful} attention to $practice, for $sort who prefer {deliberation to haste|a sound opinion to a quick one}.
  t:Those who {come|turn} to $name for $practice are $sort who take their {affairs|responsibilities} {seriously|to heart}.
  t:{Where|While} {much of finance|the wider industry} {hurries|rushes}, $name {offers|keeps} {a quieter|a slower} {kind|manner} of $practice.
  t:$Name {serves|suits} $sort who {regard|see} $practice as {a long relationship|the work of years}.
  t:{In|Within} $practice, $name {stands for|is committed to} $values, for $sort who {expect|look for} the same.
  t:To $sort {seeking|in search of} {discretion|continuity} in $practice, $name {extends|offers} {a patient|a courteous} {hearing|ear}.
  m:$Name is {the|a} {firm|practice} for $sort who {want|expect} to {see|follow} the {reasoning|thinking} behind #each recommendation.
  m:For $sort who {want|need} {answers|a plan} they can {act on|use}, $name {offers|provides} $adjective $practice.
  m:$Name {treats|approaches} $practice as a {series|set} of #decisions, for $sort who {want|prefer} to make them {deliberately|on the evidence}.
  m:$Practice for $sort who {ask|want to know} {why|how it works}: that is $name.
  m:$Name is $practice with the {work|math} {shown|visible}, {built|made} for $sort who {check|read the details}.
  m:{Information is|Opinions are} {everywhere|easy to find}. $Name {gives|offers} $served {a method|a clear process} for $practice.
  m:{Our niche|Our focus}: $adjective $practice for $sort with {little|no} {time|patience} for {vagueness|padding}.
  m:$Name {pairs|combines} $practice with $values, for $sort who {value|prize} {substance|function} over {show|ceremony}.
  m:When $served {need|want} $practice that {ends in|leads to} {a decision|action}, $name is {built|set up} for {it|that}.
  p:$Name is for $sort who {would like|want} their $practice {without|minus} the {stuffiness|lecture}.
  p:Think of $name as the $adjective {choice|option} for $sort who {like|want} to {talk things through|ask a lot of questions}.
  p:$Name {does|offers} $practice for $sort who would {rather|sooner} have a {chat|real conversation} than a {slide show|sales pitch}.
  p:If $practice {sounds|seems} {stiff|dreary}, $name would {like|love} a chance to {change|fix} that.
  p:$Name is the {roll-up-our-sleeves|kitchen-table} {version|kind} of $practice, {made|meant} for $sort who {hate|dodge} {being talked at|stuffy offices}.
  p:Some {people|folks} {want|like} {marble lobbies|mahogany} with their $practice. $Name is for {the rest of us|everybody else}.
  p:For $sort who have been {meaning|intending} to {get to|look into} $practice {for ages|for a while}, $name is {a gentle|a friendly} {nudge|way in}.
  p:We take $practice {seriously|very seriously} and ourselves {less so|lightly}, {which suits the subject|and it shows}.
  p:$Name {puts|brings} {a little|some} {warmth|cheer} {into|back into} $practice for $sort who {miss it|could use it}.`;

export const INTRODUCTIONS = `
  t:At $name, we {advise|counsel} $people on $topics.
  t:$Name {looks after|attends to} $topics {for|on behalf of} $people.
  t:$Name {exists|is here|stands ready} to {assist|help} $people with $topics.
  t:Our {practice|work} at $name is {devoted|dedicated} to $topics.
  t:We are $name, and our {concern|work|field} is $topics.
  t:$Name {lends|gives} $people {a patient|a steady} {hand|ear} in {matters|questions} of $topics.
  t:{Helping|Assisting} $people with $topics is the {daily|chief} {work|business} of $name.
  m:$Name {works|partners} with $people on $topics.
  m:At $name, we {focus|concentrate} on $topics for $people.
  m:$Name {takes on|tackles|sorts out} $topics {alongside|together with} $people.
  m:Our {focus|attention|work} at $name is on $topics.
  m:$Name {steps in with|offers|provides} $adjective {advice|help} on $topics.
  m:We are $name. We {cover|handle|work on} $topics, {step by step|in order of priority|start to finish}.
  m:{What|Everything} $name does {comes down to|centers on} {helping|guiding} $people through $topics.
  m:$Name {gives|offers|brings} $people {a method|a process|a framework} for $topics.
  m:{That is|This is} the {problem|job} $name {was built for|takes on}, across $topics.
  p:That is where $name comes in, {helping|here to help} $people with $topics.
  p:We are $name, and we {spend|fill} our days helping $people with $topics.
  p:Here at $name, {we get a kick out of|we never tire of|we enjoy} {untangling|sorting out} $topics.
  p:{Enter|Meet} $name, a {friendly|patient} guide for $people on $topics.
  p:{Good news|Happily}, $name {loves|enjoys} {digging into|wading into} $topics.
  p:{Cue|Along comes} $name, with {sleeves rolled up|a fresh notepad} and {a soft spot|an appetite} for $topics.
  p:We are the {folks|people} at $name, and {helping|walking} $people through $topics is our {thing|idea of fun}.
  p:{Which is why|That is why} $name {exists|is here}: to {demystify|untangle} $topics.`;
