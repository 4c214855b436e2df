/** The six launch posts. */

/** Names no part of the look, since the firm may have kept its logo, its colors or both. */
export const NEW_LOOK = {
  headline: `t:A {fresh|refreshed} look for $name
    t:A {fresh|refreshed} look
    m:$Name, refreshed
    m:Same firm, {fresh|refreshed} look
    p:{Notice anything|Spot something} {different|new}?
    p:We {freshened|spruced} things up`,
  caption: `t:We are {pleased|delighted|glad} to {introduce|share} a {refreshed|fresh} look for $name.
    t:You {may|might} {notice|see} that {materials|the materials} from $name have a {refreshed|fresh} look.
    m:$Name has {refreshed|updated} {its materials|how it presents itself}.
    m:{A short|A quick} {update|announcement}: {the materials|the pages and posts} from $name have a {fresh|refreshed} look.
    p:We have been {tidying up|sprucing things up} at $name, and we hope you {like|enjoy} {the result|what you see}.
    p:{Yes|Don’t worry}, this is still $name, with a {fresh|refreshed} look.
    $Name has a {fresh|refreshed} look, and we are {glad|happy|pleased} to {share it|show it off}.
    {Things|Our pages|Our materials} {may|might} look {a little|a bit|slightly} different at $name {these days|from now on}.
    {Today|With this post} we are {sharing|introducing|unveiling} {an updated|a refreshed} {look|presentation} for $name.
    {A bit of|Some|A little} news from $name: we have {refreshed|updated|freshened} {our look|the way we present ourselves}.
    {Take|Have} a look around. $Name has had {a refresh|a freshening up|a bit of polish}.`,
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
    m:{New to|Just finding} $name? Here is the {short version|summary}.
    p:{Hello|Hi there}, and welcome to $name.
    p:It is {time|high time} we said hello from $name.
    {Here are a few words|A few words are in order} about $name.
    {An introduction|A proper introduction} {is|seems} in order: this is $name.
    {Come meet|Say hello to|Get to know} $name.
    We {wanted|would like} to take a {moment|minute} to {introduce|say a little about} $name.
    {Today|In this post}, {a short|a brief|a proper} {hello|introduction} from $name.`,
};

export const WHAT_WE_DO = `
  We {offer|provide} $practices for $served.
  We are here to help $people with $topics.
  Our work is helping $people {with|think through} $topics.
  {Look|Come} to us for {help with|guidance on} $topics.
  $People can {come|turn|look} to us for $practices.
  {In short|In a sentence|Put simply}, we {advise|guide} $people on $topics.
  We {welcome|invite} {questions|conversations} about $topics.
  {Briefly|In a nutshell}, we {offer|provide} $practices.
  Our {role|job|part} is to help $people {understand|sort through|think about} $topics.
  {Keep us in mind|Think of us|Remember us} for {help with|advice on|questions about} $topics.`;

export const STORY_HEADLINES = `
  How it {began|started}
  Where we {started|came from}
  The story behind $name`;

export const BELIEF_HEADLINES = `
  Why {this|the} work matters
  What we believe
  {A|One} thought about money
  Why we {do this|care}
  {Something|An idea} worth {saying|sharing}
  {Our|A} point of view
  {How|The way} we see {it|things}
  Food for thought`;

export const QUESTION_HEADLINES = `
  {Sound|Does this sound} familiar?
  A question worth {asking|your time}
  A good question for $group
  {Ever|Have you ever} {wondered|asked this}?
  {Start|Begin} with a {good |}question`;

export const QUESTION_REPLIES = `
  If that {sounds familiar|is on your mind}, we would be {glad|happy} to talk it {over|through}.
  The answer depends on the {details|particulars}, and we would be {glad|happy} to {hear them|look at them with you}.
  It is {a good|a fair|an important} question, and {one worth asking|worth talking over} {early|before it is urgent}.
  No {single|one} answer {fits|suits} everyone, so it {helps|pays} to {talk it over|ask}.
  A question like that {deserves|calls for} {more than a rule of thumb|a proper conversation}.
  {Anyone|Everyone} who has {wondered|asked} {that|the same thing} is in good company, and {welcome|invited} to {ask us|bring it to us}.
  The {honest|short|true} answer is “it depends,” and {the useful|the interesting} part is {finding out|working out|learning} what it depends on.
  {Saying|Asking} it {out loud|aloud} is {a good|a fine|the} first step. We would {like|be glad} to help with the {second|next one}.
  {Some|Certain} questions {keep coming back|linger} until they get {real|proper} attention. This {may be|could be|is} one of them.
  We {welcome|like|enjoy} questions {like this one|of this kind}, {however|no matter how} {basic|simple} they {seem|may seem}.
  Two {people|households} could ask {that|the same thing} and {need|get} {quite|very|entirely} different answers. {Context matters|The details decide it}.`;

export const WORK_HEADLINES = `
  {What|Here is what} we {do|offer}
  How we {can |}help
  {A look at|Inside} our work
  Working with $name
  The work, in {brief|short}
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
  I:I am $team, of $name.
  I:My name is $team, and I run $name.
  we:{Meet|Say hello to} $team of $name.`;

export const GREETINGS = `
  We look forward to {meeting|getting to know} you.
  We would be {glad|happy|pleased} to hear from you.
  Questions and introductions are always welcome.
  {Come|Feel free to} say hello{ anytime|}.
  We {hope|would love} to get acquainted{ soon|}.
  {A note|A message|A hello} is {always |}welcome.`;

export const VALUE_HEADLINES = `
  What we {stand for|value|care about}
  The {values|principles} behind $name
  What {guides|matters to} us
  What we {aim for|work toward|are here for}
  {A word|A note} on our {aims|purpose}
  What {drives|motivates} {us|$name}`;

export const VALUE_LINES = `
  The values that {guide|shape|steer} {our work|this firm} are $allvalues.
  We {hold to|care about|stand for} $allvalues.
  $Allvalues {guide|are at the heart of|underpin} {our work|what we do}.
  At $name, we {put great weight on|place a high value on} $allvalues.
  We {want|would like} {$name|our work} to {stand for|be known for|reflect} $allvalues.
  Ask what we {value|care about}, and the answer is $allvalues.
  Our {values|principles} are {easy to list|quickly named|no secret}: $allvalues.
  $Allvalues {matter|mean} {a great deal|a lot} to {us|this firm}.
  {Behind|Beneath} {our work|the name|everything here} is a {belief in|commitment to|regard for} $allvalues.
  We {try|aim|strive} to {keep|hold} $allvalues {in view|in mind|at the center of our work}.
  {In|Throughout} our work, we {look|turn} to $allvalues for {direction|guidance}.
  {A firm|Every firm} {needs|should have} {principles|something to steer by}, and we {have chosen|choose} $allvalues.
  We {believe in|value|prize} $allvalues.`;

export const INVITATION_HEADLINES = `
  t:An {invitation|open door}
  t:When the time is right
  m:{Take|Here is} the {next|first} step
  m:{Start|Begin} here
  p:Let’s get {started|acquainted}
  p:Ready when you are
  A {good|simple} place to {start|begin}
  {One|A} {small|simple|first} step
  {Where|How} to {begin|start}
  {Whenever|When} the time {comes|feels right}`;
