/** The six launch posts. */

/** Names no part of the look, since the firm may have kept its logo, its colors or both. */
export const NEW_LOOK = {
  headline: `t:A {fresh|refreshed} look for $name
    t:A {fresh|refreshed} look
    m:$Name, refreshed
    m:Same firm, {fresh|refreshed} look
    p:{Notice anything|Spot something} {different|new}?
    p:$Name has a {fresh|refreshed} look`,
  caption: `t:We are {pleased|delighted|glad} to {introduce|share} a {refreshed|fresh} look for $name.
    t:You {may|might} notice that $name has a {refreshed|fresh|new} look.
    m:$Name has {refreshed|updated} its {look|brand}.
    m:{A short|A quick} {update|announcement}: $name has a {fresh|refreshed} look.
    p:We have been {working on a fresh look|freshening up our look} at $name, and we hope you {like|enjoy} {the result|what you see}.
    p:{It’s|This is} the same $name, {now |}with a {fresh|refreshed} look.
    $Name has a {fresh|refreshed} look, and we are {glad|happy|pleased} to {share it|introduce it}.
    Things {may|might} look {a little|a bit|slightly} different at $name {starting today|from now on}, thanks to {a refreshed|an updated} brand.
    {Today|With this post} we are {sharing|introducing|unveiling} {an updated|a refreshed} {look|brand} for $name.
    {A bit of|Some|A little} news from $name: we have {refreshed|updated} our {look|brand}.
    We have given $name {a fresh|an updated|a refreshed} look, and we hope you {like|enjoy} it.`,
};

/** A firm with no branding yet need not be a new firm. */
export const NEW_BRAND = {
  headline: `t:{Introducing|Presenting} $name
    m:{This is|Meet} $name
    p:{Hello|Greetings} from $name
    {Allow us|We would like} to introduce ourselves`,
  caption: `t:We are {pleased|delighted|glad} to {introduce|present} $name.
    t:{Allow us|We would like} to {introduce|tell you about} $name.
    m:Here is a {short|quick|brief} introduction to $name.
    m:{New to|Curious about} $name? Here is {the short version|a quick overview}.
    p:{Hello|Hi there}, and welcome to $name.
    p:We {wanted|would like} to say hello from $name.
    {Here is|We would like to share} a little about $name.
    {Welcome to|Thank you for visiting|Thanks for your interest in} $name.
    {Come meet|Say hello to|Get to know} $name.
    We {wanted|would like} to take a {moment|minute} to {introduce|say a little about} $name.`,
};

export const WHAT_WE_DO = `
  We {offer|provide} $practices for $served.
  We are here to help $people with $topics.
  Our work is helping $people {with|think through} $topics.
  {Look|Come} to us for {help with|guidance on} $topics.
  $People can {come|turn|look} to us for $practices.
  We {advise|work with} $people on $topics.
  We {welcome|invite} {questions|conversations} about $topics.
  Our {services include|work includes|work covers} $practices.
  Our {role|job} is to help $people {understand|sort through|think about} $topics.
  {Keep us in mind|Think of us} for {help with|advice on|questions about} $topics.`;

export const STORY_HEADLINES = `
  How it {began|started}
  Where we {started|came from}
  The story behind $name`;

export const BELIEF_HEADLINES = `
  Why {this|the} work matters
  What we believe
  {A|One} thought about money
  Why we {do this|care}
  {A thought|An idea} worth sharing
  {Our|A} point of view
  {How|The way} we see {it|things}
  Food for thought`;

export const QUESTION_HEADLINES = `
  {Sound|Does this sound} familiar?
  A question worth {asking|your time}
  A {good|fair|common} question
  {Ever|Have you ever} {wondered|asked} this?
  {Start|Begin} with a {good |}question`;

export const QUESTION_REPLIES = `
  If that {sounds familiar|is on your mind}, we would be {glad|happy} to talk it {over|through}.
  The answer depends on the {details|particulars}, and we would be {glad|happy} to {go over them|look at them with you}.
  It is {a good|a fair|an important} question, and {one worth talking over|it deserves a careful answer}.
  No {single|one} answer {fits|suits} everyone, so it {helps|pays} to {talk it over|ask}.
  A question like that {deserves|calls for} {more than a rule of thumb|a real conversation}.
  {Plenty of|Many|Lots of} people {wonder|ask} the same thing, and we are {glad|happy} to {talk about it|discuss it|help}.
  The {honest|short} answer is “it depends,” so {a conversation|talking it over|a closer look} is {a good|a sensible|the} {place to start|first step}.
  {Asking|Raising} the question is a {good|useful} first step, and we would {like|be glad} to help {from there|with the next one}.
  Questions like {this|that} {are easy to put off|tend to linger}, but they {are worth|deserve} {some time|a closer look|real attention}.
  We {welcome|appreciate} questions like {this|that} one, and we are {happy|glad} to {take|work through} them one at a time.
  The {right|sensible} answer {varies|differs} from one {situation|case} to the next, so the {details|specifics} matter.`;

export const WORK_HEADLINES = `
  {What|Here is what} we {do|offer}
  How we {can |}help
  {A look at|Inside} our work
  Working with $name
  Our {work|services}, in brief
  Where we {come in|can help}
  {Our services|$Name} at a glance
  What to ask us about`;

export const TEAM_HEADLINES = `
  Meet the {team|people}
  The people {behind|of} $name
  Who’s who`;

export const TEAM_LINES = `
  The team at $name includes $team.
  {Meet|Say hello to} $team.
  At $name, the team includes $team.`;

export const PERSON_HEADLINES = `
  I:The person behind $name
  {Getting|Get} acquainted
  {A short|A personal} introduction`;

export const PERSON_LINES = `
  I:I am $team of $name.
  I:My name is $team, and I run $name.
  we:{Meet|Say hello to} $team of $name.`;

export const GREETINGS = `
  We look forward to {meeting|getting to know} you.
  We would be {glad|happy|pleased} to hear from you.
  Questions and introductions are always welcome.
  {Feel free to|Please} {reach out|get in touch}{ anytime| with any questions}.
  We {hope|would love} to {meet|hear from} you{ soon|}.
  We are always {glad|happy|pleased} to {meet someone new|answer questions|make a new acquaintance}.`;

export const VALUE_HEADLINES = `
  What we {stand for|value|care about}
  The {values|principles} behind $name
  What {guides|matters to} us
  What we {aim for|work toward|are here for}
  {A word|A note} about our {values|purpose}
  What {drives|motivates} {us|$name}`;

export const VALUE_LINES = `
  The values that {guide|shape|define} {our work|this firm} are $allvalues.
  We {are committed to|care about|stand for} $allvalues.
  $Allvalues {guide|are at the heart of|underpin} {our work|what we do}.
  At $name, we {put great weight on|place a high value on} $allvalues.
  We {want|would like} {$name|our work} to {stand for|be known for|reflect} $allvalues.
  What we {value|care about} most {comes down to|can be summed up as} $allvalues.
  Our {values|principles} are {simple|straightforward|clear}: $allvalues.
  $Allvalues {matter|mean} {a great deal|a lot} to {us|this firm}.
  {Our work|This firm|Our approach} {is built on|rests on|reflects} a {belief in|commitment to} $allvalues.
  We {try|aim|strive} to keep $allvalues at the {center|heart} of {our work|what we do}.
  {In|Throughout} our work, we {are guided by|emphasize} $allvalues.
  {Our|The firm’s} {guiding|core} {principles|values} are $allvalues.
  We {believe in|value|prize} $allvalues.`;

export const INVITATION_HEADLINES = `
  t:An {invitation|open door}
  t:When the time is right
  m:Take the {next|first} step
  m:{Start|Begin} here
  p:Let’s get {started|acquainted}
  p:Ready when you are
  A {good|simple} place to {start|begin}
  {One|A} {small|simple|first} step
  {Where|How} to {begin|start}
  When the time feels right`;
